"""Parse statements. After an error, skip one statement or body item and continue."""

from collections.abc import Callable
from functools import cached_property
from typing import NoReturn

from xref.tablegen.lexer import is_identifier
from xref.tablegen.preprocessor import TokenStream
from xref.tablegen.syntax import (
    Assertion,
    Assignment,
    BodyItem,
    Call,
    Class,
    Declaration,
    Def,
    Defm,
    Defset,
    Deftype,
    Defvar,
    Expression,
    Foreach,
    If,
    Let,
    MulticlassStatement,
    RangeList,
    Statement,
)
from xref.tablegen.value_parser import ParseError, ValueParser
from xref.tablegen.values import NEWER_TREE_HINT

_RECOVERY_KEYWORDS = frozenset({"class", "def", "defm", "defset", "foreach", "multiclass"})
"""The keywords that can only start a statement."""
_ITEM_KEYWORDS = frozenset(
    {"assert", "bit", "bits", "code", "dag", "defvar", "dump", "field", "int", "let", "list", "string"}
)


class UnknownKeywordError(ParseError):
    """A statement or body item starts with an identifier that is not a supported keyword there."""


class StatementParser(ValueParser):
    def __init__(self, stream: TokenStream, prelude: StatementParser | None = None) -> None:
        super().__init__(stream)
        self.class_names: set[str] = prelude.class_names.copy() if prelude else set()
        if prelude:
            self.type_name_indexes = prelude.type_name_indexes.copy()
            self.type_aliases = prelude.type_aliases.copy()
        self.statement_parsers: dict[str, Callable[[], Statement]] = {
            "assert": self.parse_assert,
            "class": self.parse_class,
            "def": self.parse_def,
            "defm": self.parse_defm,
            "defset": self.parse_defset,
            "deftype": self.parse_deftype,
            "defvar": self.parse_defvar,
            "dump": self.parse_dump,
            "foreach": self.parse_foreach,
            "if": self.parse_if,
            "let": self.parse_let,
            "multiclass": self.parse_multiclass,
        }

    def parse_file(self) -> list[Statement]:
        return self.parse_until(self.parse_statement, ("",))

    def parse_until[T](self, parse_element: Callable[[], T], closing_tokens: tuple[str, ...]) -> list[T]:
        nodes = []
        while self.tokens[self.position] not in closing_tokens:
            start_index = self.position
            try:
                nodes.append(parse_element())
            except UnknownKeywordError as error:
                self.stream.report_unsupported_loss(error.token_index, str(error))
                self.skip_unknown_construct()
            except ParseError as error:
                self.stream.report_loss(error.token_index, str(error))
                self.skip_invalid_statement(start_index)
            except RecursionError:
                self.stream.report_loss(start_index, "statement is nested too deeply")
                self.skip_invalid_statement(start_index)
        return nodes

    def skip_invalid_statement(self, start_index: int) -> None:
        """Skip to the end of the statement at `start_index`, or to a keyword that can only start another."""
        consumed_tokens = self.tokens[start_index : self.position]
        depth = consumed_tokens.count("{") - consumed_tokens.count("}")
        self.position = max(self.position, start_index + 1)
        while (token := self.tokens[self.position]) and token not in _RECOVERY_KEYWORDS and (token != "}" or depth > 0):
            self.position += 1
            depth += (token == "{") - (token == "}")
            if token == ";" and depth <= 0:
                break

    def skip_unknown_construct(self) -> None:
        """Skip past the `;` or the last block of the current construct, or to the next statement keyword."""
        depth = 0
        self.position += 1
        while token := self.tokens[self.position]:
            follows_block = self.tokens[self.position - 1] == "}"
            starts_statement = token in _RECOVERY_KEYWORDS or (follows_block and token in self.statement_parsers)
            if depth == 0 and (token == "}" or starts_statement):
                break
            self.position += 1
            depth += (token == "{") - (token == "}")
            if depth == 0 and token == ";":
                break

    def raise_unknown_keyword(self, context: str) -> NoReturn:
        raise UnknownKeywordError(f"unknown {context} '{self.tokens[self.position]}': {NEWER_TREE_HINT}", self.position)

    @cached_property
    def body_closing_tokens(self) -> tuple[str, ...]:
        """The tokens that end a record body. If some `}` is missing, the start of a statement does too."""
        return ("}", "") if self.tokens.count("{") <= self.tokens.count("}") else ("}", "", *_RECOVERY_KEYWORDS)

    def parse_braced[T](self, parse_element: Callable[[], T], closing_tokens: tuple[str, ...] = ("}", "")) -> list[T]:
        brace_index = self.position
        self.expect("{")
        nodes = self.parse_until(parse_element, closing_tokens)
        if not self.accept("}"):
            self.stream.report_loss(brace_index, "'{' has no matching '}'")
        return nodes

    def parse_statement(self) -> Statement:
        parse_rest = self.statement_parsers.get(self.tokens[self.position])
        if parse_rest is None:
            if is_identifier(self.tokens[self.position]):
                self.raise_unknown_keyword("statement")
            self.raise_expected("a statement such as 'def' or 'class'")
        self.position += 1
        return parse_rest()

    def parse_block(self) -> list[Statement]:
        if self.tokens[self.position] == "{":
            return self.parse_braced(self.parse_statement)
        return [self.parse_statement()]

    def parse_class(self) -> Class:
        token_index, name = self.position, self.parse_name()
        self.class_names.add(name)
        return Class(token_index, name, self.parse_parameters(), self.parse_parents(), self.parse_body(), self.position)

    def parse_multiclass(self) -> MulticlassStatement:
        token_index, name = self.position, self.parse_name()
        parameters, parents = self.parse_parameters(), self.parse_parents()
        body = self.parse_braced(self.parse_statement) if self.tokens[self.position] != ";" else []
        self.accept(";")
        return MulticlassStatement(token_index, name, parameters, parents, body, self.position)

    def parse_def(self) -> Def:
        token_index, name = self.parse_record_name()
        return Def(token_index, name, self.parse_parents(), self.parse_body(), self.position)

    def parse_defm(self) -> Defm:
        token_index, name = self.parse_record_name()
        parents = self.parse_parents()
        self.expect(";")
        return Defm(token_index, name, parents, self.position)

    def parse_record_name(self) -> tuple[int, Expression | None]:
        if self.tokens[self.position] in (":", ";", "{"):
            return self.position - 1, None
        if self.tokens[self.position] in ("true", "false"):
            # Old releases have no such keywords, and their files define records with these names.
            self.constants.pop(self.tokens[self.position], None)
        return self.position, self.parse_value(is_name=True)

    def parse_parameters(self) -> list[Declaration]:
        return self.parse_list(self.parse_declaration, ">") if self.accept("<") else []

    def parse_parents(self) -> list[Call]:
        parents: list[Call] = []
        while self.accept("," if parents else ":"):
            parents.append(self.parse_call())
        return parents

    def parse_body(self) -> list[BodyItem]:
        if self.accept(";"):
            return []
        if self.tokens[self.position] != "{":
            self.raise_expected("';' or '{'")
        items = self.parse_braced(self.parse_item, self.body_closing_tokens)
        self.accept(";")
        return items

    def parse_item(self) -> BodyItem:
        # Keywords are lowercase. Any other identifier is more likely an undefined class, which the resolver reports.
        token = self.tokens[self.position]
        is_type_name = token in self.class_names or token in self.type_aliases
        if token[:1].islower() and not (token in _ITEM_KEYWORDS or is_type_name):
            self.raise_unknown_keyword("body item")
        if self.accept("let"):
            item: BodyItem = self.parse_assignment("{", "}")
        elif self.accept("defvar"):
            return self.parse_defvar()
        elif self.accept("assert"):
            return self.parse_assert()
        elif self.accept("dump"):
            return self.parse_dump()
        else:
            item = self.parse_declaration()
        self.expect(";")
        return item

    def parse_declaration(self) -> Declaration:
        has_field_keyword = self.accept("field")
        declared_type = self.parse_type()
        token_index, name = self.position, self.parse_name()
        value = self.parse_value() if self.accept("=") else None
        return Declaration(token_index, name, declared_type, value, self.position, has_field_keyword)

    def parse_assignment(self, opening_token: str, closing_token: str) -> Assignment:
        # A mode is not a reserved word: `let append = 1` assigns to a field named `append`.
        mode = None
        if is_identifier(self.tokens[self.position + 1]) and self.tokens[self.position + 2] in ("=", opening_token):
            mode = self.parse_name()
        token_index, name = self.position, self.parse_name()
        bits = self.parse_ranges(closing_token) if self.accept(opening_token) else None
        self.expect("=")
        value = self.parse_value()
        if mode and mode not in ("append", "prepend"):
            value = self.report_unsupported(token_index - 1, f"'let' mode '{mode}'")
            return Assignment(token_index, name, None, value, self.position)
        if mode and bits:
            raise ParseError(f"'let {mode}' cannot have a bit range", token_index)
        return Assignment(token_index, name, bits, value, self.position, mode)

    def parse_let(self) -> Let:
        token_index = self.position - 1
        assignments = self.parse_list(lambda: self.parse_assignment("<", ">"), "in")
        return Let(token_index, assignments, self.parse_block(), self.position)

    def parse_foreach(self) -> Foreach:
        token_index, name = self.position, self.parse_name()
        self.expect("=")
        if self.accept("{"):
            values: Expression = self.parse_ranges("}")
        else:
            piece = self.parse_range()
            values = RangeList(token_index, [piece]) if len(piece) == 2 else piece[0]
        self.expect("in")
        return Foreach(token_index, name, values, self.parse_block(), self.position)

    def parse_if(self) -> If:
        token_index, condition = self.position - 1, self.parse_value()
        self.expect("then")
        then_body = self.parse_block()
        else_body = self.parse_block() if self.accept("else") else []
        return If(token_index, condition, then_body, else_body, self.position)

    def parse_defset(self) -> Defset:
        declared_type = self.parse_type()
        token_index, name = self.position, self.parse_name()
        self.expect("=")
        return Defset(token_index, name, declared_type, self.parse_braced(self.parse_statement), self.position)

    def parse_deftype(self) -> Deftype:
        token_index, name = self.position, self.parse_name()
        self.expect("=")
        self.type_aliases[name] = self.parse_type()
        self.expect(";")
        return Deftype(token_index, name)

    def parse_defvar(self) -> Defvar:
        token_index, name = self.position, self.parse_name()
        self.expect("=")
        value = self.parse_value()
        self.expect(";")
        return Defvar(token_index, name, value, self.position)

    def parse_assert(self) -> Assertion:
        token_index, condition = self.position - 1, self.parse_value()
        self.expect(",")
        return Assertion(token_index, condition, self.parse_dump().message)

    def parse_dump(self) -> Assertion:
        token_index, message = self.position - 1, self.parse_value()
        self.expect(";")
        return Assertion(token_index, None, message)
