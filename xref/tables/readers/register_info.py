"""Reads the register enumeration, which newer match tables index by number."""

import re
from collections.abc import Iterable
from typing import override

from xref.model.tables import ParseResult, Table, TableSet
from xref.tables.checks.context import CheckContext
from xref.tables.checks.results import CheckResult, Impact
from xref.tables.reader import TableReader
from xref.tables.readers.sections import Section

type RegisterNames = tuple[str, ...]
"""By register number. Number 0, `NoRegister`, is an empty string."""

_ENUMERATION = Section("  NoRegister,", "NUM_TARGET_REGS")


class RegisterInfoReader(TableReader[RegisterNames]):
    suffix = "RegisterInfo"
    split_suffix = "RegisterInfoEnums"
    tblgen_flag = "-gen-register-info"

    @override
    def read_table(self, text: str, tables: TableSet) -> ParseResult[RegisterNames]:
        if not (body := _ENUMERATION.extract_body(text)):
            return ParseResult((), "the register enumeration is missing")
        return ParseResult(("", *re.findall(r"\b(\w++) = \d+,", body)))

    @override
    def is_required(self, tables: TableSet) -> bool:
        return tables.matcher.uses_register_numbers

    @override
    def report_damage(self, table: Table[RegisterNames], tables: TableSet) -> Iterable[Impact]:
        if table.damage:
            yield Impact(table.damage, is_blocking=self.is_required(tables))
        if table.wrapper_damage:
            yield Impact(table.wrapper_damage)

    @override
    def check_table(self, table: Table[RegisterNames], context: CheckContext) -> Iterable[CheckResult]:
        """Return nothing: a stale enumeration shows in the match table's register classes, which are compared."""
        return ()


READER = RegisterInfoReader()
