"""Generated tables as they were read, before any comparison with the `.td`."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from xref.model.match_table import MatchTable
from xref.model.problems import Problem
from xref.model.sources import MATCH_TABLE_SUFFIX


class Table[Data](NamedTuple):
    """The result of reading one generated table of one target."""

    path: str
    """The path of the file, or the path that it would have if it is absent."""
    data: Data | None
    """None if the file is absent. It may be incomplete if `damage` is set."""
    regeneration_hint: str
    damage: Problem | None = None
    wrapper_damage: Problem | None = None
    """For split output: the truncation of the main file, which only includes the others."""


class ParseResult[Data](NamedTuple):
    data: Data
    error: str = ""
    """The first section that is missing or has an unknown layout, or empty if all were read."""


class TableKey[Data](Protocol):
    """Identifies a table, and the type of its data, to the layers below the table readers. A reader is one."""

    suffix: str

    def read_table(self, text: str, tables: TableSet) -> ParseResult[Data]: ...


@dataclass(frozen=True)
class AsmMatcherTable:
    """The match table, with the sections that only the checks need."""

    match_table: MatchTable
    class_by_register: Mapping[str, str]
    """The smallest match class of each register."""
    predicate_methods: Mapping[str, str]
    """By match class: the method that `validateOperandClass` calls."""
    parser_methods: Mapping[str, str]
    """By match class: the method that `tryCustomParseOperand` calls."""
    operand_parser_masks: Mapping[tuple[str, str, frozenset[str]], int]
    """`OperandMatchTable`. By mnemonic, match class and required predicates: a bit for each operand index."""
    uses_register_numbers: bool
    """Whether `validateOperandClass` indexes a table by register number, as newer releases do."""
    has_header: bool
    """Whether the file has its first section. A truncated file does, and an excerpt of rows does not."""


@dataclass(frozen=True)
class TableSet:
    """The tables of one target."""

    by_suffix: Mapping[str, Table[Any]]

    def get_table[Data](self, key: TableKey[Data]) -> Table[Data]:
        return self.by_suffix[key.suffix]

    @property
    def matcher_table(self) -> Table[AsmMatcherTable]:
        return self.by_suffix[MATCH_TABLE_SUFFIX]

    @property
    def matcher(self) -> AsmMatcherTable:
        """The data of the match table, which every target with a `TableSet` has."""
        assert self.matcher_table.data
        return self.matcher_table.data
