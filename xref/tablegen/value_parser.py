"""Parse types and expressions."""

import re
from collections.abc import Callable
from typing import NoReturn

from xref.support.bits import sign_extend
from xref.tablegen import limits
from xref.tablegen.lexer import KEYWORDS, is_identifier
from xref.tablegen.preprocessor import TokenStream
from xref.tablegen.signatures import SIGNATURES
from xref.tablegen.syntax import (
    BangOperator,
    BitSlice,
    BitsLiteral,
    Call,
    DagLiteral,
    Expression,
    FieldAccess,
    ListLiteral,
    ListSlice,
    Literal,
    Name,
    Paste,
    RangeList,
    Type,
    UnsupportedValue,
)
from xref.tablegen.values import INT_WIDTH, NEWER_TREE_HINT, CodeString, Value, int_to_bits

_PRIMITIVE_TYPES = {name: Type(name) for name in ("bit", "int", "string", "dag")} | {"code": Type("string")}
_CONSTANTS = {"?": None, "true": 1, "false": 0}
_SUFFIX_TOKENS = frozenset("{[.#")
_LETTERS = frozenset("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_")
_ESCAPES = {"n": "\n", "t": "\t"}
# Later releases made these keywords; older files use them as names.
_RESERVED_WORDS = KEYWORDS - {"assert", "deftype", "defvar", "dump", "else", "if", "then", "true", "false"}


class ParseError(Exception):
    def __init__(self, message: str, token_index: int) -> None:
        super().__init__(message)
        self.token_index = token_index


class ValueParser:
    def __init__(self, stream: TokenStream) -> None:
        self.stream = stream
        self.tokens = stream.tokens
        self.position = stream.start_index
        """The index of the next token."""
        self.type_name_indexes: list[int] = []
        """The index of each token that names a class or a `deftype` as a type."""
        self.type_aliases: dict[str, Type] = {}
        self.constants = _CONSTANTS.copy()

    def accept(self, token: str) -> bool:
        if self.tokens[self.position] == token:
            self.position += 1
            return True
        return False

    def expect(self, token: str) -> None:
        if self.tokens[self.position] != token:
            self.raise_expected(f"'{token}'")
        self.position += 1

    def raise_expected(self, expected: str) -> NoReturn:
        token = self.tokens[self.position]
        unclosed_construct = {'"': "string", "/*": "comment", "[{": "code block"}.get(token[:2])
        if unclosed_construct and not token.endswith("}]"):
            raise ParseError(f"unterminated {unclosed_construct}", self.position)
        actual = repr(token[:40]) if token else "the end of the input"
        raise ParseError(f"expected {expected}, found {actual}", self.position)

    def parse_name(self) -> str:
        token = self.tokens[self.position]
        if token in _RESERVED_WORDS or not (token[:1] in _LETTERS or is_identifier(token)):
            self.raise_expected("a name")
        self.position += 1
        return token

    def parse_list[T](self, parse_element: Callable[[], T], closing_token: str) -> list[T]:
        """Parse comma-separated elements and consume `closing_token`. A trailing comma is allowed."""
        items, tokens = [], self.tokens
        while tokens[self.position] != closing_token:
            items.append(parse_element())
            if tokens[self.position] == ",":
                self.position += 1
            elif tokens[self.position] != closing_token:
                self.raise_expected(f"',' or '{closing_token}'")
        self.position += 1
        return items

    def parse_type(self) -> Type:
        if primitive_type := _PRIMITIVE_TYPES.get(self.tokens[self.position]):
            self.position += 1
            return primitive_type
        if self.accept("list"):
            return Type("list", element=self.parse_type_argument())
        if self.accept("bits"):
            self.expect("<")
            width = self.parse_simple_value()
            if not (
                isinstance(width, Literal) and type(width.value) is int and 0 <= width.value <= limits.MAX_BIT_WIDTH
            ):
                raise ParseError(
                    f"the width of 'bits' must be a number from 0 to {limits.MAX_BIT_WIDTH:,}", width.token_index
                )
            self.expect(">")
            return Type("bits", width.value)
        name = self.parse_name()
        self.type_name_indexes.append(self.position - 1)
        return self.type_aliases.get(name) or Type(name)

    def parse_type_argument(self) -> Type:
        self.expect("<")
        argument = self.parse_type()
        self.expect(">")
        return argument

    def parse_value(self, is_name: bool = False) -> Expression:
        """Parse a value with its suffixes. If `is_name`, a `{` starts the record body instead of a bit slice."""
        value, tokens = self.parse_simple_value(), self.tokens
        while (token := tokens[self.position]) in _SUFFIX_TOKENS:
            token_index = self.position
            if token == "{" and is_name:
                break
            self.position += 1
            if token == ".":
                value = FieldAccess(self.position, value, self.parse_name())
            elif token == "#":
                if tokens[self.position] in (":", ";", "{"):
                    return Paste(token_index, value, Literal(token_index, ""))
                value = Paste(token_index, value, self.parse_value(is_name=True))
            elif token == "{":
                value = BitSlice(token_index, value, self.parse_ranges("}"))
            else:
                indexes = self.parse_ranges("]")
                is_element = [len(piece) for piece in indexes.pieces] == [1] and tokens[self.position - 2] != ","
                value = ListSlice(token_index, value, indexes, is_element)
        return value

    def parse_ranges(self, closing_token: str) -> RangeList:
        return RangeList(self.position, self.parse_list(self.parse_range, closing_token))

    def parse_range(self) -> list[Expression]:
        first, token = self.parse_value(), self.tokens[self.position]
        if self.accept("...") or self.accept("-"):
            return [first, self.parse_value(is_name=True)]
        if token[:1] == "-":  # `0-3` is the tokens `0` and `-3`.
            return [first, Literal(self.position, -self.parse_number())]
        return [first]

    def parse_simple_value(self) -> Expression:
        token_index = self.position
        token = self.tokens[token_index]
        first_character = token[:1]
        if token in self.constants:
            self.position += 1
            return Literal(token_index, self.constants[token])
        is_name = first_character in _LETTERS and token not in _RESERVED_WORDS
        if is_name or (first_character.isdigit() and is_identifier(token)):
            if self.tokens[token_index + 1] == "<":
                return self.parse_call()
            self.position += 1
            return Name(token_index, token)
        if first_character == '"' and len(token) > 1:
            return Literal(token_index, self.parse_string())
        if token[-1:].isalnum() and first_character in "+-0123456789":
            return Literal(token_index, self.parse_number())
        if first_character == "!" and len(token) > 1:
            return self.parse_bang()
        if self.accept("("):
            return self.parse_dag()
        if self.accept("["):
            items = self.parse_list(self.parse_value, "]")
            element_type = self.parse_type_argument() if self.tokens[self.position] == "<" else None
            return ListLiteral(token_index, items, element_type)
        if self.accept("{"):
            return BitsLiteral(token_index, self.parse_list(self.parse_value, "}"))
        if first_character == "[" and token.endswith("}]"):
            self.position += 1
            return Literal(token_index, CodeString(token[2:-2]))
        if self.accept("#"):  # Old releases skip a `#` that has no left operand.
            return self.parse_simple_value()
        self.raise_expected("a value")

    def parse_string(self) -> str:
        text = ""
        while (token := self.tokens[self.position])[:1] == '"' and len(token) > 1:
            text += token[1:-1]
            self.position += 1
        if "\\" in text:
            return re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), text)
        return text

    def parse_number(self) -> Value:
        token = self.tokens[self.position]
        self.position += 1
        if token.startswith("0b") and len(token) - 2 <= limits.MAX_BIT_WIDTH:
            return int_to_bits(int(token, 2), len(token) - 2)
        if len(token) < 100 and -(1 << 63) <= (number := int(token, 16 if "x" in token else 10)) < 1 << 64:
            return sign_extend(number, INT_WIDTH)
        raise ParseError(f"number {token[:40]} does not fit in 64 bits", self.position - 1)

    def parse_call(self) -> Call:
        token_index, name = self.position, self.parse_name()
        keywords: list[Name | None] = []

        def parse_argument() -> Expression:
            keyword = None
            if self.tokens[self.position + 1] == "=":
                keyword = Name(self.position, self.tokens[self.position].strip('"'))
                self.position += 2
            keywords.append(keyword)
            return self.parse_value()

        items = self.parse_list(parse_argument, ">") if self.accept("<") else []
        return Call(token_index, name, items, keywords, self.position)

    def parse_bang(self) -> BangOperator | UnsupportedValue:
        token_index, operator = self.position, self.tokens[self.position][1:]
        self.position += 1
        if operator not in SIGNATURES:
            self.skip_brackets("<", ">")
            self.skip_brackets("(", ")")
            return self.report_unsupported(token_index, f"operator '!{operator}'")
        type_argument = self.parse_type_argument() if self.tokens[self.position] == "<" else None
        self.expect("(")
        if operator == "cond":
            items = [operand for case in self.parse_list(self.parse_case, ")") for operand in case]
        elif operator == "switch":
            items = self.parse_switch_operands()
        else:
            items = self.parse_list(self.parse_value, ")")
        return BangOperator(token_index, operator, type_argument, items)

    def report_unsupported(self, token_index: int, description: str) -> UnsupportedValue:
        node = UnsupportedValue(token_index, f"unknown {description}: {NEWER_TREE_HINT}")
        self.stream.report(node.token_index, node.message)
        return node

    def skip_brackets(self, opening_token: str, closing_token: str) -> None:
        """Skip a balanced group, if one starts at the current token."""
        depth = int(self.accept(opening_token))
        while depth:
            token = self.tokens[self.position]
            if token in ("", ";"):
                self.raise_expected(f"'{closing_token}'")
            depth += (token == opening_token) - (token == closing_token)
            self.position += 1

    def parse_switch_operands(self) -> list[Expression]:
        """Return the key, each case followed by its value, and the default."""
        items = [self.parse_value()]
        self.expect(",")
        items.append(self.parse_value())
        while self.accept(":"):
            items.append(self.parse_value())
            if not self.accept(","):
                self.raise_expected("',' and the default value of !switch")
            items.append(self.parse_value())
        self.expect(")")
        return items

    def parse_case(self) -> tuple[Expression, Expression]:
        condition = self.parse_value()
        self.expect(":")
        return condition, self.parse_value()

    def parse_dag(self) -> DagLiteral:
        token_index = self.position - 1
        items, names = zip(self.parse_dag_item(), *self.parse_list(self.parse_dag_item, ")"), strict=True)
        return DagLiteral(token_index, items, names)

    def parse_dag_item(self) -> tuple[Expression, str | None]:
        if self.tokens[self.position][:1] == "$":
            value: Expression = Literal(self.position, None)
        else:
            value = self.parse_value()
            if not self.accept(":"):
                return value, None
        token = self.tokens[self.position]
        if token[:1] != "$" or len(token) == 1:
            self.raise_expected("a $name")
        self.position += 1
        return value, token[1:]
