"""The counterpart of `checkTargetMatchPredicate`: reasons to skip a row after its operands matched."""

from xref.asm.operands import Values
from xref.model.isa import Row
from xref.targets.amdgpu import cache_policy, vopd
from xref.targets.amdgpu.encodings import is_suffix_allowed
from xref.targets.amdgpu.gpu import Gpu
from xref.targets.amdgpu.named_operands import SDWA_DWORD


def check_target_match_predicate(gpu: Gpu, row: Row, values: Values, suffix: str) -> str:
    """Return the reason to skip `row` for a mnemonic with the encoding suffix `suffix`, or ""."""
    instruction = gpu.isa.instructions[row.opcode]
    flags = instruction.layout.flags
    if suffix and not is_suffix_allowed(suffix, flags):
        return f"{suffix} selects another encoding"
    if (
        "VOPAsmPrefer32Bit" in flags
        and "VOP3" in flags
        and "_e64" not in suffix
        and gpu.has_cpp_name("Match_PreferE32")
    ):
        return "this form requires the suffix _e64"
    if row.opcode.startswith("V_MAC_F") and values.get("dst_sel", SDWA_DWORD) != SDWA_DWORD:
        return "v_mac takes only dst_sel:DWORD"
    is_atomic = row.converter.endswith(("MubufAtomic", "SMEMAtomic")) and gpu.generation < 12
    if is_atomic and "cpol" in values and ("IsAtomicRet" in flags) != bool(values["cpol"] & cache_policy.GLC):
        return "glc must be set if and only if the atomic returns a value"
    if gpu.is_gfx1250 and "vdstX" in values:
        return vopd.check_encoding_choice(gpu, instruction, values)
    return ""
