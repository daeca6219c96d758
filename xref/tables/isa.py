"""Composes a target's generated tables and its evaluated `.td` into an `Isa`.

1. Report damaged tables.
2. Evaluate the subtargets, the registers, and the instructions that have rows.
3. Link each row to the instruction or alias that it was generated from.
4. Run each reader's `check_table`, and assign the results to the rows that they affect.

A blocking problem ends this early. The parts that exist by then are still returned, for the pages to show.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from xref.model.isa import Isa, Wishes
from xref.model.locations import Span
from xref.model.problems import Cause, Problem
from xref.model.tables import TableSet
from xref.tablegen.record_keeper import RecordKeeper
from xref.tables.checks.context import CheckContext
from xref.tables.checks.linking import link_rows
from xref.tables.checks.results import CheckResult, Impact
from xref.tables.problems import ProblemCollector
from xref.tables.readers import subtarget_info
from xref.tables.records.fields import FieldError, OpcodeFailures, report_field_error
from xref.tables.records.instructions import InstructionReader
from xref.tables.records.operand_classes import find_operand_classes, resolve_method_names
from xref.tables.records.operands import OperandReader
from xref.tables.records.plugin_fields import read_plugin_tables
from xref.tables.records.predicates import read_condition
from xref.tables.records.registers import read_registers
from xref.tables.records.subtargets import read_subtargets
from xref.tables.records.syntaxes import SyntaxReader
from xref.tables.registry import TABLE_READERS


def build_isa(
    target: str, tables: TableSet, records: RecordKeeper | None, required_fields: Wishes, *, is_excerpt: bool = False
) -> Isa:
    """Return the instruction set of `target`. `is_excerpt` is true for a match table from saved pages."""
    matcher = tables.matcher
    builder = _IsaBuilder(target, tables)
    collector = builder.collector
    # An excerpt is incomplete by design. Rows that were copied out of a table are one too.
    is_copied = bool(matcher.match_table.rows) and not (records or matcher.has_header)
    if tables.matcher_table.damage and not (is_excerpt or is_copied):
        collector.add_blocker(tables.matcher_table.damage)
    if records and records.source_loss:
        collector.add_blocker(Problem(Cause.UNREAD_SOURCE, "", records.source_loss.span, records.source_loss.message))
    if records and records.get_all_derived_definitions("Instruction"):
        try:
            builder.add_records(records, required_fields)
        except FieldError as failure:
            collector.add_blocker(report_field_error(records, failure))
    elif matcher.match_table.classes and matcher.match_table.conversions:
        collector.missing_input = f"the .td files of {target} are not in the snapshot"
    else:
        collector.missing_input = "the table is an excerpt: its operand classes and conversions are missing"
    return builder.build_isa()


class _IsaBuilder:
    def __init__(self, target: str, tables: TableSet) -> None:
        self.collector = ProblemCollector(list(tables.matcher.match_table.rows))
        self._tables = tables
        self._isa = Isa(target, tables.matcher_table.path, tables.matcher.match_table)

    def build_isa(self) -> Isa:
        """Return the parts that exist so far, with the collector's rows and problems."""
        match_table = replace(self._isa.match_table, rows=tuple(self.collector.rows))
        return replace(self._isa, match_table=match_table, problem_set=self.collector.build_problem_set())

    def add_records(self, records: RecordKeeper, required_fields: Wishes) -> None:
        """Raise FieldError if a field that every row depends on fails to evaluate."""
        collector = self.collector
        self._add_subtargets(records)
        for reader in TABLE_READERS:
            collector.add_damage(reader.report_damage(self._tables.get_table(reader), self._tables))
        self._isa = replace(self._isa, registers=read_registers(records, self._tables.matcher.class_by_register))
        self._isa = replace(self._isa, tables=read_plugin_tables(records, required_fields))

        operand_reader = OperandReader(self._isa.register_classes)
        opcodes = dict.fromkeys(row.opcode for row in self._isa.rows)
        instruction_reader = InstructionReader(records, operand_reader, required_fields)
        instructions, instruction_failures = instruction_reader.read_instructions(opcodes)
        self._isa = replace(self._isa, instructions=instructions)
        syntaxes, syntax_failures = SyntaxReader(records, self._isa, operand_reader).read_syntaxes()
        operand_classes = find_operand_classes(records)
        classes = resolve_method_names(self._isa.classes, operand_classes)
        self._isa = replace(self._isa, match_table=replace(self._isa.match_table, classes=classes))

        collector.rows, unmatched_syntaxes = link_rows(self._isa, syntaxes)
        if collector.blocker:
            return
        collector.add_evaluation_problems(*_report_failures(records, instruction_failures, syntax_failures))
        if instruction_failures or any(instruction.layout.size for instruction in instructions.values()):
            self._run_checks(CheckContext(self.build_isa(), records, self._tables, operand_classes, unmatched_syntaxes))
        else:
            collector.missing_input = f"{self._isa.target} has no `Inst` bits: its encodings are written in C++"

    def _add_subtargets(self, records: RecordKeeper) -> None:
        subtargets, failures = read_subtargets(records, self._tables.get_table(subtarget_info.READER).data or ())
        self._isa = replace(self._isa, subtargets=subtargets)
        for failure in failures:
            self.collector.add_blocker(report_field_error(records, failure))

    def _run_checks(self, context: CheckContext) -> None:
        results: list[CheckResult] = []
        for reader in TABLE_READERS:
            for result in reader.check_table(self._tables.get_table(reader), context):
                if isinstance(result, Impact) and result.is_blocking:
                    self.collector.add_blocker(result.problem)
                    return
                results.append(result)
        self.collector.add_check_results(context.isa, results)
        self._replace_stale_predicates(context.records, (result for result in results if isinstance(result, Impact)))

    def _replace_stale_predicates(self, records: RecordKeeper, impacts: Iterable[Impact]) -> None:
        """Use the conditions of the `.td`, as plug-ins also test predicates outside any row."""
        predicates = dict(self._isa.predicates)
        for impact in impacts:
            for name in impact.predicates:
                with suppress(FieldError):  # `impact` is then that failure.
                    predicates[name] = read_condition(records.records[name])
        self._isa = replace(self._isa, match_table=replace(self._isa.match_table, predicates=predicates))


def _report_failures(records: RecordKeeper, *failure_lists: OpcodeFailures) -> list[list[tuple[str, Problem]]]:
    """Return each of `failure_lists` with a problem for each failure. Failures at one location share a problem."""
    problems_by_span: dict[Span, Problem] = {}

    def report_failure(failure: FieldError) -> Problem:
        problem = report_field_error(records, failure)
        return problems_by_span.setdefault(problem.span, problem)

    return [[(opcode, report_failure(failure)) for opcode, failure in failures] for failures in failure_lists]
