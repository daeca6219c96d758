"""The target operand of `exp`."""

from xref.asm.cursor import Cursor
from xref.targets.amdgpu.gpu import Gpu
from xref.targets.amdgpu.name_tables import NameTable, get_name, select_names

_TARGETS: NameTable = {
    "6-": {
        **{f"mrt{index}": index for index in range(8)},
        "mrtz": 8,
        **{f"pos{index}": 12 + index for index in range(4)},
    },
    "6-10": {"null": 9, **{f"param{index}": 32 + index for index in range(32)}},
    "10-": {"pos4": 16, "prim": 20},
    "11-": {"dual_src_blend0": 21, "dual_src_blend1": 22},
}


def parse_export_target(cursor: Cursor, gpu: Gpu) -> int:
    return cursor.choice(select_names(_TARGETS, gpu), "an export target of this GPU")


def format_export_target(value: int, gpu: Gpu) -> str:
    return get_name(select_names(_TARGETS, gpu), value, "export target")
