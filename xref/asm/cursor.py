"""Tokenizes a line of assembly and evaluates its constant expressions, as `AsmLexer` and `AsmParser` do."""

import operator
import re
import struct
from collections.abc import Callable, Mapping
from typing import NoReturn

from xref.asm.operands import RejectedError, UnsupportedError
from xref.support.bits import sign_extend

_TOKEN_PATTERN = re.compile(
    r"""\s*( 0[xX][0-9a-fA-F]*\.?[0-9a-fA-F]*[pP][-+]?\d+ | 0[xX][0-9a-fA-F]+ | 0[bB][01]+
    | (?:\d+\.\d*|\.\d+)(?:[eE][-+]?\d+)? | \d+[eE][-+]?\d+ | \d+
    | [A-Za-z_.$][\w.$@]* | "[^"]*" | '[^'\\]' | << | >> | [<>=!]= | <> | && | \|\| | :: | \S | )""",
    re.X | re.A,
)
is_float = re.compile(r"0[xX].*[pP]|\d+\.|\.\d|\d+[eE]").match
is_name = re.compile(r"[A-Za-z_$]|\.(?!\d)", re.A).match
_MAX_NESTING_DEPTH = 100
_MAX_QUOTED_LENGTH = 30

type _BinaryOperator = Callable[[int, int], int]


def _divide_truncating(left: int, right: int) -> int:
    if right == 0:
        raise RejectedError("division by zero")
    quotient = abs(left) // abs(right)
    return quotient if (left < 0) == (right < 0) else -quotient


def _build_comparison(compare: Callable[[int, int], bool]) -> _BinaryOperator:
    """Return an operator that gives -1 for true and 0 for false."""
    return lambda left, right: -compare(left, right)


# The GNU assembler's precedence levels, lowest first. Unlike in C, `|` binds tighter than `+`.
_PRECEDENCE_LEVELS: list[dict[str, _BinaryOperator]] = [
    {"||": lambda left, right: int(bool(left or right))},
    {"&&": lambda left, right: int(bool(left and right))},
    {
        "==": _build_comparison(operator.eq),
        "!=": _build_comparison(operator.ne),
        "<>": _build_comparison(operator.ne),
        "<": _build_comparison(operator.lt),
        "<=": _build_comparison(operator.le),
        ">": _build_comparison(operator.gt),
        ">=": _build_comparison(operator.ge),
    },
    {"+": operator.add, "-": operator.sub},
    {"|": operator.or_, "^": operator.xor, "&": operator.and_, "!": lambda left, right: left | ~right},
    {
        "*": operator.mul,
        "/": _divide_truncating,
        "%": lambda left, right: left - right * _divide_truncating(left, right),
        "<<": lambda left, right: left << (right & 63),
        ">>": lambda left, right: (left % (1 << 64)) >> (right & 63),
    },
]
_BINARY_OPERATORS = {
    token: (precedence, function)
    for precedence, operators in enumerate(_PRECEDENCE_LEVELS)
    for token, function in operators.items()
}
_UNARY_OPERATORS: dict[str, Callable[[int], int]] = {
    "-": operator.neg,
    "+": operator.pos,
    "~": operator.inv,
    "!": lambda value: int(not value),
}


def to_float(token: str) -> float:
    """Parse a decimal or hexadecimal floating-point literal."""
    try:
        return float.fromhex(token) if token[:2] in ("0x", "0X") else float(token)
    except ValueError, OverflowError:
        raise RejectedError(f"'{token}' is not a valid number") from None


class Cursor:
    """LLVM's `AsmLexer`, with the expression parser of `AsmParser`. Values are signed 64-bit integers.

    `token` is the next token, or "" at the end of `text`. `position` is the end offset of the last consumed token.
    """

    def __init__(self, text: str, position: int = 0, symbols: Mapping[str, int] | None = None) -> None:
        self.text = text
        self.symbols = symbols or {}
        self._depth = 0
        self.seek(position)

    def seek(self, position: int) -> None:
        match = _TOKEN_PATTERN.match(self.text, position)
        assert match
        self.position = position
        self.token = match[1]
        self._token_end = match.end()

    def take(self) -> str:
        """Consume and return `token`."""
        token = self.token
        self.seek(self._token_end)
        return token

    def peek(self) -> str:
        """Return the token after `token`."""
        return Cursor(self.text, self._token_end).token

    def accept(self, token: str) -> bool:
        """Consume `token` if it is next, and return whether it was."""
        if self.token == token:
            self.take()
            return True
        return False

    def accept_call(self, name: str) -> bool:
        """Consume `name` and `(` if both are next, and return whether they were."""
        if self.token == name and self.peek() == "(":
            self.take()
            return self.accept("(")
        return False

    def expect(self, token: str) -> None:
        if not self.accept(token):
            self.fail(f"'{token}'")

    def fail(self, expected: str) -> NoReturn:
        actual = repr(self.token) if self.token else "the end of the line"
        raise RejectedError(f"expected {expected}, found {actual}")

    def listed[T](self, parse_item: Callable[[], T], terminator: str) -> list[T]:
        """Parse one or more comma-separated items, and then `terminator`."""
        items = [parse_item()]
        while self.accept(","):
            items.append(parse_item())
        self.expect(terminator)
        return items

    def number(self, minimum: int, maximum: int, description: str) -> int:
        """Parse an expression whose value must be in the inclusive range from `minimum` to `maximum`."""
        value = self.expression()
        if not minimum <= value <= maximum:
            raise RejectedError(f"{description} must be from {minimum} to {maximum}, not {value}")
        return value

    def choice[T](self, keywords: Mapping[str, T], description: str) -> T:
        """Consume a key of `keywords` and return its value."""
        if self.token not in keywords:
            self.fail(description)
        return keywords[self.take()]

    def expression(self, min_precedence: int = 0) -> int:
        """Evaluate an expression by precedence climbing, as `parseAbsoluteExpression` does."""
        value = self.primary()
        while self.token in _BINARY_OPERATORS:
            precedence, apply_operator = _BINARY_OPERATORS[self.token]
            if precedence < min_precedence:
                break
            self.take()
            value = sign_extend(apply_operator(value, self.expression(precedence + 1)), 64)
        return value

    def primary(self) -> int:
        """Evaluate a literal, a symbol, or a unary or parenthesized expression, as `parsePrimaryExpr` does."""
        token = self.token
        if token == "(" or token in _UNARY_OPERATORS:
            return self._parse_nested_expression(self.take())
        if is_float(token):
            return int.from_bytes(struct.pack("<d", to_float(self.take())), "little", signed=True)
        if token[:1].isdigit() and token.isascii():
            return self._parse_integer()
        if len(token) == 3 and token[0] == "'":
            return ord(self.take()[1])
        if token in self.symbols:
            return self.symbols[self.take()]
        if is_name(token):
            raise UnsupportedError(f"'{token}' is a symbol, whose value would need a relocation")
        self.fail("a number")

    def _parse_nested_expression(self, opening_token: str) -> int:
        self._depth += 1
        if self._depth > _MAX_NESTING_DEPTH:
            raise RejectedError(f"the expression is nested more than {_MAX_NESTING_DEPTH} deep")
        if opening_token == "(":
            value = self.expression()
            self.expect(")")
        else:
            value = sign_extend(_UNARY_OPERATORS[opening_token](self.primary()), 64)
        self._depth -= 1
        return value

    def _parse_integer(self) -> int:
        token = self.take()
        if self.token in ("b", "f") and self.text[self.position] == self.token:
            raise UnsupportedError(f"'{token}{self.token}' is a label, whose value would need a relocation")
        is_octal = token[0] == "0" and token.isdigit()
        try:
            value = int(token, 8 if is_octal else 0)
        except ValueError:
            raise RejectedError(f"'{token[:_MAX_QUOTED_LENGTH]}' is not a valid number") from None
        if value >> 64:
            raise RejectedError(f"{token[:_MAX_QUOTED_LENGTH]} does not fit in 64 bits")
        return sign_extend(value, 64)
