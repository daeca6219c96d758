"""Inserts operand fields into an instruction word, and extracts them."""

from collections.abc import Mapping

from xref.model.isa import Instruction, Layout


def scatter(instruction: Instruction, fields: Mapping[str, int]) -> int:
    """Return the base bits of `instruction` with `fields` inserted, as `getBinaryCodeForInstr` does."""
    word = instruction.bits
    for operand, source_bit, target_bit, width in instruction.layout.runs:
        word |= ((fields[operand] >> source_bit) & ((1 << width) - 1)) << target_bit
    return word


def gather(layout: Layout, word: int) -> dict[str, int]:
    """Return the field of each operand in `word`, as `fieldFromInstruction` does."""
    fields: dict[str, int] = {}
    for operand, source_bit, target_bit, width in layout.runs:
        fields[operand] = fields.get(operand, 0) | ((word >> target_bit) & ((1 << width) - 1)) << source_bit
    return fields


def kept_bits(layout: Layout) -> dict[str, int]:
    """Return, for each operand, the mask of its bits that `layout` encodes."""
    return gather(layout, -1)
