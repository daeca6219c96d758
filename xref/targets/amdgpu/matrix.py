"""The operands of MFMA and WMMA instructions whose meaning depends on the opcode."""

from xref.asm.operands import Values
from xref.model.isa import Instruction
from xref.targets.amdgpu.gpu import Gpu

MFMA_DWORD_COUNTS = {0: 8, 1: 8, 2: 6, 3: 6, 4: 4}
"""The size of an MFMA source for each of the formats FP8, BF8, FP6, BF6 and FP4."""


def get_size_factor(format_key: str) -> int:
    """Return the multiplier of `MFMA_DWORD_COUNTS` for the operand `format_key`, which is 2 in a WMMA."""
    return 2 if format_key.startswith("matrix") else 1


def get_format_keys(instruction: Instruction, values: Values) -> dict[str, str]:
    """Map each source whose size depends on a format to the operand that holds the format."""
    if "matrix_a_fmt" in values:
        return {"src0": "matrix_a_fmt", "src1": "matrix_b_fmt"}
    if "F8F6F4" in instruction.name and "blgp" in values:
        return {"src0": "cbsz", "src1": "blgp"}
    return {}


def is_blgp_negation(gpu: Gpu, instruction: Instruction) -> bool:
    """Return whether the `blgp` field of `instruction` is written as `neg:[...]`."""
    return gpu.is_gfx940 and instruction.name.startswith("V_MFMA_F64")
