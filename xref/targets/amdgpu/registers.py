"""The syntax of registers, their availability on each GPU, and their encodings."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from xref.asm.cursor import Cursor
from xref.asm.operands import Parsed, RejectedError, Values
from xref.model.isa import Register
from xref.targets.amdgpu.gpu import Gpu

_KINDS_BY_PREFIX = {"v": "VGPR", "s": "SGPR", "ttmp": "TTMP", "a": "AGPR", "acc": "AGPR"}
_PREFIXES_BY_KIND = {"VGPR": "v", "SGPR": "s", "TTMP": "ttmp", "AGPR": "a"}
_ASM_NAME = re.compile(r"(?P<prefix>v|s|ttmp|acc|a)(?:(?P<index>\d{1,9})(?P<half>\.[lh])?)?$")
_RECORD_NAME = re.compile(r"(?P<kind>VGPR|SGPR|TTMP|AGPR)(?P<index>\d+)(?:_(?P<half>LO|HI)16|(?:_\1\d+)*)$")
_RECORD_SUFFIXES = {"": "", ".l": "_LO16", ".h": "_HI16"}
_ASM_SUFFIXES = {"": "", "LO": ".l", "HI": ".h"}
_FIXABLE_REGISTER = re.compile(
    r"\b(?P<prefix>[sva])\[(?P<first>\d+):(?P<last>\d+)\]|\bs(?P<sgpr>\d+)\b|\b(?P<mask>vcc|exec)(?P<low>_lo)?\b"
)

_SPECIAL_PAIRS = {
    "exec": "EXEC",
    "vcc": "VCC",
    "flat_scratch": "FLAT_SCR",
    "xnack_mask": "XNACK_MASK",
    "tba": "TBA",
    "tma": "TMA",
}
_SPECIAL_SOURCES = (
    "shared_base",
    "shared_limit",
    "private_base",
    "private_limit",
    "pops_exiting_wave_id",
    "vccz",
    "execz",
    "scc",
)
_SPECIAL_REGISTERS = {
    **{name + half: record + half.upper() for name, record in _SPECIAL_PAIRS.items() for half in ("", "_lo", "_hi")},
    **{prefix + name: f"SRC_{name.upper()}" for prefix in ("src_", "") for name in _SPECIAL_SOURCES},
    **{f"src_flat_scratch_base_{half}": f"SRC_FLAT_SCRATCH_BASE_{half.upper()}" for half in ("lo", "hi")},
    "src_lds_direct": "LDS_DIRECT",
    "lds_direct": "LDS_DIRECT",
    "m0": "M0",
    "null": "SGPR_NULL",
}
_SPECIAL_ASM_NAMES = {record: name for name, record in reversed(_SPECIAL_REGISTERS.items())}
INLINE_VALUES = frozenset({"SGPR_NULL", *(record for record in _SPECIAL_ASM_NAMES if record.startswith("SRC_"))})
"""The registers that a source operand of any width reads like an inline constant."""

_REQUIREMENTS_BY_PREFIX = {
    "SRC_SHARED": "9-",
    "SRC_PRIVATE": "9-",
    "SRC_POPS": "9-10",
    "SRC_VCCZ": "6-10",
    "SRC_EXECZ": "6-10",
    "SRC_FLAT_SCRATCH": "GloballyAddressableScratch",
    "TBA": "6-8",
    "TMA": "6-8",
    "XNACK_MASK": "8-9",
    "FLAT_SCR": "7-9",
    "SGPR_NULL": "10-",
}
# A register whose encoding differs between generations has a def for each encoding, with one of these suffixes.
_REQUIREMENTS_BY_SUFFIX = {
    "_ci": "7",
    "_gfx9_gfx10": "9-",
    "_gfx9plus": "9-",
    "_vi": "6-9",
    "_gfxpre11": "6-10",
    "_gfx11plus": "11-",
}


class RegisterRange(NamedTuple):
    """Consecutive 32-bit registers, or a 16-bit half of one."""

    kind: str
    """`VGPR`, `AGPR`, `SGPR` or `TTMP`, or "" for a special register."""
    first_index: int = 0
    dword_count: int = 1
    half: str = ""
    """`LO`, `HI` or ""."""

    @property
    def is_vector(self) -> bool:
        return self.kind in ("VGPR", "AGPR")

    def overlaps_range(self, other: RegisterRange) -> bool:
        if not self.kind or self.kind != other.kind:
            return False
        return -self.dword_count < self.first_index - other.first_index < other.dword_count


@cache
def get_register_range(record_name: str) -> RegisterRange:
    match = _RECORD_NAME.match(record_name)
    if not match:
        return RegisterRange("")
    return RegisterRange(match["kind"], int(match["index"]), record_name.count(match["kind"]), match["half"] or "")


def find_operand_range(values: Values, operand_name: str) -> RegisterRange | None:
    """Return the range of the operand `operand_name`, or None if it is absent or not a register."""
    operand = values.get(operand_name)
    return get_register_range(operand.register.name) if type(operand) is Parsed and operand.register else None


def find_operand_register(values: Values, operand_name: str) -> str:
    """Return the record name of the operand `operand_name`, or "" if it is absent or not a register."""
    operand = values.get(operand_name)
    return operand.register.name if type(operand) is Parsed and operand.register else ""


def is_scalar_operand(values: Values, operand_name: str) -> bool:
    record_name = find_operand_register(values, operand_name)
    return bool(record_name) and record_name != "LDS_DIRECT" and not get_register_range(record_name).is_vector


def format_register(record_name: str) -> str:
    """Return the assembly syntax of `record_name`, or "" if it has none."""
    kind, first_index, dword_count, half = get_register_range(record_name)
    if not kind:
        return _SPECIAL_ASM_NAMES.get(record_name, "")
    if dword_count > 1:
        return f"{_PREFIXES_BY_KIND[kind]}[{first_index}:{first_index + dword_count - 1}]"
    return f"{_PREFIXES_BY_KIND[kind]}{first_index}{_ASM_SUFFIXES[half]}"


def is_register_start(token: str, next_token: str) -> bool:
    if token in _SPECIAL_REGISTERS or token == "[":
        return True
    match = _ASM_NAME.match(token)
    return bool(match and (match["index"] or next_token == "["))


def suggest_register_fixes(line: str) -> Iterator[str]:
    """Yield `line` with one register resized for the other wave size, or with one tuple moved down to align it."""
    for match in _FIXABLE_REGISTER.finditer(line):
        if match["mask"]:
            replacements = [match["mask"] if match["low"] else f"{match['mask']}_lo"]
        elif match["sgpr"]:
            replacements = [f"s[{match['sgpr']}:{int(match['sgpr']) + 1}]"]
        else:
            prefix, first, last = match.group("prefix", "first", "last")
            replacements = [f"{prefix}{first}", f"{prefix}[{int(first) - 1}:{int(last) - 1}]"]
        for replacement in replacements:
            yield line[: match.start()] + replacement + line[match.end() :]


def _parse_record_name(cursor: Cursor) -> str:
    if cursor.token in _SPECIAL_REGISTERS:
        return _SPECIAL_REGISTERS[cursor.take()]
    match = _ASM_NAME.match(cursor.token) or cursor.fail("a register")
    cursor.take()
    kind = _KINDS_BY_PREFIX[match["prefix"]]
    if match["index"]:
        return f"{kind}{int(match['index'])}{_RECORD_SUFFIXES[match['half'] or '']}"
    cursor.expect("[")
    first_index = last_index = cursor.number(0, 1023, "the register index")
    if cursor.accept(":"):
        last_index = cursor.number(first_index, first_index + 31, "the last register index")
    cursor.expect("]")
    half = cursor.take() if first_index == last_index and cursor.token in (".l", ".h") else ""
    return "_".join(f"{kind}{index}" for index in range(first_index, last_index + 1)) + _RECORD_SUFFIXES[half]


def _parse_register_list(cursor: Cursor) -> str:
    """Parse the rest of a list such as `[s0, s1]`, and return the record name of the tuple."""
    names = cursor.listed(lambda: _parse_record_name(cursor), "]")
    for name in names:
        if get_register_range(name).dword_count > 1 or name in _SPECIAL_PAIRS.values():
            raise RejectedError(f"expected a 32-bit register in the list, found {format_register(name)}")
    pair_name = names[0].removesuffix("_LO")
    return pair_name if names == [f"{pair_name}_LO", f"{pair_name}_HI"] else "_".join(names)


class RegisterFile:
    """The registers of one GPU, by record name."""

    def __init__(self, gpu: Gpu) -> None:
        self._gpu = gpu
        self._records = gpu.isa.registers
        self.get_encoding = cache(self._compute_encoding)
        self.is_available = cache(self._is_available)

    def parse_register(self, cursor: Cursor) -> Register:
        start = cursor.position
        name = _parse_register_list(cursor) if cursor.accept("[") else _parse_record_name(cursor)
        text = cursor.text[start : cursor.position].strip()
        if name not in self._records:
            kind, first_index, dword_count, _ = get_register_range(name)
            if kind in ("SGPR", "TTMP") and dword_count > 1 and first_index % 4:
                raise RejectedError(f"{text} is not aligned")
            raise RejectedError(f"{text} is not a valid register")
        if not self.is_available(name):
            raise RejectedError(f"this GPU has no register {text}")
        return self._records[name]

    def _is_available(self, name: str) -> bool:
        gpu = self._gpu
        kind, first_index, dword_count, half = get_register_range(name)
        last_index = first_index + dword_count - 1
        if half and kind != "VGPR":
            return False
        if kind == "SGPR":
            return last_index < self._get_sgpr_count()
        if kind == "TTMP":
            return last_index < 12 or gpu.generation >= 9
        if kind:
            return first_index < 256 and (last_index < 256 or gpu.is_gfx1250)
        if name.startswith("XNACK"):
            xnack_feature = "SupportsXNACK" if gpu.is_feature_defined("SupportsXNACK") else "XNACK"
            if not gpu.has_feature(xnack_feature):
                return False
        for prefix, requirement in _REQUIREMENTS_BY_PREFIX.items():
            if name.startswith(prefix) and not gpu.meets_requirement(requirement):
                return False
        return name in _SPECIAL_ASM_NAMES

    def _get_sgpr_count(self) -> int:
        if self._gpu.generation >= 10:
            return 106
        return 102 if self._gpu.generation >= 8 else 104

    def _compute_encoding(self, name: str, encoder_method: str) -> int:
        """Return the 9-bit source encoding of `name`, or its encoding by the operand's `encoder_method`."""
        register_range = get_register_range(name)
        kind, first_index, _, half = register_range
        if register_range.is_vector:
            if encoder_method == "getSDWASrcEncoding":
                return first_index & 0xFF
            acc_bit = kind == "AGPR" and encoder_method == "getAVOperandEncoding"
            high_half_bit = half == "HI" and encoder_method.endswith("Lo128")
            return acc_bit << 9 | 0x100 | high_half_bit << 7 | first_index & 0xFF
        encoding = self._get_subtarget_record(f"{kind}{first_index}" if kind else name).encoding & 0xFF
        if encoder_method == "getSDWAVopcDstEncoding":
            return 0 if name in ("VCC", "VCC_LO") else encoding & 0x7F | 0x80
        return encoding | 0x100 if encoder_method == "getSDWASrcEncoding" else encoding

    def _get_subtarget_record(self, name: str) -> Register:
        for suffix, requirement in _REQUIREMENTS_BY_SUFFIX.items():
            if name + suffix in self._records and self._gpu.meets_requirement(requirement):
                return self._records[name + suffix]
        return self._records[name]
