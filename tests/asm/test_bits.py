from hypothesis import given
from hypothesis import strategies as st

from xref.asm.bits import gather, kept_bits, scatter
from xref.model.isa import Instruction, Layout, OperandBitRange
from xref.model.locations import Span

# RISC-V's `beq`, whose offset is split over four ranges. `offset` is in bytes, so bit 0 is not encoded.
BIT_RANGES = (
    OperandBitRange("offset", source=11, target=7, width=1),
    OperandBitRange("offset", source=1, target=8, width=4),
    OperandBitRange("rs1", source=0, target=15, width=5),
    OperandBitRange("rs2", source=0, target=20, width=5),
    OperandBitRange("offset", source=5, target=25, width=6),
    OperandBitRange("offset", source=12, target=31, width=1),
)
LAYOUT = Layout(4, (), 0, BIT_RANGES, 0x707F, frozenset(), (), "", "")
BRANCH = Instruction("BEQ", LAYOUT, 0x63, "", Span("", 1), Span("", 1), 0, {})


def test_a_split_negative_field_encodes_as_in_llvm_mc():
    word = scatter(BRANCH, {"rs1": 10, "rs2": 11, "offset": -1366})
    assert word.to_bytes(4, "little").hex() == "e305b5aa"


def test_the_masks_exclude_bits_that_are_not_encoded():
    assert kept_bits(LAYOUT) == {"rs1": 0x1F, "rs2": 0x1F, "offset": 0x1FFE}


@given(st.fixed_dictionaries({"rs1": st.integers(), "rs2": st.integers(), "offset": st.integers()}))
def test_extraction_inverts_insertion_and_the_opcode_bits_are_preserved(fields):
    word = scatter(BRANCH, fields)
    assert gather(LAYOUT, word) == {name: fields[name] & mask for name, mask in kept_bits(LAYOUT).items()}
    assert word & LAYOUT.mask == BRANCH.bits
