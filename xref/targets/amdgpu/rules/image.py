"""Constraints on image and tensor instructions."""

from xref.asm.operands import Values
from xref.model.isa import Instruction
from xref.targets.amdgpu import mimg
from xref.targets.amdgpu.gpu import Gpu
from xref.targets.amdgpu.registers import find_operand_range


def validate_data_size(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    if values.get("d16") and gpu.generation < 8:
        return "this GPU has no d16"
    data_range = find_operand_range(values, "vdata")
    if not data_range or "dmask" not in values:
        return None
    flags = instruction.layout.flags
    dmask = values["dmask"] & 15
    if "Gather4" in flags and dmask.bit_count() != 1:
        return f"the dmask of a gather must have exactly one bit set, not {dmask:#x}"
    if flags >= {"mayLoad", "mayStore"} and dmask not in (1, 3, 15):
        return f"the dmask of an atomic must be 0x1, 0x3 or 0xf, not {dmask:#x}"
    if "tfe" not in values and (gpu.has_feature("GFX10_AEncoding") or not gpu.is_feature_defined("GFX11")):
        return None
    required_size = mimg.count_data_dwords(gpu, instruction, dmask, values.get("tfe", 0), values.get("d16", 0))
    if data_range.dword_count != required_size:
        return f"dmask, d16 and tfe require {required_size} data registers, not {data_range.dword_count}"
    return None


def validate_address_size(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    if gpu.generation < 10 or "vaddr0" not in values:
        return None
    a16 = values.get("a16", 0)
    if "_INTERSECT_RAY" in instruction.name:
        if mimg.get_base_opcode_field(instruction, "BVH") and bool(a16) != mimg.is_a16_opcode(instruction):
            return "the address size does not match a16"
        return None
    if ":dim" not in values:
        return "an image instruction requires dim on this GPU"
    dimension = next(fields for fields in mimg.get_dimensions(gpu).values() if fields["Encoding"] == values["dim"])
    if mimg.get_base_opcode_field(instruction, "MSAA") and not dimension.get("MSAA"):
        return "dim must be an MSAA type"
    address_ranges = [find_operand_range(values, name) for name in values if name.startswith("vaddr")]
    sizes = [address_range.dword_count for address_range in address_ranges if address_range]
    if not mimg.is_address_size_valid(gpu, instruction, dimension, a16, sizes):
        return "the address size does not match dim and a16"
    return None


def validate_tensor_r128(gpu: Gpu, instruction: Instruction, values: Values) -> str | None:
    if values.get("r128"):
        return "a tensor instruction does not take r128"
    return None
