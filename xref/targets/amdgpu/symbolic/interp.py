"""The parameter slot and the attribute of interpolation instructions."""

import re

from xref.asm.cursor import Cursor
from xref.asm.operands import Form, Parsed, RejectedError
from xref.targets.amdgpu.gpu import Gpu
from xref.targets.amdgpu.name_tables import get_name

_SLOTS = {"p10": 0, "p20": 1, "p0": 2}
_CHANNELS = "xyzw"
_ATTRIBUTE = re.compile(r"attr(?P<index>\d{1,3})\.(?P<channel>[xyzw])$")


def parse_slot(cursor: Cursor, _gpu: Gpu) -> int:
    return cursor.choice(_SLOTS, "p10, p20 or p0")


def format_slot(value: int, _gpu: Gpu) -> str:
    return get_name(_SLOTS, value, "interpolation slot")


def parse_attribute(cursor: Cursor, gpu: Gpu) -> list[Parsed]:
    """Return the operands `attr` and `attrchan` of a token such as `attr1.x`, or [] for any other token."""
    match = _ATTRIBUTE.match(cursor.token)
    if not match:
        return []
    index = int(match["index"])
    max_index = 32 if "MCK_InterpAttr" in gpu.isa.classes else 63
    if index > max_index:
        raise RejectedError(f"the attribute index must be from 0 to {max_index}, not {index}")
    text = cursor.take()
    return [
        Parsed(Form.NAMED, text, index, "attr"),
        Parsed(Form.NAMED, text, _CHANNELS.index(match["channel"]), "attrchan"),
    ]


def format_attribute(index: int, channel: int) -> str:
    return f"attr{index}.{_CHANNELS[channel]}"
