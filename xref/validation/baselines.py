"""Filters a report to the findings that a baseline report does not have."""

from xref.model.isa import Isa
from xref.model.verdicts import Finding, Report


def get_unusable_reason(isa: Isa) -> str:
    """Return why no row of `isa` can be compared with another snapshot's, or ""."""
    if isa.blocker:
        return str(isa.blocker)
    return "" if isa.rows else f"{isa.path} has no rows"


def subtract_baseline(report: Report, isa: Isa, baseline_report: Report, baseline_isa: Isa) -> Report:
    """Return `report` without the findings that `baseline_report` has for the same opcodes."""
    # A problem in the inputs can mask new faults, so it is reported even if the baseline has it too.
    problem_kinds: set[str] = {problem.cause for problem in isa.problems}
    baseline_keys = {key for finding in baseline_report.findings for key in _get_finding_keys(baseline_isa, finding)}
    new_findings = [
        finding
        for finding in report.findings
        if finding.kind in problem_kinds or not baseline_keys.issuperset(_get_finding_keys(isa, finding))
    ]
    return report._replace(findings=new_findings)


def _get_finding_keys(isa: Isa, finding: Finding) -> set[tuple[str, str]]:
    """Return a key for each opcode of `finding`, because line numbers change and a group can gain a row."""
    subjects = [isa.by_line[line].opcode for line in finding.row_lines] or [finding.subject]
    return {(finding.kind, subject) for subject in subjects}
