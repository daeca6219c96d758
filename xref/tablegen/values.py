"""The values that TableGen expressions evaluate to.

`bit` and `int` are Python ints, `string` and `code` are strs, a list is a tuple, and `?` is None.
"""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, override

from xref.support.bits import sign_extend

type Value = Any
"""An int, str, tuple, Bits, Dag, Record, Unset or None. The type depends on the `.td` input."""

INT_WIDTH = 64
"""TableGen's `int` is signed and has this many bits."""


class EvaluationError(Exception):
    """`token_index` locates the innermost expression that failed. It is None until a caller sets it."""

    def __init__(self, message: str, token_index: int | None = None) -> None:
        super().__init__(message)
        self.token_index = token_index

    def set_default_location(self, token_index: int) -> None:
        if self.token_index is None:
            self.token_index = token_index


NEWER_TREE_HINT = "unless this is a typo, the tree is newer than xref"


class UnsupportedSyntaxError(EvaluationError):
    """The value needs syntax that xref does not implement, such as an unknown bang operator."""


class OperandTypeError(EvaluationError):
    """An operand has the wrong type. The compiler replaces the message with one that names the operator."""


class UndefinedError(EvaluationError):
    """A record, class or field does not exist."""


class UnresolvedError(EvaluationError):
    """llvm-tblgen leaves such an expression unfolded, and rejects it only if a def ends up with it."""


class UnsetError(UnresolvedError):
    """An operand has no value."""


class BitWidthError(UnresolvedError):
    """A number does not fit in its `bit` or `bits` type."""


class OutOfRangeError(UnresolvedError):
    """A list index is out of range. `expression` is the unfolded expression, as llvm-tblgen prints it."""

    def __init__(self, items: Value, index: int) -> None:
        super().__init__(f"index {index} is outside {format_short_value(items)}")
        self.expression = f"{format_value(items)}[{index}]"


class CodeString(str):
    """A string that was written as `[{ ... }]`."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Unset:
    """A reference to a field that has no value, or to one bit of it, such as `vdst{3}`."""

    field: str
    bit: int | None = None

    @override
    def __str__(self) -> str:
        return self.field if self.bit is None else f"{self.field}{{{self.bit}}}"


class Bits(tuple[Value, ...]):
    """A `bits<N>` value: 0, 1, None or Unset for each bit, the least significant first."""

    @cached_property
    def value(self) -> int | None:
        """The unsigned value, or None if a bit is unset."""
        return self.ones if self.count(0) + self.count(1) == len(self) else None

    @property
    def ones(self) -> int:
        """The mask of the bits that are 1."""
        return sum(1 << index for index, bit in enumerate(self) if type(bit) is int and bit)


@lru_cache(1 << 16)
def int_to_bits(number: int, width: int) -> Bits:
    bits = Bits([number >> index & 1 for index in range(width)])
    bits.value = number & ((1 << width) - 1)
    return bits


@dataclass(frozen=True, slots=True)
class Dag:
    """`(operator:$name args[0]:$names[0], ...)`. Names have no `$`, and a missing one is None."""

    operator: Value
    args: tuple[Value, ...]
    names: tuple[str | None, ...]
    name: str | None = None


def format_value(value: Value) -> str:
    """Format `value` as llvm-tblgen prints it."""
    value_type = type(value)
    if value_type is str:
        return f'"{value}"'
    if value_type is CodeString:
        return f"[{{{value}}}]"
    if value_type is tuple:
        return f"[{', '.join(map(format_value, value))}]"
    if value_type is Bits:
        return f"{{ {', '.join(['?' if bit is None else str(bit) for bit in reversed(value)])} }}"
    if value_type is Dag:
        args = ", ".join(map(_format_named_value, value.args, value.names, strict=False))
        operator = _format_named_value(value.operator, value.name)
        return f"({operator} {args})" if args else f"({operator})"
    return "?" if value is None else str(value)


def _format_named_value(value: Value, name: str | None) -> str:
    return format_value(value) if name is None else f"{format_value(value)}:${name}"


def format_short_value(value: Value) -> str:
    text = format_value(value)
    return text if len(text) <= 80 else f"{text[:77]}..."


def to_int(value: Value) -> int:
    if type(value) is int:
        return value
    if type(value) is Bits and (number := value.value) is not None:
        return sign_extend(number, INT_WIDTH)
    error_class = UnsetError if value is None or type(value) in (Unset, Bits) else OperandTypeError
    raise error_class(f"expected a number, found {format_short_value(value)}")


def get_type_name(value: Value) -> str:
    """Return the type of `value` as error messages name it."""
    if value is None:
        return "?"
    if type(value) is Unset:
        return f"unset '{value}'"
    if type(value) is Bits:
        return f"bits<{len(value)}>"
    return {int: "int", str: "string", CodeString: "string", tuple: "list", Dag: "dag"}.get(type(value), "record")
