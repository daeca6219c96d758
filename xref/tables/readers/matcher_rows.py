"""Reads the entries of `MatchTable` and `OperandMatchTable`."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from sys import intern

from xref.model.match_table import MatchTable, Row
from xref.model.tables import ParseResult
from xref.tables.readers.sections import Section

MNEMONIC_TABLE = Section(" MnemonicTable", ";")
_OPERAND_MATCH_TABLE = Section(" OperandMatchTable[", "\n};")
_MATCH_ENTRY = re.compile(r"\s*\{ (\d+) /\* (.*?) \*/, \w+::(\w+), (Convert\w*), ([\w|]+), \{([\w, ]*)\}")
_OPERAND_MATCH_ENTRY = re.compile(r"/\* (\S*) \*/, (\d+) /\*[^*]*+\*/, (\w+), (\w+)")
_VARIANT_DECLARATION = re.compile(r"static const(?:expr)? MatchEntry MatchTable(\d+)\[")
_TABLE_START = re.compile(r"MatchEntry MatchTable\d+\[\] = \{\n")
_COMMENT_LINE = re.compile(r"\s*(//.*|/\*[^*]*\*/)?")
_MNEMONICS_INITIALIZER = re.compile(r"MnemonicTable(?:\[\])? =\s*(\{.*?\n\s*\}|(?:\"(?:[^\"\\]|\\.)*+\"\s*)+)", re.S)
_LITERAL = re.compile(r"\"((?:[^\"\\]|\\.)*)\"|'((?:[^'\\]|\\.)+)'|\b(\d+)")
_ESCAPE_SEQUENCE = re.compile(r"\\(?:([0-7]{1,3})|(.))")
_ESCAPED_CHARACTERS = {"n": "\n", "t": "\t", "r": "\r", "a": "\a", "b": "\b", "f": "\f", "v": "\v"}


def iter_rows(text: str) -> Iterator[Row]:
    mnemonic_table = _read_mnemonic_table(text)
    split_classes = cache(lambda names: tuple(map(intern, names.replace(",", " ").split())))
    variant = 0
    for line_number, line in enumerate(text.partition("OperandMatchEntry {")[0].split("\n"), 1):
        if match := _MATCH_ENTRY.match(line):
            offset, comment, opcode, converter, features, classes = match.groups()
            mnemonic = _get_mnemonic(mnemonic_table, int(offset)) if mnemonic_table else comment
            inconsistency = ""
            if mnemonic.lower() != comment.lower():
                mnemonic = comment
                inconsistency = f"offset {offset} of MnemonicTable does not hold '{comment}'"
            yield Row(
                line_number,
                variant,
                intern(mnemonic),
                intern(opcode),
                intern(converter),
                intern(features),
                split_classes(classes),
                flaw=inconsistency,
            )
        elif declaration := _VARIANT_DECLARATION.match(line):
            variant = int(declaration[1])


def _get_mnemonic(mnemonic_table: str, offset: int) -> str:
    """Return the length-prefixed string at `offset`, or "" if `offset` is out of range."""
    if offset >= len(mnemonic_table):
        return ""
    return mnemonic_table[offset + 1 : offset + 1 + ord(mnemonic_table[offset])]


def _read_mnemonic_table(text: str) -> str:
    """Return the value of `MnemonicTable`, which is a string literal or, in some builds, a list of characters."""
    if not (initializer := _MNEMONICS_INITIALIZER.search(text)):
        return ""
    return "".join(
        chr(int(number)) if number else _ESCAPE_SEQUENCE.sub(_decode_escape, string + character)
        for string, character, number in _LITERAL.findall(initializer[1])
    )


def _decode_escape(match: re.Match[str]) -> str:
    octal_digits, character = match.groups()
    return chr(int(octal_digits, 8)) if octal_digits else _ESCAPED_CHARACTERS.get(character, character)


def read_operand_parsers(
    text: str, feature_sets: Mapping[str, tuple[str, ...]]
) -> ParseResult[dict[tuple[str, str, frozenset[str]], int]]:
    """Return `AsmMatcherTable.operand_parser_masks`."""
    get_predicates = cache(lambda name: frozenset(feature_sets.get(name, ())))
    masks: dict[tuple[str, str, frozenset[str]], int] = {}
    error = ""
    # The first line is the end of the declaration.
    for line in _OPERAND_MATCH_TABLE.extract_body(text).split("\n")[1:]:
        if match := _OPERAND_MATCH_ENTRY.search(line):
            mnemonic, mask, class_name, features = match.groups()
            key = intern(mnemonic), intern(class_name), get_predicates(features)
            masks[key] = masks.get(key, 0) | int(mask)
        elif not (error or _COMMENT_LINE.fullmatch(line)):
            error = f"`{line.strip()[:80]}` is not a valid OperandMatchEntry"
    return ParseResult(masks, error)


def find_layout_error(text: str, match_table: MatchTable) -> str:
    """Return the first line of a `MatchTable` array in `text` that has no row in `match_table`, or ""."""
    row_lines = {row.line for row in match_table.rows}
    for table_start in _TABLE_START.finditer(text):
        start = table_start.end()
        body = text[start : text.find("\n};", start - 1)]
        for line_number, line in enumerate(body.split("\n"), text.count("\n", 0, start) + 1):
            if line_number not in row_lines and not _COMMENT_LINE.fullmatch(line):
                return f"line {line_number} is not a valid MatchEntry"
    return "" if row_lines else "no MatchEntry was found"
