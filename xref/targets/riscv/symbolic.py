"""Parses and prints the operands that have a symbolic syntax and encode as one integer."""

import re
from collections.abc import Callable, Mapping
from typing import NamedTuple

from xref.asm.cursor import is_float, to_float
from xref.asm.operands import RejectedError

ROUNDING_MODES = {"rne": 0, "rtz": 1, "rdn": 2, "rup": 3, "rmm": 4, "dyn": 7}
_FENCE_BITS = {"i": 8, "o": 4, "r": 2, "w": 1}
_LMUL_ENCODINGS = {"m1": 0, "m2": 1, "m4": 2, "m8": 3, "mf8": 5, "mf4": 6, "mf2": 7}
_SEW_ENCODINGS = {"8": 0, "16": 1, "32": 2, "64": 3}
_SEPARATOR = r"\s*(?:,\s*(?=\w)|$)"
# The constants of `fli`, in the order of their encodings.
_FLI_CONSTANTS = (
    *(-1.0, "min", 2**-16, 2**-15, 2**-8, 2**-7, 0.0625, 0.125),
    *(0.25, 0.3125, 0.375, 0.4375, 0.5, 0.625, 0.75, 0.875),
    *(1.0, 1.25, 1.5, 1.75, 2.0, 2.5, 3.0, 4.0),
    *(8.0, 16.0, 128.0, 256.0, 32768.0, 65536.0, "inf", "nan"),
)

# Values of the `rlist` field. Each saved register adds 1, except that `s10` and `s11` are saved together.
RLIST_RA = 4
RLIST_RA_S0 = 5
RLIST_RA_S0_S1 = 6
RLIST_RA_S0_S11 = 15
_RLIST_ENCODINGS = {
    "ra": RLIST_RA,
    "ra,s0": RLIST_RA_S0,
    **{f"ra,s0-s{number}": RLIST_RA_S0 + number for number in range(1, 10)},
    "ra,s0-s11": RLIST_RA_S0_S11,
    "x1": RLIST_RA,
    "x1,x8": RLIST_RA_S0,
    "x1,x8-x9": RLIST_RA_S0_S1,
    "x1,x8-x9,x18": RLIST_RA_S0_S1 + 1,
    **{f"x1,x8-x9,x18-x{number}": RLIST_RA_S0_S1 + number - 17 for number in range(19, 26)},
    "x1,x8-x9,x18-x27": RLIST_RA_S0_S11,
}
_STACK_ALIGNMENT = 16


class OperandSyntax(NamedTuple):
    pattern: re.Pattern[str]
    parse_match: Callable[[re.Match[str]], int]
    format_value: Callable[[int], str]
    sample_values: tuple[int, ...]


def _get_keyword(encodings: Mapping[str, int], value: int) -> str:
    for keyword, encoding in encodings.items():
        if encoding == value:
            return keyword
    raise RejectedError(f"{value} is reserved")


def _parse_fence_set(match: re.Match[str]) -> int:
    return sum(bit for letter, bit in _FENCE_BITS.items() if letter in match[0])


def _format_fence_set(value: int) -> str:
    return "".join(letter for letter, bit in _FENCE_BITS.items() if value & bit) or "0"


def _parse_vtype(match: re.Match[str]) -> int:
    sew, alt_suffix, lmul, tail_policy, mask_policy = match.groups()
    if alt_suffix and sew not in ("8", "16"):
        raise RejectedError(f"e{sew}alt is not a valid element width")
    return (
        bool(alt_suffix) << 8
        | (mask_policy == "ma") << 7
        | (tail_policy == "ta") << 6
        | _SEW_ENCODINGS[sew or "8"] << 3
        | _LMUL_ENCODINGS[lmul or "m1"]
    )


def _format_vtype(value: int) -> str:
    sew_field = (value >> 3) & 7
    lmul_field = value & 7
    if value >> 8 or sew_field not in _SEW_ENCODINGS.values() or lmul_field not in _LMUL_ENCODINGS.values():
        return str(value)
    tail_policy = "ta" if value & (1 << 6) else "tu"
    mask_policy = "ma" if value & (1 << 7) else "mu"
    return f"e{8 << sew_field}, {_get_keyword(_LMUL_ENCODINGS, lmul_field)}, {tail_policy}, {mask_policy}"


def _parse_xsfmm_vtype(match: re.Match[str]) -> int:
    sew, alt_suffix, widening = match.groups()
    return int(widening).bit_length() << 9 | bool(alt_suffix) << 8 | _SEW_ENCODINGS[sew] << 3


def _format_xsfmm_vtype(value: int) -> str:
    sew = 8 << ((value >> 3) & 7)
    alt_suffix = "alt" if value & (1 << 8) else ""
    widening = (1 << (value >> 9)) >> 1
    return f"e{sew}{alt_suffix}, w{widening}"


def _parse_fli_constant(match: re.Match[str]) -> int:
    text = match[0].lower()
    magnitude = text.lstrip("-")
    value: float | str = text
    if is_float(magnitude):
        value = -to_float(magnitude) if text.startswith("-") else to_float(magnitude)
    if value not in _FLI_CONSTANTS:
        raise RejectedError(f"{text} is not one of the 32 constants that fli can load")
    return _FLI_CONSTANTS.index(value)


def _parse_register_list(match: re.Match[str]) -> int:
    text = re.sub(r"\s", "", match[1])
    if text not in _RLIST_ENCODINGS:
        raise RejectedError(
            f"expected the register list {{ra}}, {{ra, s0}} or {{ra, s0-sN}} with N from 1 to 9 or 11, found {match[0]}"
        )
    return _RLIST_ENCODINGS[text]


def _format_register_list(rlist: int) -> str:
    if rlist < RLIST_RA_S0:
        return "{ra}"
    if rlist == RLIST_RA_S0:
        return "{ra, s0}"
    last_number = 11 if rlist == RLIST_RA_S0_S11 else rlist - RLIST_RA_S0
    return f"{{ra, s0-s{last_number}}}"


def get_stack_adjustment_base(rlist: int, is_rv64: bool) -> int:
    """Return the size in bytes of the registers in `rlist`, rounded up to the stack alignment."""
    register_count = 13 if rlist == RLIST_RA_S0_S11 else rlist - RLIST_RA + 1
    size = register_count * (8 if is_rv64 else 4)
    return size + -size % _STACK_ALIGNMENT


REGISTER_LIST_SYNTAX = OperandSyntax(
    re.compile(r"\{([^}]*)\}"),
    _parse_register_list,
    _format_register_list,
    (RLIST_RA_S0_S1, RLIST_RA_S0, RLIST_RA_S0_S11),
)
SYNTAX_BY_PARSER = {
    "parseFRMArg": OperandSyntax(
        re.compile(r"(?:rne|rtz|rdn|rup|rmm|dyn)\b"),
        lambda match: ROUNDING_MODES[match[0]],
        lambda value: _get_keyword(ROUNDING_MODES, value),
        (1, 4),
    ),
    "parseFenceArg": OperandSyntax(
        re.compile(r"0\b|(?=[iorw])i?o?r?w?\b"), _parse_fence_set, _format_fence_set, (2, 15, 1)
    ),
    "parseVTypeI": OperandSyntax(
        re.compile(
            rf"(?=\w)(?:e(8|16|32|64)(alt)?{_SEPARATOR})?(?:(m[1248]|mf[248]){_SEPARATOR})?"
            rf"(?:(t[au]){_SEPARATOR})?(m[au])?$"
        ),
        _parse_vtype,
        _format_vtype,
        (0xD0, 0x0F),
    ),
    "parseXSfmmVType": OperandSyntax(
        re.compile(r"e(8|16|32|64)((?<=16)alt)?\s*,\s*w([124])\s*$"),
        _parse_xsfmm_vtype,
        _format_xsfmm_vtype,
        (0x210, 0x600),
    ),
    "parseFPImm": OperandSyntax(
        re.compile(r"[-+\w.]+"), _parse_fli_constant, lambda value: str(_FLI_CONSTANTS[value]), (16, 0, 31)
    ),
    "parseRegList": REGISTER_LIST_SYNTAX,
    "parseRegListS0": REGISTER_LIST_SYNTAX,
}
