"""Combines the verdicts and the findings of one target into a report."""

from collections.abc import Iterable

from xref.asm.toolchain import Toolchain
from xref.model.isa import Isa
from xref.model.verdicts import Finding, Report, ValidationResult, Verdict, VerdictStatus
from xref.validation.encoding_findings import (
    iter_collision_findings,
    iter_duplicate_row_findings,
    iter_unassigned_bit_findings,
    iter_unencoded_register_findings,
)
from xref.validation.verdict_findings import iter_dead_row_findings, iter_fault_findings
from xref.validation.verdicts import validate_rows


def build_report(
    toolchain: Toolchain, table_findings: Iterable[Finding], results: Iterable[ValidationResult] | None = None
) -> Report:
    """Return the report for `toolchain.isa`, with its findings ordered by severity.

    `results` has one result for each row, in any order. If it is None, the rows are validated now.
    """
    isa = toolchain.isa
    if results is None:
        results = validate_rows(toolchain, isa.rows)
    results = sorted(results, key=lambda result: result.verdict.line)
    verdicts = {result.verdict.line: result.verdict for result in results}
    if isa.blocker:
        # The remaining checks would run on tables that were read incorrectly.
        return Report(verdicts, sorted(table_findings, key=lambda finding: finding.severity), is_validated=True)
    unchecked_rows = [row for row in isa.rows if verdicts[row.line].status is VerdictStatus.UNCHECKED]
    findings = [
        *table_findings,
        *iter_fault_findings(isa, results),
        *iter_dead_row_findings(isa, verdicts.values()),
        *iter_duplicate_row_findings(isa, unchecked_rows),
        *iter_unencoded_register_findings(isa, unchecked_rows),
        *iter_unassigned_bit_findings(isa),
        *iter_collision_findings(toolchain),
    ]
    findings.sort(key=lambda finding: (finding.severity, -len(finding.row_lines), finding.span))
    return Report(verdicts, findings, is_validated=True)


def build_unvalidated_report(isa: Isa) -> Report:
    reason = "the snapshot was ingested without validation"
    verdicts = {row.line: Verdict(row.line, VerdictStatus.UNCHECKED, reason) for row in isa.rows}
    return Report(verdicts, [], is_validated=False)
