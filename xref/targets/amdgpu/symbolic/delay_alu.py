"""The operand of `s_delay_alu`, such as `instid0(VALU_DEP_1) | instskip(NEXT)`."""

from typing import NamedTuple

from xref.asm.cursor import Cursor, is_name
from xref.targets.amdgpu.gpu import Gpu
from xref.targets.amdgpu.name_tables import enumerate_names


class _DelayField(NamedTuple):
    shift: int
    mask: int
    value_names: tuple[str, ...]


_INSTID_NAMES = (
    "NO_DEP",
    *("VALU_DEP_1", "VALU_DEP_2", "VALU_DEP_3", "VALU_DEP_4"),
    *("TRANS32_DEP_1", "TRANS32_DEP_2", "TRANS32_DEP_3"),
    "FMA_ACCUM_CYCLE_1",
    *("SALU_CYCLE_1", "SALU_CYCLE_2", "SALU_CYCLE_3"),
)
_INSTSKIP_NAMES = ("SAME", "NEXT", "SKIP_1", "SKIP_2", "SKIP_3", "SKIP_4")
_FIELDS = {
    "instid0": _DelayField(0, 15, _INSTID_NAMES),
    "instskip": _DelayField(4, 7, _INSTSKIP_NAMES),
    "instid1": _DelayField(7, 15, _INSTID_NAMES),
}


def parse_delay(cursor: Cursor, _gpu: Gpu) -> int:
    if not (is_name(cursor.token) and cursor.peek() == "("):
        return cursor.expression()
    value = 0
    while True:
        field = cursor.choice(_FIELDS, "instid0, instskip or instid1")
        cursor.expect("(")
        value |= cursor.choice(enumerate_names(field.value_names), "the name of a delay") << field.shift
        cursor.expect(")")
        if not cursor.accept("|"):
            return value


def format_delay(value: int, _gpu: Gpu) -> str:
    if not value or value >> 11:
        return str(value)
    texts = []
    for name, field in _FIELDS.items():
        index = value >> field.shift & field.mask
        if index >= len(field.value_names):
            return str(value)
        if index:
            texts.append(f"{name}({field.value_names[index]})")
    return " | ".join(texts)
