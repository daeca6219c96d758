"""The register constraints of VOPD, whose two components X and Y must use different VGPR banks."""

from enum import StrEnum

from xref.asm.operands import Values
from xref.model.isa import Instruction
from xref.targets.amdgpu.constants import EncodedConstant
from xref.targets.amdgpu.gpu import Gpu
from xref.targets.amdgpu.registers import RegisterRange, find_operand_range

COMPONENT_CLASS = "VOPD_Component"
COMPONENT_FIELDS = ("CanBeVOPDX",)
_SRC2_INDEX = 3


class VopdConflict(StrEnum):
    """A violated constraint. The value is its error message."""

    LITERAL = "the 96-bit form does not take a literal"
    DESTINATION_OVERLAP = "the destinations must be distinct"
    DESTINATION_PARITY = "one destination must be even and the other odd"
    SRC0_BANK = "the two src0 operands must be in different banks of VGPRs"
    SRC1_BANK = "the two src1 operands must be in different banks of VGPRs"
    SRC2_BANK = "the two src2 operands must be in different banks of VGPRs"


_SOURCE_CONFLICTS = (VopdConflict.SRC0_BANK, VopdConflict.SRC1_BANK, VopdConflict.SRC2_BANK)


def find_conflict(gpu: Gpu, instruction: Instruction, values: Values, is_vopd3: bool) -> VopdConflict | None:
    """Return the first constraint of the 64-bit form, or with `is_vopd3` of the 96-bit form, that `values` violate."""
    if is_vopd3 and any(type(value) is EncodedConstant and value.literal is not None for value in values.values()):
        return VopdConflict.LITERAL
    x_ranges, y_ranges = _get_component_ranges(instruction, values)
    if x_ranges[0] and y_ranges[0]:
        if is_vopd3 and x_ranges[0].overlaps_range(y_ranges[0]):
            return VopdConflict.DESTINATION_OVERLAP
        if not is_vopd3 and _has_common_bank(x_ranges[0], y_ranges[0], 2):
            return VopdConflict.DESTINATION_PARITY
    if gpu.generation >= 12 and instruction.name.count("MOV_B32") == 2:
        return None
    for conflict, x_range, y_range in zip(_SOURCE_CONFLICTS, x_ranges[1:], y_ranges[1:], strict=False):
        if not (x_range and y_range) or (gpu.is_gfx1250 and x_range == y_range):
            continue
        bank_count = 2 if conflict is VopdConflict.SRC2_BANK and not is_vopd3 else 4
        if _has_common_bank(x_range, y_range, bank_count):
            return conflict
    return None


def check_encoding_choice(gpu: Gpu, instruction: Instruction, values: Values) -> str:
    """Return the reason to skip `instruction` in favour of its other form, or "".

    The 64-bit form is selected unless only the 96-bit form allows the registers in `values`.
    """
    needs_vopd3 = False
    if find_conflict(gpu, instruction, values, is_vopd3=False):
        needs_vopd3 = find_conflict(gpu, instruction, values, is_vopd3=True) in (None, VopdConflict.DESTINATION_OVERLAP)
    if "VOPD3" not in instruction.layout.flags:
        return "these registers require the 96-bit form" if needs_vopd3 else ""
    has_modifiers = any(value for name, value in values.items() if name.endswith("_modifiers"))
    if needs_vopd3 or has_modifiers or not _has_64bit_form(gpu, instruction):
        return ""
    return "the 64-bit form is sufficient"


def _has_64bit_form(gpu: Gpu, instruction: Instruction) -> bool:
    if instruction.name.replace("_e96", "") not in gpu.isa.instructions or "CNDMASK" in instruction.name:
        return False
    x_component = f"V_{instruction.name.removeprefix('V_DUAL_').partition('_X_')[0]}"
    return gpu.isa.tables[COMPONENT_CLASS].get(x_component, {}).get("CanBeVOPDX") != 0


def _get_component_ranges(instruction: Instruction, values: Values) -> list[list[RegisterRange | None]]:
    """Return the destination and then the sources of X and of Y. An operand that is not a VGPR is None."""
    names = [operand.name for operand in instruction.layout.operands[2:] if not operand.name.endswith("_modifiers")]
    y_start = names.index("src0Y")
    component_operands = (["vdstX", *names[:y_start]], ["vdstY", *names[y_start:]])
    components = []
    for operand_names, opcode in zip(component_operands, instruction.name.split("_X_"), strict=False):
        ranges = [find_operand_range(values, name) for name in operand_names]
        if "FMAC" in opcode or "DOT2" in opcode:
            ranges[_SRC2_INDEX:] = ranges[:1]  # The destination is also the accumulator.
        components.append([registers if registers and registers.is_vector else None for registers in ranges])
    return components


def _has_common_bank(x_range: RegisterRange, y_range: RegisterRange, bank_count: int) -> bool:
    x_banks = {(x_range.first_index + offset) % bank_count for offset in range(x_range.dword_count)}
    y_banks = {(y_range.first_index + offset) % bank_count for offset in range(y_range.dword_count)}
    return not x_banks.isdisjoint(y_banks)
