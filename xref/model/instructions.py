"""A target's instructions, as its `.td` defines them."""

from typing import Any, NamedTuple

from xref.model.locations import Span


class OperandType(NamedTuple):
    name: str
    match_class: str
    register_class: str
    """The match class of the registers that it accepts, if any."""
    kind: str
    """Its `OperandType` field, such as `OPERAND_IMMEDIATE`."""
    encoder: str
    printer: str


class Operand(NamedTuple):
    """An operand of the `MCInst`."""

    name: str
    type: OperandType
    tied_to: str = ""


class OperandBitRange(NamedTuple):
    """`width` bits of `operand`, from bit `source`, which are encoded from bit `target` of the instruction."""

    operand: str
    source: int
    target: int
    width: int


class Layout(NamedTuple):
    """The properties shared by instructions that differ only in their opcode bits."""

    size: int
    """In bytes, or 0 if there is no `Inst`."""
    operands: tuple[Operand, ...]
    outputs: int
    """The number of leading `operands` that are outputs."""
    runs: tuple[OperandBitRange, ...]
    mask: int
    """The bits of `Inst` that are constant."""
    flags: frozenset[str]
    """The names of the `TSFlags` that are set, and of true fields such as `mayStore`."""
    implicit_uses: tuple[str, ...]
    post_encoder: str
    namespace: str


class Instruction(NamedTuple):
    """An opcode that has a row in the match table, with its encoding."""

    name: str
    layout: Layout
    bits: int
    format: str
    """The class or def that assigns to `Inst` last."""
    span: Span
    format_span: Span
    unassigned: int
    """The bits that no `let` sets."""
    details: dict[str, Any]
    """The values of the fields in `Wishes.details`."""


class Opcode(NamedTuple):
    """Any `Instruction` record, including pseudo-instructions and code-gen-only ones."""

    name: str
    span: Span
    operands: tuple[Operand, ...] | None
    """None if `error` is set."""
    flags: frozenset[str] | None
    """The true fields among `isPseudo`, `isCodeGenOnly` and `isAsmParserOnly`. None if `error` is set."""
    error: str = ""
    """The message of the field that failed to evaluate."""
