"""Parsed statements and operands, and the errors that assembling and decoding raise."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple

from xref.model.isa import Register
from xref.support.bits import sign_extend


class RejectedError(Exception):
    """The line or the bytes are invalid on this subtarget."""


class UnsupportedError(Exception):
    """The result depends on behaviour that xref does not model."""


class TruncatedError(RejectedError):
    """The bytes end inside an instruction."""


class Form(Enum):
    """The kind of a parsed operand."""

    WORD = auto()
    """A token or a symbol."""
    REGISTER = auto()
    INTEGER = auto()
    FLOAT = auto()
    NAMED = auto()
    """An operand with its own syntax, such as `name:4`, which `Parsed.key` identifies."""


@dataclass(slots=True, eq=False)
class Parsed:
    """LLVM's `MCParsedAsmOperand`."""

    form: Form
    text: str
    value: Any = 0
    key: str = ""
    register: Register | None = None
    modifiers: frozenset[str] = frozenset()
    fits: dict[str, bool] = field(default_factory=dict)
    """The cached results of `Dialect.accepts`, by match class name."""


class Statement(NamedTuple):
    """The result of `parseInstruction`."""

    mnemonic: str
    operands: Sequence[Parsed]
    variants: Sequence[int] = (0,)
    """The assembler variants to try, in order."""
    suffix: str = ""
    """The suffix that forces an encoding, which was removed from `mnemonic`."""


type Values = dict[str, Any]
"""The operands of an `MCInst` by name. Each is a number, a register, or a `Parsed` that is not yet encoded."""


def is_signed(value: int, width: int) -> bool:
    """LLVM's `isIntN`."""
    return -(1 << (width - 1)) <= value < 1 << (width - 1)


def is_unsigned(value: int, width: int) -> bool:
    """LLVM's `isUIntN`."""
    return 0 <= value < 1 << width


signed = sign_extend
