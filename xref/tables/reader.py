"""The interface that the reader of each generated table implements."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any

from xref.model.tables import ParseResult, Table, TableSet
from xref.tables.checks.context import CheckContext
from xref.tables.checks.results import CheckResult, Impact


class TableReader[Data](ABC):
    """Reads `<Target>Gen<suffix>.inc`. `Data` is stored, so it consists of built-in types and `xref.model` classes."""

    suffix: str
    tblgen_flag: str
    split_suffix: str | None = None
    """The suffix of the file to read instead, in releases that split this output into several files."""
    dependencies: tuple[TableReader[Any], ...] = ()
    """The readers whose tables `read_table` uses."""

    @abstractmethod
    def read_table(self, text: str, tables: TableSet) -> ParseResult[Data]:
        """Parse `text`, which may be truncated and has no trailing whitespace. `tables` has the dependencies."""

    @abstractmethod
    def check_table(self, table: Table[Data], context: CheckContext) -> Iterable[CheckResult]:
        """Compare `table`, which may be absent or damaged, with the `.td`. A FieldError blocks the whole target."""

    def is_required(self, tables: TableSet) -> bool:
        """Return whether the absence of this table counts as damage."""
        return False

    def report_damage(self, table: Table[Data], tables: TableSet) -> Iterable[Impact]:
        """Yield the damage of `table`. Unlike `check_table`, this runs even if the `.td` fails to evaluate."""
        if table.damage:
            yield Impact(table.damage)
