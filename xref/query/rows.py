"""Filters and counts the rows of a match table."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import NamedTuple

from xref.asm.toolchain import Toolchain
from xref.model.errors import InputError
from xref.model.isa import Row
from xref.model.verdicts import Report, Verdict, VerdictStatus
from xref.query.context import MAX_CACHED_TARGETS, CacheSpec, QueryContext
from xref.query.features import get_predicate_name, list_cpus
from xref.support.cache import LruCache

FILTER_KEYS = ("mnemonic", "opcode", "class", "feature", "cpu", "converter", "verdict", "family")
_MAX_CACHED_ROW_SETS = 2000

type RowSet = int
"""A bit set: bit `i` stands for `Isa.rows[i]`."""


class ValidatedRow(NamedTuple):
    row: Row
    verdict: Verdict


def get_encoding_family(toolchain: Toolchain, row: Row) -> str:
    instruction = toolchain.isa.instructions.get(row.opcode)
    return toolchain.dialect.family(instruction) if instruction else "unknown"


def find_rows_on_lines(context: QueryContext, path: str, line_numbers: Iterable[int]) -> dict[int, ValidatedRow]:
    """Return the rows at `line_numbers` of the file `path`, if that is a match table."""
    file = context.snapshot.files[path]
    if file.target not in context.snapshot.isa_targets or not file.may_be_match_table:
        return {}
    isa = context.get_isa(file.target)
    if isa.path != path:
        return {}
    verdicts = context.get_report(file.target).verdicts
    return {line: ValidatedRow(isa.by_line[line], verdicts[line]) for line in line_numbers if line in verdicts}


class RowIndex:
    """An inverted index of one target's rows, by each of `FILTER_KEYS`."""

    def __init__(self, toolchain: Toolchain, report: Report) -> None:
        self.isa = isa = toolchain.isa
        self._toolchain = toolchain
        self._verdicts = report.verdicts
        self._postings = {
            "mnemonic": self._build_postings(lambda row: [row.mnemonic]),
            "opcode": self._build_postings(lambda row: [row.opcode]),
            "class": self._build_postings(lambda row: set(row.classes)),
            "feature": self._build_postings(lambda row: {row.features, *isa.feature_sets.get(row.features, ())}),
            "converter": self._build_postings(lambda row: [row.converter]),
            "verdict": self._build_postings(lambda row: [report.verdicts[row.line].status]),
            "family": self._build_postings(lambda row: [get_encoding_family(toolchain, row)]),
        }
        self._row_sets: LruCache[tuple[str, str], RowSet] = LruCache(_MAX_CACHED_ROW_SETS)
        self._row_sets_by_cpu = self._build_cpu_row_sets()

    def select_rows(self, filters: Mapping[str, str]) -> RowSet:
        """Return the rows that match all `filters`. A value may end in `*`, and a CPU may be a generation."""
        selection = (1 << len(self.isa.rows)) - 1
        for key, value in filters.items():
            selection &= self._match_filter(key, value)
        return selection

    def list_rows(self, selection: RowSet, offset: int = 0, limit: int | None = None) -> list[ValidatedRow]:
        digits = f"{selection:b}"[::-1]
        rows: list[Row] = []
        index = -1
        while (limit is None or len(rows) < offset + limit) and (index := digits.find("1", index + 1)) >= 0:
            rows.append(self.isa.rows[index])
        return [ValidatedRow(row, self._verdicts[row.line]) for row in rows[offset:]]

    def count_rows(self, selection: RowSet) -> dict[str, dict[str, int]]:
        """Return the non-zero row counts of `selection` by verdict, by generation and by CPU."""
        generations: dict[str, RowSet] = {}
        for cpu, row_set in self._row_sets_by_cpu.items():
            generation = self._toolchain.dialect.generation(cpu)
            if generation not in self._row_sets_by_cpu:
                generations[generation] = generations.get(generation, 0) | row_set
        verdicts = {str(status): self._get_row_set("verdict", status) for status in VerdictStatus}
        return {
            "verdict": _count_intersections(verdicts, selection),
            "generation": _count_intersections(generations, selection),
            "cpu": _count_intersections(self._row_sets_by_cpu, selection),
        }

    def count_verdicts_by_family(self) -> dict[str, Counter[str]]:
        """Return the verdict counts of each encoding family, the largest family first."""
        postings = self._postings["family"]
        verdicts = {str(status): self._get_row_set("verdict", status) for status in VerdictStatus}
        counts = {}
        for family in sorted(postings, key=lambda family: -len(postings[family])):
            family_rows = self._get_row_set("family", family)
            counts[family] = Counter({status: (family_rows & rows).bit_count() for status, rows in verdicts.items()})
        return counts

    def find_filter(self, name: str) -> dict[str, str]:
        """Return the filter that selects the rows which use the generated name `name`; empty if no row does."""
        candidates = {"class": name, "opcode": name, "converter": name, "feature": get_predicate_name(name)}
        for key, value in candidates.items():
            if value in self._postings[key]:
                return {key: value}
        return {}

    def _build_postings(self, get_values: Callable[[Row], Iterable[str]]) -> dict[str, list[int]]:
        postings: dict[str, list[int]] = {}
        for index, row in enumerate(self.isa.rows):
            for value in get_values(row):
                postings.setdefault(value, []).append(index)
        return postings

    def _build_cpu_row_sets(self) -> dict[str, RowSet]:
        if self.isa.missing or not (cpus := list_cpus(self._toolchain)):
            return {}
        row_sets = dict.fromkeys(cpus, 0)
        for feature_set in self.isa.feature_sets:
            row_set = self._get_row_set("feature", feature_set)
            for machine in self._toolchain.cpus_with(feature_set):
                if machine.cpu:
                    row_sets[machine.cpu] |= row_set
        return row_sets

    def _get_row_set(self, key: str, value: str) -> RowSet:
        if value not in self._postings[key]:
            return 0
        return self._row_sets.get_or_create((key, value), lambda: self._build_row_set(self._postings[key][value]))

    def _build_row_set(self, indexes: Iterable[int]) -> RowSet:
        digits = bytearray(b"0" * (len(self.isa.rows) + 1))
        for index in indexes:
            digits[-1 - index] = ord("1")
        return int(digits, 2)

    def _match_filter(self, key: str, value: str) -> RowSet:
        if key == "cpu":
            return self._match_cpu(value)
        if value.endswith("*"):
            prefix = value[:-1]
            return self._build_row_set(
                index for name, indexes in self._postings[key].items() if name.startswith(prefix) for index in indexes
            )
        return (
            self._get_row_set(key, value)
            or self._get_row_set(key, f"MCK_{value}")
            or self._get_row_set(key, value.removeprefix("Feature_").removesuffix("Bit"))
        )

    def _match_cpu(self, name: str) -> RowSet:
        cpus = [cpu for cpu in self._row_sets_by_cpu if name in (cpu, self._toolchain.dialect.generation(cpu))]
        if not cpus:
            valid_names = ", ".join(self._row_sets_by_cpu) or "none listed"
            raise InputError(f"{self.isa.target} has no CPU {name!r}; it has: {valid_names}")
        selection = 0
        for cpu in cpus:
            selection |= self._row_sets_by_cpu[cpu]
        return selection


def _count_intersections(row_sets: Mapping[str, RowSet], selection: RowSet) -> dict[str, int]:
    return {name: count for name, row_set in row_sets.items() if (count := (row_set & selection).bit_count())}


_ROW_INDEXES = CacheSpec[str, RowIndex](MAX_CACHED_TARGETS)


def get_row_index(context: QueryContext, target: str) -> RowIndex:
    return context.get_cache(_ROW_INDEXES).get_or_create(
        target, lambda: RowIndex(context.get_toolchain(target), context.get_report(target))
    )
