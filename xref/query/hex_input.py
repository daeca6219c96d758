"""Parses machine code written in hex: bare digits, `0x` values, and the output of disassemblers and dump tools."""

import re
from collections.abc import Container, Sequence
from enum import Enum, auto
from typing import NamedTuple

from xref.model.errors import InputError

MAX_CODE_SIZE = 4096
_MAX_DUMP_COLUMNS = 256

# All patterns match lower-case text.
_GROUP = re.compile(r"[^\s,;\[\]{}\\]+")
_DIGITS = re.compile(r"(0?x)?([0-9a-f]+)")
_OPERAND_LIST = re.compile(r"\s*([a-f]+)\s++[^\s,]++\s*+,")
_ENCODING = re.compile(r"encoding:\s*+\[?([^\]]*)|^\[(?=[^\]]*0[xb])(?=(?:[^\]]*,)?[a-z][,\]])([^\]]*)\]$")
_ENCODED_BYTE = re.compile(r"0b(?P<bits>[01a-z]{8})|(?:0x(?P<digits>[0-9a-f]{1,2})(?:'[a-z]')?|[a-z])")
_ADDRESS = re.compile(r"(?:=>|//|[;#])?\s*+(?P<address>(?:0x)?[0-9a-f]++)(?:\s*+<.*?>)?:(?:\s++|$)(?P<rest>.*)")
_COMMENT_ADDRESS = re.compile(r"//\s*+(?P<address>[0-9a-f]{8,}+):\s++(?P<rest>.*)")
_DUMP_OFFSET = re.compile(r"[0-9a-f]{4,16}(:?)\s++(.*)")
_ANNOTATION = re.compile(r"$|file format|r_\w+|image_rel_\w+|\w+_reloc_\w+")
_HEX_EXAMPLES = "expected bytes (01050a06), a value (0x060a0501) or the output of objdump, xxd, gdb or llvm-mc"


class NotHexError(InputError):
    """The text is something other than machine code, such as assembly."""


class GroupKind(Enum):
    BYTES = auto()
    """Bytes in memory order."""
    WORD = auto()
    """A value in the target's byte order, as wide as its digits."""
    VALUE = auto()
    """A value in the target's byte order, whose leading zeros may be omitted."""
    AMBIGUOUS = auto()
    """Bytes in memory order, which could also be words."""


class HexGroup(NamedTuple):
    digits: str
    kind: GroupKind


class HexInput(NamedTuple):
    groups: list[HexGroup]
    has_fixups: bool = False
    """llvm-mc printed letters for unresolved bits, which are 0 in `groups`."""


def is_hex(text: str, mnemonics: Container[str] = ()) -> bool:
    """Return whether `text` is meant as machine code, even if it is malformed."""
    try:
        parse_hex(text, mnemonics)
    except InputError as error:
        return not isinstance(error, NotHexError)
    return True


def parse_hex(text: str, mnemonics: Container[str] = ()) -> HexInput:
    """Parse `text` in any letter case. `mnemonics` identifies assembly that consists of hex digits, such as `b 10`."""
    lines = [line.strip() for line in text.lower().splitlines()]
    hex_input = _parse_encodings(lines) or _parse_dump(lines) or _parse_digits(text.lower(), mnemonics)
    byte_count = sum(len(group.digits) for group in hex_input.groups) // 2
    if byte_count > MAX_CODE_SIZE:
        raise InputError(f"the hex input has {byte_count:,} bytes; the limit is {MAX_CODE_SIZE:,}")
    return hex_input


def _parse_digits(text: str, mnemonics: Container[str]) -> HexInput:
    tokens = _GROUP.findall(text)
    if not tokens:
        raise NotHexError(f"the input is empty: {_HEX_EXAMPLES}")
    if _is_assembly(text, tokens, mnemonics):
        raise NotHexError(f"{text.strip()[:60]!r} is assembly, not hex; `xref encode` assembles it")
    groups = []
    for token in tokens:
        match = _DIGITS.fullmatch(token)
        if not match and token.endswith(":"):
            raise NotHexError(f"no byte column follows {token[:60]!r}: {_HEX_EXAMPLES}")
        if not match:
            raise NotHexError(f"{token[:60]!r} is not hex: {_HEX_EXAMPLES}")
        prefix, digits = match.groups()
        if len(digits) <= 2:
            groups.append(HexGroup(digits.zfill(2), GroupKind.BYTES))
        else:
            groups.append(HexGroup(digits, GroupKind.VALUE if prefix else GroupKind.AMBIGUOUS))
    for digits, kind in groups:
        if kind is GroupKind.AMBIGUOUS and len(digits) % 2:
            error_type = NotHexError if digits.isalpha() else InputError
            raise error_type(
                f"{digits[:60]!r} has an odd number of hex digits: write two for each byte, or prefix a value with 0x"
            )
    # A list of full-width values, such as the two halfwords of one instruction, omits no leading zeros.
    if len(groups) > 1 and all(len(digits) in (4, 8, 16) for digits, kind in groups if kind is GroupKind.VALUE):
        groups = [HexGroup(digits, GroupKind.WORD if kind is GroupKind.VALUE else kind) for digits, kind in groups]
    return HexInput(groups)


def _is_assembly(text: str, tokens: Sequence[str], mnemonics: Container[str]) -> bool:
    first_word = text.split()[0]
    if first_word in mnemonics:
        # SystemZ has two-letter mnemonics such as `ae`, and `ae 00 10 00` is still a list of bytes.
        return "," in text or len(tokens) == 1 or any(len(token) != 2 for token in tokens)
    return len(first_word) != 2 and bool(_OPERAND_LIST.match(text))


def _parse_encodings(lines: Sequence[str]) -> HexInput | None:
    """Parse the `encoding: [...]` comments of llvm-mc, and skip its labels, directives and fixup notes."""
    groups, has_fixups = [], False
    for line_number, line in enumerate(lines, 1):
        if not (match := _ENCODING.search(line)):
            continue
        for item in (match[1] or match[2] or "").split(","):
            if not (byte := _ENCODED_BYTE.fullmatch(item.strip())):
                raise InputError(f"line {line_number}: {item.strip()[:60]!r} in `encoding:` is not a byte")
            bits = re.sub("[a-z]", "0", byte["bits"] or "0")
            groups.append(HexGroup((byte["digits"] or f"{int(bits, 2):x}").zfill(2), GroupKind.BYTES))
            has_fixups |= not byte["digits"] or "'" in item
    if not groups:
        return None
    for line_number, line in enumerate(lines, 1):
        if not _ENCODING.search(line) and (_is_bare_hex(line) or _parse_listing_line(line)):
            raise _build_mixed_input_error(line_number, line)
    return HexInput(groups, has_fixups)


def _parse_dump(lines: Sequence[str]) -> HexInput | None:
    """Parse lines that start with an address, and skip headers, labels, relocations and source lines."""
    # Only its text column shows that a dump is from `xxd -e`, and on some lines both byte orders give the same text.
    memory_order = [_parse_memory_line(line, is_swapped=False) for line in lines]
    swapped = [_parse_memory_line(line, is_swapped=True) for line in lines]
    memory_count, swapped_count = sum(map(bool, memory_order)), sum(map(bool, swapped))
    rows = swapped if swapped_count > memory_count else memory_order
    if swapped_count == memory_count:
        rows = [[HexGroup(group.digits, GroupKind.AMBIGUOUS) for group in row] for row in rows]
    rows = [row or _parse_listing_line(line) for row, line in zip(rows, lines, strict=True)]
    if not any(rows):
        return None
    is_hexdump = any(row and line.endswith("|") for row, line in zip(rows, lines, strict=True))
    for line_number, (row, line) in enumerate(zip(rows, lines, strict=True), 1):
        if row or (is_hexdump and _DIGITS.fullmatch(line)):  # `hexdump -C` ends with the total size.
            continue
        if line == "*":
            raise InputError(f"line {line_number}: `*` replaces repeated lines; dump every line")
        if (match := _ADDRESS.fullmatch(line)) and not _ANNOTATION.match(match["rest"]):
            raise InputError(f"line {line_number}: no hex byte column follows the address in {line[:60]!r}")
        if _is_bare_hex(line):
            raise _build_mixed_input_error(line_number, line)
    return HexInput([group for row in rows for group in row])


def _parse_memory_line(line: str, is_swapped: bool) -> list[HexGroup]:
    """Parse a line of xxd, `objdump -s` or `hexdump -C`, recognised by a text column that matches its bytes."""
    match = _DUMP_OFFSET.fullmatch(line)
    if not match:
        return []
    has_colon, tokens = bool(match[1]), match[2].split()
    if not has_colon and (is_swapped or ("  " not in line and _is_bare_hex(line))):
        return []
    if is_swapped and len(tokens[0]) < 8:
        return []
    code, remainder = b"", "".join(tokens)
    groups = []
    for token in tokens[:_MAX_DUMP_COLUMNS]:
        if not re.fullmatch(r"(?:[0-9a-f]{2})++", token):
            break
        group_bytes = bytes.fromhex(token)[:: -1 if is_swapped else 1]
        groups.append(HexGroup(group_bytes.hex(), GroupKind.BYTES))
        code, remainder = code + group_bytes, remainder[len(token) :]
        text_column = re.sub(rb"[^ -~]", b".", code).decode().replace(" ", "").lower()
        if remainder in (text_column, f"|{text_column}|"):
            return groups
    return []


def _parse_listing_line(line: str) -> list[HexGroup]:
    """Parse a line of `objdump -d` or gdb, which print words as values and single bytes in memory order."""
    match = _ADDRESS.fullmatch(line) or _COMMENT_ADDRESS.search(line)
    if not match:
        return []
    address, rest = match["address"], match["rest"]
    if re.fullmatch(r"(?:0x(?:[0-9a-f]{2})++(?:\s++|$))++", rest):
        return [HexGroup(token[2:], GroupKind.WORD) for token in rest.split()]
    column = re.split(r"\t|  ", rest, maxsplit=1)[0].split()[:_MAX_DUMP_COLUMNS]
    tokens: list[str] = []
    for token in column:
        if len(token) != len(column[0]) or not re.fullmatch(r"(?:[0-9a-f]{2}){1,8}", token):
            break
        tokens.append(token)
    following = rest.split()[len(tokens) :]
    # A mnemonic such as `fadd` consists of hex digits too, but an operand follows it.
    if tokens and following and tokens[-1].isalpha() and re.match(r"[%$#\d]|.*,", following[0]):
        following.insert(0, tokens.pop())
    if address.startswith("0x") and (not following or re.match(r"[-\d]", following[0])):
        return []  # gdb's `x` in a format other than hex.
    # With no text after it, a full-width address could also be that of xxd.
    is_ambiguous = not following and len(address) == 8 and line.startswith(f"{address}: ")
    return [HexGroup(token, GroupKind.AMBIGUOUS if is_ambiguous else GroupKind.WORD) for token in tokens]


def _is_bare_hex(line: str) -> bool:
    tokens = _GROUP.findall(line)
    return bool(tokens) and all(map(_DIGITS.fullmatch, tokens)) and not _is_assembly(line, tokens, ())


def _build_mixed_input_error(line_number: int, line: str) -> InputError:
    return InputError(f"line {line_number}: {line[:60]!r} is hex in another format than the other lines")
