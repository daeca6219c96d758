"""Constraints on matrix instructions: MAI (MFMA and AGPR moves) and WMMA."""

from xref.asm.operands import Values
from xref.model.isa import Instruction
from xref.targets.amdgpu import matrix
from xref.targets.amdgpu.constants import EncodedConstant
from xref.targets.amdgpu.gpu import Gpu
from xref.targets.amdgpu.registers import find_operand_range, is_scalar_operand


def validate_accvgpr_write(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    if is_scalar_operand(values, "src0") and not (gpu.is_gfx90a and gpu.is_feature_defined("GFX940Insts")):
        return "the source must be a VGPR or an inline constant"
    return None


def validate_src2_constant(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    if gpu.has_feature("MFMAInlineLiteralBug") and type(values.get("src2")) is EncodedConstant:
        return "src2 cannot be a constant on this GPU"
    return None


def validate_matrix_registers(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    format_keys = matrix.get_format_keys(instruction, values)
    for source_name, key in format_keys.items():
        required_size = matrix.MFMA_DWORD_COUNTS.get(values[key], 8) * matrix.get_size_factor(key)
        source = find_operand_range(values, source_name)
        if source and source.dword_count != required_size:
            return f"{key} requires {required_size} registers in {source_name}, not {source.dword_count}"
    if format_keys or "IsMAI" not in instruction.layout.flags:
        return None
    destination = find_operand_range(values, "vdst")
    accumulator = find_operand_range(values, "src2")
    if not (destination and accumulator) or destination == accumulator:
        return None
    if destination.dword_count > 4 and destination.overlaps_range(accumulator):
        return "src2 must not partly overlap the destination"
    return None


def validate_blgp(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    if ":blgp" in values and values[":blgp"].text.startswith("neg") != matrix.is_blgp_negation(gpu, instruction):
        return "double-precision MFMA takes neg on gfx940 and later, and all others take blgp"
    return None
