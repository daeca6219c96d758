"""An instruction's bit fields, each with the `let` that assigns it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from xref.model.isa import Instruction
from xref.model.locations import Span
from xref.model.sources import find_main_root
from xref.query.bit_fields import TRAILING_FIELD, WORD_WIDTH, BitField, extract_bits, get_instruction_fields
from xref.query.context import QueryContext
from xref.tablegen.provenance import Provenance


class EncodingDiagram(NamedTuple):
    opcode: str
    fields: list[BitField]
    assignment_spans: list[Span | None]
    """One for each field."""
    modifier_suffix: str
    """See `Dialect.modifier_suffix`."""


def build_diagram(
    context: QueryContext, target: str, instruction: Instruction, fields: Sequence[BitField] | None = None
) -> EncodingDiagram:
    """Split `fields` wherever the assigning `let` changes. By default, only the fixed bits have values."""
    spans_by_bit = _get_assignment_spans(context, target, instruction.name)
    subfields: list[BitField] = []
    for field in fields or get_instruction_fields(instruction):
        subfields += _split_field(field, spans_by_bit)
    spans = [None if field.name == TRAILING_FIELD else spans_by_bit.get(field.low_bit) for field in subfields]
    return EncodingDiagram(instruction.name, subfields, spans, context.get_toolchain(target).dialect.modifier_suffix)


def _get_assignment_spans(context: QueryContext, target: str, opcode: str) -> dict[int, Span]:
    root = find_main_root(context.snapshot.manifest.roots, target)
    assert root
    with context.lock_records(root) as keeper:
        assignments = Provenance(keeper, keeper.records[opcode]).list_assignments("Inst")
        instr_infos = keeper.get_all_derived_definitions("InstrInfo")
        is_reversed = instr_infos and instr_infos[0].get_value("isLittleEndianEncoding")
    spans_by_bit = {bit: assignment.span for assignment in assignments for bit in assignment.bits}
    if is_reversed:
        highest_bit = max(spans_by_bit, default=0)
        return {highest_bit - bit: span for bit, span in spans_by_bit.items()}
    return spans_by_bit


def _split_field(field: BitField, spans_by_bit: dict[int, Span]) -> Iterator[BitField]:
    field_bits = range(field.low_bit, field.low_bit + field.width)
    for _, group in groupby(field_bits, lambda bit: (bit // WORD_WIDTH, spans_by_bit.get(bit))):
        bits = list(group)
        shift, width = bits[0] - field.low_bit, len(bits)
        yield BitField(field.name, bits[0], width, extract_bits(field.value, shift, width), field.operand_bit + shift)
