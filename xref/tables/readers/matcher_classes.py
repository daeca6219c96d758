"""Reads `MatchClassKind`, the subclass relation, and the class of each register."""

import re
from collections.abc import Sequence
from itertools import batched

from xref.model.match_table import ClassKind, MatchClass, MatchTable
from xref.tables.readers.sections import Section

MATCH_CLASS_KIND = Section("enum MatchClassKind", "};")
IS_SUBCLASS = Section("bool isSubclass(", "\n}\n")
VALIDATE_OPERAND_CLASS = Section("unsigned validateOperandClass(", "\n}\n")
REGISTER_TABLE = Section("NUM_TARGET_REGS] = {", "}")
_CLASSES_BY_MODE = Section("RegClassByHwModeMatchTable[", "};")
_ENUMERATOR = re.compile(r"^ +(\w+)(?: = \d+)?,(?: // (.*))?$", re.M)
_EMPTY_SUBCLASS_RELATION = re.compile(
    r"\{\s*if \(A == B\)\s*return true;\s*return false;$|Table\[\] = \{(?:\s*\{0, 0, 0\},)+\s*\};"
)


def read_classes(text: str) -> dict[str, MatchClass]:
    enumerators = _ENUMERATOR.findall(MATCH_CLASS_KIND.extract_body(text))
    subclass_body = IS_SUBCLASS.extract_body(text)
    if "} Table[] = {" in subclass_body:
        superclasses_by_name = _parse_subclass_bit_table(subclass_body, [name for name, _ in enumerators])
    else:
        superclasses_by_name = _parse_subclass_switch(subclass_body)
    # The table has a row for each mode, and a column for each class that depends on the mode.
    mode_rows = re.findall(r"\{ //.*\n([^}]*)", _CLASSES_BY_MODE.extract_body(text))
    mode_columns = zip(*(re.findall(r"^[ \t]*(\w+),", mode_row, re.M) for mode_row in mode_rows), strict=False)
    classes = {}
    for name, comment in enumerators:
        label = comment.partition("'")[2][:-1]
        superclasses = frozenset({name, *superclasses_by_name.get(name, ())})
        if comment.startswith("'"):
            classes[name] = MatchClass(name, ClassKind.TOKEN, (label,), superclasses)
        elif comment.endswith("by hwmode"):
            record_name = name.removeprefix("MCK_RegByHwMode_")
            classes[name] = MatchClass(name, ClassKind.BY_MODE, (record_name,), superclasses, next(mode_columns, ()))
        elif "register class" in comment:
            classes[name] = MatchClass(name, ClassKind.REGISTER, tuple(filter(None, label.split(","))), superclasses)
        elif name.startswith("MCK_"):
            classes[name] = MatchClass(name, ClassKind.USER, (label,), superclasses)
    return classes


def _parse_subclass_switch(body: str) -> dict[str, list[str]]:
    """Return the superclasses of each class, from a switch on `A` whose cases test `B`."""
    _, *cases = re.split(r"^  case (\w+):$", body, flags=re.M)
    return {name: re.findall(r"(?:case |B == )(\w+)", code) for name, code in batched(cases, 2, strict=True)}


def _parse_subclass_bit_table(body: str, class_names: Sequence[str]) -> dict[str, list[str]]:
    """Return the superclasses of each class. Its entry says that bit `offset + i` stands for class `start + i`."""
    data = bytes(int(byte, 16) for byte in re.findall(r"0x(\w\w?),", body))
    superclasses = {}
    for name, entry in zip(class_names, re.findall(r"\{(\d+), (\d+), (\d+)\}", body), strict=False):
        offset, start, length = map(int, entry)
        bits = int.from_bytes(data[offset // 8 : (offset + length) // 8 + 1], "little") >> offset % 8
        candidates = zip(class_names[start : start + length], reversed(f"{bits:b}"), strict=False)
        superclasses[name] = [candidate for candidate, bit in candidates if bit == "1"]
    return superclasses


def read_register_classes(
    validator_body: str, register_names: Sequence[str], match_table: MatchTable
) -> dict[str, str]:
    """Return the smallest class of each register, from a switch on its name or from a table indexed by its number."""
    entries = re.findall(r"case \w+::(\w+): OpKind = (MCK_\w+);", validator_body)
    entries += zip(register_names, re.findall(r"\w+", REGISTER_TABLE.extract_body(validator_body)), strict=False)
    return {register: class_name for register, class_name in entries if class_name in match_table.classes}


def find_layout_error(text: str, match_table: MatchTable) -> str:
    classes = match_table.classes.values()
    if not classes:
        return "`MatchClassKind` cannot be read"
    has_superclasses = any(len(match_class.supers) > 1 for match_class in classes)
    if not (has_superclasses or _EMPTY_SUBCLASS_RELATION.search(IS_SUBCLASS.extract_body(text))):
        return "`isSubclass` cannot be read"
    has_registers = any(match_class.kind is ClassKind.REGISTER for match_class in classes)
    if has_registers and not ("OpKind = MCK_" in text or REGISTER_TABLE.start_marker in text):
        return "the register classes in `validateOperandClass` cannot be read"
    for match_class in classes:
        if match_class.kind is ClassKind.BY_MODE and not match_class.by_mode:
            return f"`RegClassByHwModeMatchTable` has no entry for {match_class.name}"
    return ""
