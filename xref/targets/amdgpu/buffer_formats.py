"""The format operand of MTBUF instructions."""

from xref.asm.cursor import Cursor
from xref.asm.operands import RejectedError
from xref.targets.amdgpu.gpu import Gpu
from xref.targets.amdgpu.name_tables import enumerate_names

DEFAULT_DATA_FORMAT = 1
NUMERIC_FORMAT_SHIFT = 4
_DATA_FORMATS = (
    *("INVALID", "8", "16", "8_8", "32", "16_16", "10_11_11", "11_11_10", "10_10_10_2", "2_10_10_10", "8_8_8_8"),
    *("32_32", "16_16_16_16", "32_32_32", "32_32_32_32", "RESERVED_15"),
)
_INTEGER_FORMATS = ["UNORM", "SNORM", "USCALED", "SSCALED", "UINT", "SINT"]


def parse_buffer_format(cursor: Cursor, gpu: Gpu) -> int:
    """Parse the text after `format:`, which is a number or a list of symbolic names."""
    if not (gpu.has_cpp_name("parseSymbolicOrNumericFormat") and cursor.accept("[")):
        return cursor.number(0, 127, "format")
    names = cursor.listed(cursor.take, "]")
    if len(names) == 1 and names[0].startswith("BUF_FMT_") and gpu.generation >= 10:
        return _get_format_id(_build_unified_formats(gpu), names[0].removeprefix("BUF_FMT_"))
    data_names = _select_by_prefix(names, "BUF_DATA_FORMAT_")
    numeric_names = _select_by_prefix(names, "BUF_NUM_FORMAT_")
    if len(data_names) > 1 or len(numeric_names) > 1 or len(data_names) + len(numeric_names) < len(names):
        raise RejectedError(
            "expected at most one BUF_DATA_FORMAT_* and one BUF_NUM_FORMAT_*, or on gfx10 and later one BUF_FMT_*, "
            f"found {', '.join(names)}"
        )
    data_name = data_names[0] if data_names else "8"
    numeric_name = numeric_names[0] if numeric_names else "UNORM"
    if gpu.generation >= 10:
        unified_name = f"{data_name}_{numeric_name}".replace("INVALID_UNORM", "INVALID")
        return _get_format_id(_build_unified_formats(gpu), unified_name)
    numeric_formats = [*_INTEGER_FORMATS, "SNORM_OGL" if gpu.generation < 8 else "RESERVED_6", "FLOAT"]
    data_id = _get_format_id(enumerate_names(_DATA_FORMATS), data_name)
    return data_id | _get_format_id(enumerate_names(numeric_formats), numeric_name) << NUMERIC_FORMAT_SHIFT


def format_buffer_format(value: int, gpu: Gpu) -> str:
    if gpu.generation >= 10:
        return f"format:{value}"
    return f"dfmt:{value & 15}, nfmt:{value >> NUMERIC_FORMAT_SHIFT}"


def _select_by_prefix(names: list[str], prefix: str) -> list[str]:
    return [name.removeprefix(prefix) for name in names if name.startswith(prefix)]


def _build_unified_formats(gpu: Gpu) -> dict[str, int]:
    """Return the IDs of gfx10 and later, which enumerate the supported pairs of data and numeric format."""
    names = ["INVALID"]
    for data_name in _DATA_FORMATS[1:-1]:
        if data_name.startswith("32"):
            numeric_names = ["UINT", "SINT", "FLOAT"]
        elif "11" in data_name:
            numeric_names = [*_INTEGER_FORMATS, "FLOAT"] if gpu.generation == 10 else ["FLOAT"]
        elif data_name == "10_10_10_2" and gpu.generation > 10:
            numeric_names = [name for name in _INTEGER_FORMATS if "SCALED" not in name]
        elif data_name.startswith("16"):
            numeric_names = [*_INTEGER_FORMATS, "FLOAT"]
        else:
            numeric_names = _INTEGER_FORMATS
        names += [f"{data_name}_{numeric_name}" for numeric_name in numeric_names]
    return enumerate_names(names)


def _get_format_id(format_ids: dict[str, int], name: str) -> int:
    if name not in format_ids:
        raise RejectedError(f"this GPU has no format {name}")
    return format_ids[name]
