"""Constraints on the modifiers of VALU instructions: `clamp`, `op_sel`, `neg`, `abs` and DPP controls."""

import re

from xref.asm.operands import Values
from xref.model.isa import Instruction
from xref.targets.amdgpu.constants import EncodedConstant
from xref.targets.amdgpu.conversion import ABS, SOURCE_NAMES
from xref.targets.amdgpu.dpp import ROW_SHARE_FIRST
from xref.targets.amdgpu.gpu import Gpu
from xref.targets.amdgpu.registers import find_operand_range, is_scalar_operand


def validate_integer_clamp(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    if values.get("clamp") and not gpu.has_feature("IntClamp"):
        return "this GPU cannot clamp integers"
    return None


def validate_true16_op_sel(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    op_sel = values.get("op_sel")
    if not op_sel:
        return None
    operand_names = [name for name in (*SOURCE_NAMES, "vdst") if name in values]
    for index, name in enumerate(operand_names):
        register = find_operand_range(values, name)
        if register and register.half and (register.half == "HI") != bool(op_sel >> index & 1):
            return f"op_sel conflicts with the .l or .h suffix of {name}"
    return None


def validate_permlane_op_sel(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    if values.get("op_sel", 0) & ~3:
        return "only the first 2 elements of op_sel may be set"
    return None


def validate_dot_op_sel(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    op_sel = values.get("op_sel", 0)
    if gpu.is_gfx940:
        if op_sel or ":op_sel_hi" in values:
            return "dot products do not take op_sel on this GPU"
    elif gpu.generation >= 11 and "VOP3P" not in instruction.layout.flags and op_sel & 3:
        return "op_sel must be 0 for the packed sources of a dot product"
    return None


def validate_packed_fp32_op_sel(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    if gpu.generation < 12:
        return None
    selection_bits = values["op_sel"] | values["op_sel_hi"]
    for index, name in enumerate(SOURCE_NAMES):
        if selection_bits >> index & 1 and is_scalar_operand(values, name):
            return f"op_sel and op_sel_hi must be 0 for the scalar source {name}"
    return None


def validate_neg(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    negation_bits = values.get("neg_lo", 0) | values.get("neg_hi", 0)
    for index, name in enumerate(SOURCE_NAMES):
        if negation_bits >> index & 1 and f"{name}_modifiers" not in values:
            return f"{name} cannot be negated"
    return None


def validate_dpp(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    if _is_dp_alu_dpp(gpu, instruction, values) and values.get("dpp_ctrl", ROW_SHARE_FIRST) & ~15 != ROW_SHARE_FIRST:
        return f"64-bit DPP takes only {'row_share' if gpu.generation >= 10 else 'row_newbcast'}"
    is_src1_scalar = is_scalar_operand(values, "src1") or type(values.get("src1")) is EncodedConstant
    if is_src1_scalar and not gpu.has_feature("DPPSrc1SGPR"):
        return "with DPP, src1 must be a VGPR on this GPU"
    return None


def _is_dp_alu_dpp(gpu: Gpu, instruction: Instruction, values: Values) -> bool:
    """Return whether the DPP instruction `instruction` runs on the double-precision ALU."""
    if not gpu.has_dp_alu_dpp:
        return False
    if not gpu.is_feature_defined("DPALU_DPP"):
        source = find_operand_range(values, "src0")
        return source is not None and source.dword_count == 2
    if gpu.is_gfx1250 and re.match(r"V_(MUL_(LO|HI)_[UI]32|MAD_U32)_e64", instruction.name):
        return True
    return any(
        "VReg_64" in operand.type.register_class
        for operand in instruction.layout.operands
        if operand.name in ("vdst", *SOURCE_NAMES)
    )


def validate_div_scale(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    if any(values.get(f"{name}_modifiers", 0) & ABS for name in SOURCE_NAMES):
        return "the VOP3B encoding does not take abs"
    return None
