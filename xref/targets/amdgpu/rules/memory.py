"""Constraints on the offsets, cache policies and data registers of memory instructions."""

from xref.asm.operands import Values, is_signed, is_unsigned
from xref.model.isa import Instruction
from xref.targets.amdgpu import cache_policy
from xref.targets.amdgpu.gpu import Gpu
from xref.targets.amdgpu.registers import find_operand_range


def validate_flat_offset(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    offset = values.get("offset", 0)
    if offset and not gpu.has_feature("FlatInstOffsets"):
        return "flat instructions do not take an offset on this GPU"
    width = {10: 12, 12: 24}.get(gpu.generation, 13)
    if gpu.generation >= 12 or not instruction.name.startswith("FLAT_"):
        return _check_signed_offset(offset, width)
    return _check_unsigned_offset(offset, width - 1)


def validate_smem_offset(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    offset = values.get("offset")
    if gpu.generation < 8 or type(offset) is not int:
        return None
    is_unsigned_buffer = "BUFFER" in instruction.name and (
        gpu.generation < 12 or gpu.has_cpp_name("isLegalSMRDEncodedSignedOffset")
    )
    width = 24 if gpu.generation >= 12 else 21
    if gpu.generation >= 9 and not is_unsigned_buffer:
        return _check_signed_offset(offset, width)
    return _check_unsigned_offset(offset, width - 1)


def validate_unsigned_offset(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    width = 23 if gpu.generation >= 12 and "DS" not in instruction.layout.flags else 16
    return _check_unsigned_offset(values.get("offset", 0), width)


def _check_signed_offset(offset: int, width: int) -> str | None:
    return None if is_signed(offset, width) else f"the offset must be a signed {width}-bit number, not {offset}"


def _check_unsigned_offset(offset: int, width: int) -> str | None:
    return None if is_unsigned(offset, width) else f"the offset must be an unsigned {width}-bit number, not {offset}"


def validate_lds_dma(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    if not gpu.is_gfx940 and ":lds" not in values:
        return "a load without a destination requires lds"
    return None


def validate_cache_policy(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    if "cpol" not in values:
        return None
    if gpu.generation >= 12:
        return _validate_gfx12_cache_policy(instruction, values)
    policy = values["cpol"]
    flags = instruction.layout.flags
    if "SMRD" in flags and policy:
        if gpu.generation < 8 and gpu.is_feature_defined("GFX11"):
            return "scalar memory instructions do not take a cache policy on this GPU"
        if policy & ~(cache_policy.GLC | cache_policy.DLC):
            return "scalar memory instructions take only the cache policies glc and dlc"
    if policy & cache_policy.SCC and not (gpu.is_gfx940 or gpu.has_cpp_name("AllowSCCModifier")):
        return "this GPU has no scc"
    has_glc = policy & cache_policy.GLC
    if "IsAtomicRet" in flags:
        if not has_glc and "MIMG" not in flags:
            return f"an atomic that returns a value requires {'sc0' if gpu.is_gfx940 else 'glc'}"
    elif "IsAtomicNoRet" in flags and has_glc:
        return "an atomic that returns no value does not take glc or sc0"
    return None


def _validate_gfx12_cache_policy(instruction: Instruction, values: Values) -> str | None:
    policy = values["cpol"]
    flags = instruction.layout.flags
    hint = policy & cache_policy.TH_MASK
    # Hints with different names share a value, so only the operand's text tells them apart.
    operand_text = values[":cpol"].text if ":cpol" in values else ""
    if policy & cache_policy.SCALE_OFFSET and not _is_scale_offset_supported(instruction, values):
        return "this instruction does not take scale_offset"
    if "IsAtomicRet" in flags and flags & {"FLAT", "MUBUF"} and not hint & 1:
        return "an atomic that returns a value requires th:TH_ATOMIC_RETURN"
    if "SMRD" in flags and hint in (4, 5, 6):
        return "scalar memory instructions do not take the hints NT_RT, RT_NT and NT_HT"
    if hint == cache_policy.TH_BYPASS and "ATOMIC" not in operand_text:
        is_system_scope = policy & cache_policy.SCOPE_MASK == cache_policy.SCOPE_SYS
        if ("BYPASS" in operand_text) != is_system_scope:
            return "BYPASS requires SCOPE_SYS, and LU and WB require another scope"
    hint_prefix = f"TH_{cache_policy.get_access_type(flags, instruction.name.lower())}_"
    if hint and hint_prefix not in operand_text:
        return f"this instruction takes a {hint_prefix} hint"
    return None


def _is_scale_offset_supported(instruction: Instruction, values: Values) -> bool:
    flags = instruction.layout.flags
    if "SMRD" in flags:
        return "BUFFER" not in instruction.name
    return "FLAT" in flags and "vaddr" in values and ("saddr" in values or "FlatScratch" in flags)


def validate_agpr_data(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    data_ranges = [find_operand_range(values, name) for name in ("vdst", "vdata", "data0", "data1")]
    kinds = {data_range.kind for data_range in data_ranges if data_range}
    if "AGPR" in kinds and not gpu.is_gfx90a:
        return "this GPU cannot load or store AGPRs"
    if len(kinds) > 1:
        return "data and destination must all be VGPRs or all be AGPRs"
    return None


def validate_gws_alignment(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    data_range = find_operand_range(values, "data0")
    if gpu.is_gfx90a and data_range and data_range.first_index & 1:
        return "the register must be even-aligned on this GPU"
    return None


def validate_gds(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    if values.get("gds") and "GWS" not in instruction.layout.flags and not gpu.has_feature("GDS"):
        return "this GPU has no gds"
    return None


def validate_tfe(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    if ":tfe" in values and "mayStore" in instruction.layout.flags:
        return "a store does not take tfe"
    return None
