"""Filters the stored findings of a target."""

from collections import Counter

from xref.model.verdicts import Finding
from xref.query.context import QueryContext
from xref.query.rows import get_row_index


def filter_findings(context: QueryContext, target: str, kind: str | None, family: str | None) -> list[Finding]:
    """Return the findings of `kind` that concern a row of the encoding family `family`. None matches any."""
    findings = [finding for finding in context.get_report(target).findings if kind in (None, finding.kind)]
    if not family:
        return findings
    row_index = get_row_index(context, target)
    family_lines = {row.line for row, _ in row_index.list_rows(row_index.select_rows({"family": family}))}
    return [finding for finding in findings if not family_lines.isdisjoint(finding.row_lines)]


def count_findings_by_kind(context: QueryContext, target: str) -> Counter[str]:
    return Counter(finding.kind for finding in context.get_report(target).findings)
