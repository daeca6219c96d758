"""Constraints on the registers and literals that an instruction uses."""

import re

from xref.asm.operands import Values
from xref.model.isa import Instruction
from xref.targets.amdgpu import vopd
from xref.targets.amdgpu.constants import LITERAL64_CODE, EncodedConstant
from xref.targets.amdgpu.conversion import ABS, SOURCE_NAMES
from xref.targets.amdgpu.gpu import Gpu
from xref.targets.amdgpu.registers import find_operand_range, find_operand_register, is_scalar_operand

VALU_FLAGS = ("VOP1", "VOP2", "VOPC", "VOP3", "VOP3P", "SDWA")
_INPUT_NAMES = (*SOURCE_NAMES, "src0X", "vsrc1X", "vsrc2X", "src0Y", "vsrc1Y", "vsrc2Y", "immX", "immDeferred", "imm")
_IMPLICIT_SCALAR_INPUTS = frozenset({"FLAT_SCR", "VCC", "VCC_LO", "VCC_HI", "M0"})


def _list_literals(values: Values) -> list[EncodedConstant]:
    return [
        value for value in map(values.get, _INPUT_NAMES) if type(value) is EncodedConstant and value.literal is not None
    ]


def validate_lds_direct(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    operand_names = [name for name in SOURCE_NAMES if find_operand_register(values, name) == "LDS_DIRECT"]
    if not operand_names:
        return None
    if gpu.is_gfx90a or gpu.generation >= 11:
        return "this GPU has no lds_direct"
    is_reversed = re.search(r"(SUBB?|SH[LR])REV", instruction.name)
    if operand_names != ["src0"] or is_reversed or "SDWA" in instruction.layout.flags:
        return "lds_direct can only be src0, and not in SDWA or a reversed operation"
    return None


def validate_unique_literal(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    if len({constant.literal for constant in _list_literals(values)}) > 1:
        return "only one distinct literal is allowed"
    return None


def validate_vop_literal(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    literals = _list_literals(values)
    if not literals:
        return None
    if instruction.layout.flags & {"VOP3", "VOP3P"} and not gpu.has_feature("VOP3Literal"):
        return "a 64-bit encoding does not take a literal on this GPU"
    has_literal64 = any(constant.code == LITERAL64_CODE for constant in literals)
    if has_literal64 and instruction.layout.size > 4 and "imm" not in values:
        return "a 64-bit literal requires a 32-bit encoding"
    return validate_unique_literal(gpu, instruction, values)


def validate_constant_bus(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    if instruction.layout.flags.isdisjoint(VALU_FLAGS) and "vdstX" not in values:
        return None
    scalars = {find_operand_register(values, name) for name in _INPUT_NAMES if is_scalar_operand(values, name)}
    if gpu.is_feature_defined("GFX10_BEncoding"):
        scalars.discard("SGPR_NULL")
    for name in instruction.layout.implicit_uses:
        if name in _IMPLICIT_SCALAR_INPUTS:
            scalars.add(name)
            break
    literal_widths = {constant.width for constant in _list_literals(values)}
    use_count = len(scalars) + min(len(literal_widths), 2)
    if use_count < 2:
        return None
    is_lane_in_m0 = instruction.name.startswith("V_WRITELANE") and find_operand_register(values, "src1") == "M0"
    if is_lane_in_m0 and gpu.has_cpp_name("checkWriteLane"):
        return None
    is_64bit_shift = re.match(r"V_[LA]SH[LR](REV)?_[BI]64", instruction.name) and gpu.has_cpp_name(
        "getConstantBusLimit"
    )
    limit = 2 if gpu.generation >= 10 and not is_64bit_shift else 1
    if use_count > limit:
        return f"it reads {use_count} scalar registers and literals, but the constant bus limit is {limit}"
    return None


def validate_early_clobber(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    destination = find_operand_range(values, "vdst")
    for name in SOURCE_NAMES:
        source = find_operand_range(values, name)
        if destination and source and destination.overlaps_range(source):
            return f"the destination must not overlap {name}"
    return None


def validate_vopd(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    if any(value & ABS for name, value in values.items() if name.endswith("_modifiers")):
        return "VOPD does not take abs"
    return vopd.find_conflict(gpu, instruction, values, is_vopd3="VOPD3" in instruction.layout.flags)


def validate_movrels(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    source = find_operand_range(values, "src0")
    if not (source and source.is_vector):
        return "the source must be a VGPR"
    return None


def validate_vgpr_alignment(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    feature = "RequiresAlignedVGPRs" if gpu.is_feature_defined("RequiresAlignedVGPRs") else "GFX90AInsts"
    if not gpu.has_feature(feature):
        return None
    is_destination_exempt = re.search(r"_TR6_B96|_B96_TR_B6", instruction.name)
    for name in values:
        if is_destination_exempt and name == "vdst":
            continue
        registers = find_operand_range(values, name)
        if registers and registers.is_vector and registers.dword_count > 1 and registers.first_index & 1:
            return "register tuples must be even-aligned on this GPU"
    return None


def validate_waitcnt_register(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    if find_operand_register(values, "sdst") != "SGPR_NULL":
        return "the register must be null on this GPU"
    return None
