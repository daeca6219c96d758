"""Presents the problems of an instruction set as findings and diagnostics."""

from collections.abc import Iterator

from xref.model.isa import Isa
from xref.model.locations import Diagnostic, Span
from xref.model.problems import Cause, Problem
from xref.model.verdicts import Finding, FindingKind, Severity


def has_stale_tables(isa: Isa) -> bool:
    """Return whether regenerating the tables could help: one of them is stale, empty, truncated or unreadable."""
    if any(problem.cause in (Cause.STALE_TABLE, Cause.DAMAGED_TABLE) for problem in isa.problems):
        return True
    return not isa.missing and any(row.flaw for row in isa.rows)


def iter_findings(isa: Isa) -> Iterator[Finding]:
    """Yield one finding for each problem, with the rows that depend on it."""
    lines_by_problem: dict[Problem, list[int]] = {problem: [] for problem in isa.problems}
    for row in isa.rows:
        if problem := isa.blocker or row.problem:
            lines_by_problem[problem].append(row.line)
    for (cause, subject, span, message), lines in lines_by_problem.items():
        if len(lines) > 1:
            message += f" ({len(lines):,} rows)"
        command = ("origin", subject) if subject else ("validate",)
        yield Finding(Severity.WRONG, FindingKind(cause), subject or isa.target, span, message, command, tuple(lines))


def iter_diagnostics(isa: Isa) -> Iterator[Diagnostic]:
    """Yield an error for each problem, except that partly stale tables get a single warning."""
    differences = [problem for problem in isa.problems if problem.cause is Cause.STALE_TABLE and problem != isa.blocker]
    if differences:
        message = differences[0].message
        if len(differences) > 1:
            message += f" (the first of {len(differences):,} differences; see `xref findings`)"
        yield Diagnostic(differences[0].span, message, "warning")
    for problem in isa.problems:
        if problem.cause is not Cause.STALE_TABLE or problem == isa.blocker:
            yield Diagnostic(problem.span, problem.message)
    if not (isa.rows or isa.blocker):
        yield Diagnostic(Span(isa.path, 1), "no row of a match table was found in this file", "warning")
