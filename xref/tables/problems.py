"""Assigns each problem to the rows, mnemonics and registers that depend on it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from xref.model.isa import Isa
from xref.model.match_table import Row
from xref.model.problems import Problem, ProblemSet
from xref.tables.checks.results import (
    CheckResult,
    Impact,
    MissingRow,
    RowInconsistency,
    SkippedCheck,
    StaleRow,
    UnverifiedBaseBits,
)


@dataclass
class ProblemCollector:
    """Accumulates a `ProblemSet`, and a copy of the rows with their problems. The first problem of a row wins."""

    rows: list[Row]
    blocker: Problem | None = None
    missing_input: str = ""
    _problems: list[Problem] = field(default_factory=list)
    _blocked_mnemonics: dict[str, Problem] = field(default_factory=dict)
    _blocked_registers: dict[str, Problem] = field(default_factory=dict)
    _unread_syntax: Problem | None = None
    _emitter_problem: Problem | None = None
    _skipped_checks: list[str] = field(default_factory=list)

    def build_problem_set(self) -> ProblemSet:
        return ProblemSet(
            tuple(self._problems),
            self.blocker,
            dict(self._blocked_mnemonics),
            dict(self._blocked_registers),
            self._unread_syntax,
            self._emitter_problem,
            tuple(self._skipped_checks),
            self.missing_input,
        )

    def add_blocker(self, problem: Problem) -> None:
        """Record a `problem` that every row depends on. Only the first is recorded, as it may cause the others."""
        if not self.blocker:
            self.blocker = problem
            self._problems.insert(0, problem)

    def add_damage(self, impacts: Iterable[Impact]) -> None:
        for impact in impacts:
            if impact.is_blocking:
                self.add_blocker(impact.problem)
            else:
                self._problems.append(impact.problem)

    def add_evaluation_problems(
        self, instruction_problems: Sequence[tuple[str, Problem]], syntax_problems: Sequence[tuple[str, Problem]]
    ) -> None:
        """Record failed fields, each with its opcode. That is "" for an alias whose `ResultInst` failed."""
        self._problems += dict.fromkeys(problem for _, problem in (*instruction_problems, *syntax_problems))
        by_instruction = dict(instruction_problems)
        by_syntax = dict(syntax_problems)
        self._unread_syntax = next(iter(by_syntax.values()), None)
        for index, row in enumerate(self.rows):
            problem = by_instruction.get(row.opcode)
            # A row whose record failed has matched no syntax, which does not mean that the table is stale.
            if row.flaw and (syntax_problem := by_syntax.get(row.opcode) or by_syntax.get("")):
                problem = problem or syntax_problem
                self._blocked_mnemonics.setdefault(row.mnemonic, problem)
            if problem:
                self.rows[index] = row._replace(problem=problem, flaw="")

    def add_check_results(self, isa: Isa, results: Sequence[CheckResult]) -> None:
        """Apply `results` by type: a changed definition explains the rows that use it, so impacts come first."""
        self._add_impacts(isa, _filter_by_type(results, Impact))
        self._add_stale_rows(_filter_by_type(results, StaleRow))
        for mnemonic, problem in _filter_by_type(results, MissingRow):
            if mnemonic not in self._blocked_mnemonics:
                self._blocked_mnemonics[mnemonic] = problem
                self._problems.append(problem)
        self._propagate_through_plugin_tables(isa)
        self._add_inconsistencies(_filter_by_type(results, RowInconsistency))
        for (problem,) in _filter_by_type(results, UnverifiedBaseBits):
            self._emitter_problem = problem
            self._problems.append(problem)
        self._skipped_checks += [result.message for result in _filter_by_type(results, SkippedCheck)]

    def _add_impacts(self, isa: Isa, impacts: Iterable[Impact]) -> None:
        by_class: dict[str, Problem] = {}
        by_predicate: dict[str, Problem] = {}
        by_mnemonic: dict[str, Problem] = {}
        # One failing line may be reached through several records, and is still one problem.
        unique_problems = {(problem.span, problem.message): problem for problem in self._problems}
        for impact in impacts:
            problem = unique_problems.setdefault((impact.problem.span, impact.problem.message), impact.problem)
            for problems_by_name, names in (
                (by_class, impact.classes),
                (by_predicate, impact.predicates),
                (by_mnemonic, impact.mnemonics),
                (self._blocked_registers, impact.registers),
            ):
                for name in names:
                    problems_by_name.setdefault(name, problem)
        self._problems = list(unique_problems.values())
        if by_class or by_predicate or by_mnemonic:
            self._block_dependents(isa, by_class, by_predicate, by_mnemonic)

    def _block_dependents(
        self,
        isa: Isa,
        by_class: Mapping[str, Problem],
        by_predicate: Mapping[str, Problem],
        by_mnemonic: Mapping[str, Problem],
    ) -> None:
        for (_, mnemonic), aliases in isa.aliases.items():
            if problem := _find_problem(by_predicate, (name for predicates, _ in aliases for name in predicates)):
                self._blocked_mnemonics.setdefault(mnemonic, problem)
        self._blocked_mnemonics |= by_mnemonic

        @cache
        def find_class_problem(name: str) -> Problem | None:
            classes_by_mode = isa.classes[name].by_mode if name in isa.classes else ()
            return _find_problem(by_class, (name, *classes_by_mode))

        def iter_row_problems(row: Row) -> Iterator[Problem | None]:
            yield from map(find_class_problem, row.classes)
            if instruction := isa.instructions.get(row.opcode):
                for operand in instruction.layout.operands:
                    yield find_class_problem(operand.type.register_class)
            yield _find_problem(by_predicate, isa.feature_sets.get(row.features, ()))
            yield by_mnemonic.get(row.mnemonic)

        for index, row in enumerate(self.rows):
            if problem := next(filter(None, iter_row_problems(row)), None):
                self._blocked_mnemonics.setdefault(row.mnemonic, problem)
                self.rows[index] = row._replace(problem=row.problem or problem)

    def _add_stale_rows(self, stale_rows: Iterable[StaleRow]) -> None:
        """Record one problem for each opcode."""
        by_line = {stale_row.line: stale_row for stale_row in stale_rows}
        by_opcode: dict[str, Problem] = {}
        for index, row in enumerate(self.rows):
            if stale_row := by_line.get(row.line):
                problem = row.problem
                if not problem:
                    problem = by_opcode.setdefault(row.opcode, stale_row.problem)
                    self._blocked_mnemonics.setdefault(row.mnemonic, problem)
                self.rows[index] = row._replace(flaw=stale_row.inconsistency, problem=problem)
        self._problems += by_opcode.values()

    def _add_inconsistencies(self, inconsistencies: Sequence[RowInconsistency]) -> None:
        first_messages = dict(reversed(inconsistencies))
        for index, row in enumerate(self.rows):
            if row.line in first_messages and not row.flaw:
                self.rows[index] = row._replace(flaw=first_messages[row.line])

    def _propagate_through_plugin_tables(self, isa: Isa) -> None:
        """Share a problem between instructions of which one may replace the other, as in a `CompressPat`."""
        by_opcode = {row.opcode: row.problem for row in self.rows if row.problem}
        if not by_opcode:
            return
        inherited_problems: dict[str, Problem] = {}
        for table in isa.tables.values():
            for entry in table.values():
                dag_operators = [value[0] for value in entry.values() if isinstance(value, tuple) and value]
                if problem := _find_problem(by_opcode, dag_operators):
                    inherited_problems |= dict.fromkeys(dag_operators, problem)
        self.rows = [row._replace(problem=row.problem or inherited_problems.get(row.opcode)) for row in self.rows]


def _filter_by_type[Result](results: Iterable[CheckResult], result_type: type[Result]) -> list[Result]:
    return [result for result in results if isinstance(result, result_type)]


def _find_problem(problems_by_name: Mapping[str, Problem], names: Iterable[str]) -> Problem | None:
    return next((problems_by_name[name] for name in names if name in problems_by_name), None)
