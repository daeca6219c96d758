"""Reads the conditions that select each hardware mode."""

import re
from collections.abc import Iterable
from typing import override

from xref.model.sources import SUBTARGET_TABLE_SUFFIX
from xref.model.subtargets import Condition
from xref.model.tables import ParseResult, Table, TableSet
from xref.tables.checks.context import CheckContext
from xref.tables.checks.match_classes import compare_hardware_modes
from xref.tables.checks.results import CheckResult, Impact
from xref.tables.conditions import parse_condition
from xref.tables.reader import TableReader
from xref.tables.readers import asm_matcher
from xref.tables.readers.sections import Section

type ModeConditions = tuple[Condition, ...]
"""The condition of each mode after the default one. Older tables name a feature by its flag, as in `+64bit`."""

_GET_MODE_SET = Section("getHwModeSet() const {", "\n}")
_GET_MODE = Section("::getHwMode() const {", "\n}")
_MODE_TEST = re.compile(r"if \((.*)\)\s*(?:Modes \|=|return \d)")


class SubtargetInfoReader(TableReader[ModeConditions]):
    suffix = SUBTARGET_TABLE_SUFFIX
    tblgen_flag = "-gen-subtarget"
    dependencies = (asm_matcher.READER,)

    @override
    def read_table(self, text: str, tables: TableSet) -> ParseResult[ModeConditions]:
        body = _GET_MODE_SET.extract_body(text) or _GET_MODE.extract_body(text)
        conditions = tuple(map(parse_condition, _MODE_TEST.findall(body)))
        is_complete = None not in conditions and len(conditions) == len(re.findall(r"\bif\b", body))
        if not is_complete or (not conditions and self.is_required(tables)):
            return ParseResult((), "`getHwModeSet` cannot be read")
        return ParseResult(conditions)

    @override
    def is_required(self, tables: TableSet) -> bool:
        return any(len(match_class.by_mode) > 1 for match_class in tables.matcher.match_table.classes.values())

    @override
    def check_table(self, table: Table[ModeConditions], context: CheckContext) -> Iterable[CheckResult]:
        if table.damage:
            class_names = [name for name, match_class in context.isa.classes.items() if match_class.by_mode]
            return [Impact(table.damage, classes=class_names)]
        return compare_hardware_modes(context, table)


READER = SubtargetInfoReader()
