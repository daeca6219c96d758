"""The counter lists of `s_waitcnt` and `s_waitcnt_depctr`, such as `vmcnt(0) & expcnt(1)`."""

from collections.abc import Mapping, Sequence

from xref.asm.cursor import Cursor, is_name
from xref.asm.operands import RejectedError
from xref.targets.amdgpu.gpu import Gpu

type CounterLayout = Mapping[str, Sequence[int]]
"""The indexes of each counter's bits in the immediate, least significant first."""

_DEPCTR_LAYOUT: CounterLayout = {
    "depctr_sa_sdst": [0],
    "depctr_va_vcc": [1],
    "depctr_vm_vsrc": range(2, 5),
    "depctr_hold_cnt": [7],
    "depctr_va_ssrc": [8],
    "depctr_va_sdst": range(9, 12),
    "depctr_va_vdst": range(12, 16),
}


def parse_waitcnt(cursor: Cursor, gpu: Gpu) -> int:
    if not _is_counter_start(cursor):
        return cursor.expression()
    return _parse_counters(cursor, _get_waitcnt_layout(gpu), allow_duplicates=True, allow_saturation=True)


def parse_depctr(cursor: Cursor, gpu: Gpu) -> int:
    if not _is_counter_start(cursor):
        return cursor.number(-0x8000, 0xFFFF, "the depctr immediate")
    return _parse_counters(cursor, _get_depctr_layout(gpu), allow_duplicates=False, allow_saturation=False)


def format_waitcnt(value: int, gpu: Gpu) -> str:
    return _format_counters(value, _get_waitcnt_layout(gpu))


def format_depctr(value: int, gpu: Gpu) -> str:
    return _format_counters(value, _get_depctr_layout(gpu))


def _get_waitcnt_layout(gpu: Gpu) -> CounterLayout:
    if gpu.generation >= 11:
        return {"vmcnt": range(10, 16), "expcnt": range(3), "lgkmcnt": range(4, 10)}
    return {
        "vmcnt": [0, 1, 2, 3, 14, 15] if gpu.generation >= 9 else range(4),
        "expcnt": range(4, 7),
        "lgkmcnt": range(8, 14 if gpu.generation == 10 else 12),
    }


def _get_depctr_layout(gpu: Gpu) -> CounterLayout:
    if gpu.has_feature("GFX10_BEncoding"):
        return _DEPCTR_LAYOUT
    return {name: bits for name, bits in _DEPCTR_LAYOUT.items() if name != "depctr_hold_cnt"}


def _compute_mask(layout: CounterLayout) -> int:
    return sum(1 << bit for bits in layout.values() for bit in bits)


def _is_counter_start(cursor: Cursor) -> bool:
    return bool(is_name(cursor.token)) and cursor.peek() == "("


def _parse_counters(cursor: Cursor, layout: CounterLayout, *, allow_duplicates: bool, allow_saturation: bool) -> int:
    """Parse counters up to the end of the line. An omitted counter has its maximum value.

    With `allow_saturation`, the suffix `_sat` on a name clamps its count to the maximum.
    """
    value = _compute_mask(layout)
    seen_names = set()
    while cursor.token:
        name = cursor.take()
        is_saturating = allow_saturation and name.endswith("_sat")
        bits = layout.get(name.removesuffix("_sat") if is_saturating else name)
        if bits is None:
            raise RejectedError(f"'{name}' is not a valid counter on this GPU")
        if name in seen_names and not allow_duplicates:
            raise RejectedError(f"duplicate counter '{name}'")
        seen_names.add(name)
        cursor.expect("(")
        max_count = (1 << len(bits)) - 1
        count = min(cursor.expression() % (1 << 64), max_count) if is_saturating else cursor.number(0, max_count, name)
        cursor.expect(")")
        for index, bit in enumerate(bits):
            value = value & ~(1 << bit) | (count >> index & 1) << bit
        if (cursor.accept("&") or cursor.accept(",")) and not cursor.token:
            cursor.fail("a counter")
    return value


def _format_counters(value: int, layout: CounterLayout) -> str:
    """Omit the counters that have their maximum value, unless all do."""
    if value & ~_compute_mask(layout):
        return hex(value)
    counts = {name: sum((value >> bit & 1) << index for index, bit in enumerate(bits)) for name, bits in layout.items()}
    non_default_counts = {name: count for name, count in counts.items() if count + 1 < 1 << len(layout[name])}
    return " ".join(f"{name}({count})" for name, count in (non_default_counts or counts).items())
