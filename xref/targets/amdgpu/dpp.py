"""The `dpp_ctrl` and `bound_ctrl` operands of DPP instructions."""

from collections.abc import Sequence
from typing import NamedTuple

from xref.asm.cursor import Cursor
from xref.asm.operands import RejectedError
from xref.targets.amdgpu.arrays import format_array
from xref.targets.amdgpu.gpu import Gpu

ROW_SHARE_FIRST = 0x150
# DPP8 stores one of these in `src0`, depending on `fi`.
DPP8_FI_0 = 0xE9
DPP8_FI_1 = 0xEA


class DppControl(NamedTuple):
    """A control that takes an argument, such as `row_shl:1`."""

    first_code: int
    """The value of `dpp_ctrl` for the first of `arguments`. The others follow consecutively."""
    arguments: Sequence[int]
    requirement: str = "8-"
    requirement_text: str = "GFX8 and later"


CONTROLS = {
    "row_shl": DppControl(0x101, range(1, 16)),
    "row_shr": DppControl(0x111, range(1, 16)),
    "row_ror": DppControl(0x121, range(1, 16)),
    "wave_shl": DppControl(0x130, (1,), "8-9", "GFX8 and GFX9"),
    "wave_rol": DppControl(0x134, (1,), "8-9", "GFX8 and GFX9"),
    "wave_shr": DppControl(0x138, (1,), "8-9", "GFX8 and GFX9"),
    "wave_ror": DppControl(0x13C, (1,), "8-9", "GFX8 and GFX9"),
    "row_bcast": DppControl(0x142, (15, 31), "8-9", "GFX8 and GFX9"),
    "row_newbcast": DppControl(ROW_SHARE_FIRST, range(16), "GFX90AInsts", "GFX90A and its successors in GFX9"),
    "row_share": DppControl(ROW_SHARE_FIRST, range(16), "10-", "GFX10 and later"),
    "row_xmask": DppControl(0x160, range(16), "10-", "GFX10 and later"),
}
MIRROR_CODES = {"row_mirror": 0x140, "row_half_mirror": 0x141}


def parse_control(cursor: Cursor, gpu: Gpu, name: str) -> int:
    """Parse the argument of the control `name`, and return the value of `dpp_ctrl`."""
    control = CONTROLS[name]
    argument = cursor.expression()
    if not gpu.meets_requirement(control.requirement):
        raise RejectedError(f"the DPP control {name} exists on {control.requirement_text} only")
    if argument not in control.arguments:
        raise RejectedError(f"{argument} is not a valid {name} value")
    return control.first_code + control.arguments.index(argument)


def format_control(code: int, gpu: Gpu) -> str:
    if code < 0x100:
        return f"quad_perm:{format_array(code, 2, 4)}"
    for name, mirror_code in MIRROR_CODES.items():
        if code == mirror_code:
            return name
    # `row_share` takes precedence over `row_newbcast`, which has the same codes.
    for name, control in reversed(CONTROLS.items()):
        index = code - control.first_code
        if 0 <= index < len(control.arguments) and gpu.meets_requirement(control.requirement):
            return f"{name}:{control.arguments[index]}"
    raise RejectedError(f"{code:#x} is not a valid DPP control")


def parse_bound_control(cursor: Cursor, gpu: Gpu) -> int:
    """Parse the text after `bound_ctrl:`. 0 also sets the bit, except on gfx11 and later in newer trees."""
    value = cursor.expression()
    has_modern_syntax = gpu.is_feature_defined("GFX90AInsts")
    if value == -1 and not has_modern_syntax:
        return 0
    valid_values = (0, 1) if has_modern_syntax or not gpu.isa.vocabulary else (0,)
    if value not in valid_values:
        raise RejectedError(f"{value} is not a valid bound_ctrl value")
    return value if gpu.generation >= 11 and gpu.has_cpp_name("convertDppBoundCtrl") else 1


def format_bound_control(gpu: Gpu) -> str:
    """Return the text that sets the bit."""
    return "bound_ctrl:1" if gpu.is_feature_defined("GFX90AInsts") else "bound_ctrl:0"
