"""The read-only inputs of a check."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from xref.model.isa import Isa
from xref.model.locations import Span
from xref.model.problems import Cause, Problem
from xref.model.tables import Table, TableSet
from xref.tablegen.record_keeper import RecordKeeper
from xref.tablegen.records import Record
from xref.tables.records.syntaxes import Syntax


@dataclass(frozen=True)
class CheckContext:
    isa: Isa
    """With its rows linked to the `.td`, but without the results of any check."""
    records: RecordKeeper
    tables: TableSet
    operand_classes: Mapping[str, Record]
    """The `AsmOperandClass` record of each match class."""
    unmatched_syntaxes: Sequence[Syntax]
    """The syntaxes of the `.td` that have no row."""

    def build_stale_problem(
        self, subject: str, location: Record | Span | None, difference: str, table: Table[Any] | None = None
    ) -> Problem:
        """Return the problem that `table` is stale. Both `table` and `location` default to the match table."""
        table = table or self.tables.matcher_table
        if isinstance(location, Record):
            location = self.records.get_record_span(location)
        message = f"the table is stale: {difference}; {table.regeneration_hint}"
        return Problem(Cause.STALE_TABLE, subject, location or Span(table.path, 1), message)
