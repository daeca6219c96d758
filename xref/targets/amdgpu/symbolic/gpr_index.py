"""The VGPR index mode of `s_set_gpr_idx_on`, such as `gpr_idx(SRC0,DST)`."""

from xref.asm.cursor import Cursor
from xref.asm.operands import RejectedError
from xref.targets.amdgpu.gpu import Gpu

_MODE_BITS = {"SRC0": 1, "SRC1": 2, "SRC2": 4, "DST": 8}


def parse_index_mode(cursor: Cursor, _gpu: Gpu) -> int:
    if not cursor.accept_call("gpr_idx"):
        return cursor.number(0, 15, "an index mode")
    if cursor.accept(")"):
        return 0
    bits = cursor.listed(lambda: cursor.choice(_MODE_BITS, "an index mode"), ")")
    if len(set(bits)) < len(bits):
        raise RejectedError("duplicate index mode in gpr_idx")
    return sum(bits)


def format_index_mode(value: int, _gpu: Gpu) -> str:
    return f"gpr_idx({','.join(name for name, bit in _MODE_BITS.items() if value & bit)})"
