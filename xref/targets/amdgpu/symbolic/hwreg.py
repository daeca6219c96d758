"""The hardware register operand of `s_getreg` and `s_setreg`."""

from xref.asm.cursor import Cursor
from xref.asm.operands import RejectedError
from xref.targets.amdgpu.gpu import Gpu
from xref.targets.amdgpu.name_tables import NameTable, parse_name_or_number, select_prefixed_names


def _is_tree_before_gfx11(gpu: Gpu) -> bool:
    """Such a tree has no ID above 15 on gfx9, and no alias `HW_ID` for `HW_ID1` on gfx10."""
    return not gpu.is_feature_defined("GFX11")


def _has_gfx6_hw_id(gpu: Gpu) -> bool:
    if gpu.generation == 10:
        return _is_tree_before_gfx11(gpu) and not gpu.has_cpp_name("HW_REG_HW_ID1")
    return gpu.generation <= 9


def _has_hw_id_alias(gpu: Gpu) -> bool:
    return gpu.generation == 10 and not _is_tree_before_gfx11(gpu)


def _has_trap_addresses(gpu: Gpu) -> bool:
    return gpu.generation == 10 or (gpu.generation == 9 and not _is_tree_before_gfx11(gpu))


def _has_gfx10_xnack_mask(gpu: Gpu) -> bool:
    return gpu.generation == 10 and not gpu.has_feature("GFX10_BEncoding")


def _has_shader_cycles(gpu: Gpu) -> bool:
    return gpu.generation == 11 or (gpu.generation == 10 and gpu.has_feature("GFX10_BEncoding"))


# Of several names with one ID, the last is printed.
_REGISTER_IDS: NameTable = {
    "6-": {"MODE": 1, "STATUS": 2, "GPR_ALLOC": 5, "LDS_ALLOC": 6, "IB_STS": 7},
    _has_gfx6_hw_id: {"HW_ID": 4},
    "6-11": {"TRAPSTS": 3},
    _has_trap_addresses: {"TBA_LO": 16, "TBA_HI": 17, "TMA_LO": 18, "TMA_HI": 19},
    "9-11": {"SH_MEM_BASES": 15},
    "GFX940Insts": {
        "XCC_ID": 20,
        "SQ_PERF_SNAPSHOT_DATA": 21,
        "SQ_PERF_SNAPSHOT_DATA1": 22,
        "SQ_PERF_SNAPSHOT_PC_LO": 23,
        "SQ_PERF_SNAPSHOT_PC_HI": 24,
    },
    _has_gfx10_xnack_mask: {"XNACK_MASK": 22},
    _has_hw_id_alias: {"HW_ID": 23},
    "10": {"POPS_PACKER": 25},
    "10-11": {"FLAT_SCR_LO": 20, "FLAT_SCR_HI": 21},
    _has_shader_cycles: {"SHADER_CYCLES": 29},
    "10-": {"HW_ID1": 23, "HW_ID2": 24},
    "11": {"PERF_SNAPSHOT_PC_LO": 18, "PERF_SNAPSHOT_PC_HI": 19, "PERF_SNAPSHOT_DATA": 27},
    "12-": {
        "STATE_PRIV": 4,
        "PERF_SNAPSHOT_DATA": 10,
        "PERF_SNAPSHOT_PC_LO": 11,
        "PERF_SNAPSHOT_PC_HI": 12,
        "PERF_SNAPSHOT_DATA1": 15,
        "PERF_SNAPSHOT_DATA2": 16,
        "EXCP_FLAG_PRIV": 17,
        "EXCP_FLAG_USER": 18,
        "TRAP_CTRL": 19,
        "SCRATCH_BASE_LO": 20,
        "SCRATCH_BASE_HI": 21,
        "SCHED_MODE": 26,
        "SHADER_CYCLES_LO": 29,
        "SHADER_CYCLES_HI": 30,
        "DVGPR_ALLOC_LO": 31,
        "DVGPR_ALLOC_HI": 32,
    },
    "GFX1250Insts": {"IB_STS2": 28, "XNACK_STATE_PRIV": 33, "XNACK_MASK": 34},
}
_FIELD_RANGES = {"id": range(64), "offset": range(32), "size": range(1, 33)}


def _get_register_ids(gpu: Gpu) -> dict[str, int]:
    prefixes = ("HW_REG_", "HW_REG_WAVE_") if gpu.generation >= 12 else ("HW_REG_",)
    return select_prefixed_names(_REGISTER_IDS, gpu, prefixes)


def parse_hwreg(cursor: Cursor, gpu: Gpu) -> int:
    """Parse `hwreg(id)`, `hwreg(id, offset, size)`, `{id: 1, size: 4}` or a 16-bit number."""
    fields = {"id": 0, "offset": 0, "size": 32}
    if cursor.accept_call("hwreg"):
        fields["id"] = parse_name_or_number(cursor, _get_register_ids(gpu), 63, "a hardware register")
        if cursor.accept(","):
            fields["offset"] = cursor.expression()
            cursor.expect(",")
            fields["size"] = cursor.expression()
        cursor.expect(")")
    elif gpu.has_cpp_name("parseStructuredOpFields") and cursor.accept("{"):
        fields |= _parse_structured_fields(cursor)
    else:
        return cursor.number(0, 0xFFFF, "the hwreg immediate")
    for name, value in fields.items():
        valid_range = _FIELD_RANGES[name]
        if value not in valid_range:
            raise RejectedError(f"the hwreg {name} must be from {valid_range[0]} to {valid_range[-1]}, not {value}")
    return fields["id"] | fields["offset"] << 6 | (fields["size"] - 1) << 11


def _parse_structured_fields(cursor: Cursor) -> dict[str, int]:
    fields: dict[str, int] = {}

    def parse_field() -> None:
        if cursor.token not in _FIELD_RANGES or cursor.token in fields:
            cursor.fail("id, offset or size, each at most once")
        name = cursor.take()
        cursor.expect(":")
        fields[name] = cursor.expression()

    if not cursor.accept("}"):
        cursor.listed(parse_field, "}")
    return fields


def format_hwreg(value: int, gpu: Gpu) -> str:
    names = {register_id: name for name, register_id in _get_register_ids(gpu).items()}
    register = names.get(value & 63, value & 63)
    offset = value >> 6 & 31
    size = (value >> 11) + 1
    return f"hwreg({register})" if (offset, size) == (0, 32) else f"hwreg({register}, {offset}, {size})"
