"""Parses and formats named operands, such as `offset:16` and `clamp`."""

from xref.asm.cursor import Cursor, is_name
from xref.asm.operands import RejectedError
from xref.targets.amdgpu import buffer_formats, cache_policy, dpp, mimg
from xref.targets.amdgpu.arrays import format_array, parse_array
from xref.targets.amdgpu.gpu import Gpu
from xref.targets.amdgpu.name_tables import enumerate_names, get_name
from xref.targets.amdgpu.symbolic.swizzle import parse_swizzle

NAMED_BITS = frozenset(
    {
        *("a16", "addr64", "clamp", "compr", "d16", "da", "done", "gds", "high", "idxen", "lds", "lwe"),
        *("matrix_a_reuse", "matrix_b_reuse", "off", "offen", "r128", "row_en", "swz", "tfe", "unorm", "vm"),
        *cache_policy.MODIFIER_BITS,
    }
)
"""The operands that are set by their name alone, and cleared by the prefix `no`."""

_INTEGER_KEYS = frozenset(
    {
        *("abid", "bank_mask", "bitop3", "blgp", "byte_sel", "cbsz", "dmask", "fi", "index_key", "inst_offset"),
        *("offset", "offset0", "offset1", "row_mask", "scale_sel"),
        *("wait_exp", "wait_va_vdst", "wait_vdst", "wait_vm_vsrc"),
    }
)
ARRAY_KEYS = ("op_sel", "op_sel_hi", "neg_lo", "neg_hi")
_SDWA_SELECTORS = ("BYTE_0", "BYTE_1", "BYTE_2", "BYTE_3", "WORD_0", "WORD_1", "DWORD")
SDWA_DWORD = _SDWA_SELECTORS.index("DWORD")
_MATRIX_FORMATS = ("MATRIX_FMT_FP8", "MATRIX_FMT_BF8", "MATRIX_FMT_FP6", "MATRIX_FMT_BF6", "MATRIX_FMT_FP4")
_MATRIX_SCALES = ("MATRIX_SCALE_ROW0", "MATRIX_SCALE_ROW1")
_MATRIX_SCALE_FORMATS = ("MATRIX_SCALE_FMT_E8", "MATRIX_SCALE_FMT_E5M3", "MATRIX_SCALE_FMT_E4M3")
ENUM_NAMES: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(("dst_sel", "src0_sel", "src1_sel"), _SDWA_SELECTORS),
    "dst_unused": ("UNUSED_PAD", "UNUSED_SEXT", "UNUSED_PRESERVE"),
    "scope": cache_policy.SCOPES,
    **dict.fromkeys(("matrix_a_fmt", "matrix_b_fmt"), _MATRIX_FORMATS),
    **dict.fromkeys(("matrix_a_scale", "matrix_b_scale"), _MATRIX_SCALES),
    **dict.fromkeys(("matrix_a_scale_fmt", "matrix_b_scale_fmt"), _MATRIX_SCALE_FORMATS),
}
DEFAULT_VALUES = {
    "row_mask": 15,
    "bank_mask": 15,
    "dst_sel": SDWA_DWORD,
    "src0_sel": SDWA_DWORD,
    "src1_sel": SDWA_DWORD,
    "dst_unused": 2,
}
"""The values of omitted operands, where they are not 0."""

_OUTPUT_MODIFIERS = {"mul:1": 0, "div:1": 0, "mul:2": 1, "mul:4": 2, "div:2": 3}
PREFIXES = frozenset(
    {
        *_INTEGER_KEYS,
        *ARRAY_KEYS,
        *ENUM_NAMES,
        *dpp.CONTROLS,
        *("mul", "div", "neg", "quad_perm", "dpp8", "bound_ctrl", "dim", "th", "format", "dfmt", "nfmt"),
    }
)
"""The names that are followed by a colon and a value."""


def parse_prefixed_operand(cursor: Cursor, gpu: Gpu, prefix: str) -> tuple[str, int]:
    """Parse the text after `prefix:`, for one of `PREFIXES`, and return the operand's key and value."""
    if prefix == "offset" and cursor.accept_call("swizzle"):
        return "swizzle", parse_swizzle(cursor, gpu)
    if prefix in _INTEGER_KEYS:
        return prefix, cursor.expression()
    if prefix in ARRAY_KEYS:
        return prefix, parse_array(cursor, 1, 4, allow_shorter=True)
    if prefix in ENUM_NAMES:
        return prefix, _parse_enum(cursor, gpu, prefix)
    if prefix in dpp.CONTROLS:
        return "dpp_ctrl", dpp.parse_control(cursor, gpu, prefix)
    match prefix:
        case "mul" | "div":
            return "omod", _parse_output_modifier(cursor, prefix)
        case "neg":
            return "blgp", parse_array(cursor, 1, 4, allow_shorter=True)
        case "quad_perm":
            return "dpp_ctrl", parse_array(cursor, 2, 4)
        case "dpp8":
            return prefix, parse_array(cursor, 3, 8)
        case "bound_ctrl":
            return prefix, dpp.parse_bound_control(cursor, gpu)
        case "dim":
            return prefix, mimg.parse_dimension(cursor, gpu)
        case "th":
            return prefix, cache_policy.parse_temporal_hint(cursor, gpu)
        case "format":
            return prefix, buffer_formats.parse_buffer_format(cursor, gpu)
        case "dfmt":
            return prefix, cursor.number(0, 15, prefix)
        case "nfmt":
            return prefix, cursor.number(0, 7, prefix)
    raise ValueError(f"{prefix!r} is not in PREFIXES")


def _parse_enum(cursor: Cursor, gpu: Gpu, key: str) -> int:
    names = ENUM_NAMES[key]
    if is_name(cursor.token) or not gpu.has_cpp_name("parseStringOrIntWithPrefix"):
        return cursor.choice(enumerate_names(names), f"one of {', '.join(names)}")
    return cursor.number(0, len(names) - 1, key)


def _parse_output_modifier(cursor: Cursor, prefix: str) -> int:
    text = f"{prefix}:{cursor.expression()}"
    if text not in _OUTPUT_MODIFIERS:
        raise RejectedError(f"{text} is not a valid output modifier: expected mul:2, mul:4 or div:2")
    return _OUTPUT_MODIFIERS[text]


def format_named_operand(key: str, value: int, gpu: Gpu) -> str:
    if key in NAMED_BITS:
        return key if value else f"no{key}"
    if key in ENUM_NAMES and value < len(ENUM_NAMES[key]):
        return f"{key}:{ENUM_NAMES[key][value]}"
    match key:
        case "omod":
            return get_name(_OUTPUT_MODIFIERS, value, "output modifier")
        case "dpp_ctrl":
            return dpp.format_control(value, gpu)
        case "dpp8":
            return f"dpp8:{format_array(value, 3, 8)}"
        case "bound_ctrl":
            return dpp.format_bound_control(gpu)
        case "dim":
            return mimg.format_dimension(value, gpu)
        case "format":
            return buffer_formats.format_buffer_format(value, gpu)
        case "dmask" | "row_mask" | "bank_mask" | "bitop3":
            return f"{key}:{value:#x}"
    return f"{key}:{value}"
