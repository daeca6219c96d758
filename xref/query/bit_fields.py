"""Divides an instruction's bits into operand fields, fixed bits and unassigned bits."""

from typing import NamedTuple

from xref.asm.assembler import Assembler, Encoding
from xref.model.isa import Instruction

TRAILING_FIELD = "trailing"
"""The name of the bytes that follow the `Inst` bits, such as a literal."""
WORD_WIDTH = 32


class BitField(NamedTuple):
    name: str
    """The operand's name; empty for fixed bits and `?` for unassigned bits."""
    low_bit: int
    width: int
    value: int | None
    operand_bit: int = 0
    """The index of `low_bit` within the operand."""


def get_encoding_fields(encoding: Encoding, assembler: Assembler) -> list[BitField]:
    size = encoding.instruction.layout.size
    fields = get_instruction_fields(encoding.instruction, assembler.dialect.word(encoding.code[:size]))
    if trailing_bytes := encoding.code[size:]:
        value = assembler.dialect.word(trailing_bytes)
        fields.append(BitField(TRAILING_FIELD, 8 * size, 8 * len(trailing_bytes), value))
    return fields


def get_instruction_fields(instruction: Instruction, word: int | None = None) -> list[BitField]:
    """Return the fields of `instruction` from bit 0 upwards. If `word` is None, only fixed bits have values."""
    layout = instruction.layout
    bit_count = 8 * layout.size
    operand_ranges = {bit_range.target: bit_range for bit_range in layout.runs}
    fields = []
    low_bit = 0
    while low_bit < bit_count:
        is_fixed = layout.mask >> low_bit & 1
        if bit_range := operand_ranges.get(low_bit):
            name, operand_bit, width = bit_range.operand, bit_range.source, bit_range.width
        else:
            end_bit = low_bit + 1
            while (
                end_bit < bit_count
                and end_bit % WORD_WIDTH
                and end_bit not in operand_ranges
                and layout.mask >> end_bit & 1 == is_fixed
            ):
                end_bit += 1
            name = "" if is_fixed else "?"
            operand_bit, width = 0, end_bit - low_bit
        value = extract_bits(instruction.bits if is_fixed else word, low_bit, width)
        fields.append(BitField(name, low_bit, width, value, operand_bit))
        low_bit += width
    return fields


def extract_bits(value: int | None, low_bit: int, width: int) -> int | None:
    return None if value is None else value >> low_bit & (1 << width) - 1
