"""The findings of a target, and its verdicts by encoding family."""

import shlex
from typing import NamedTuple

from flask import Response, request

from xref.model.locations import Span
from xref.model.verdicts import Finding, VerdictStatus
from xref.query.findings import count_findings_by_kind, filter_findings
from xref.query.rows import get_row_index
from xref.schemas import responses
from xref.web.blueprint import get_context, get_snapshot, require_target, site
from xref.web.parameters import get_pagination
from xref.web.rendering import render_page

_PAGE_SIZE = 50
_MAX_ROW_LINES = 5


class _FindingSummary(NamedTuple):
    severity: str
    kind: str
    subject: str
    span: Span
    message: str
    reproduce_command: str
    row_lines: tuple[int, ...]
    row_count: int


@site.get("/<snapshot>/findings")
def show_findings() -> Response:
    context, target = get_context(), require_target()
    isa = context.get_isa(target)
    findings = filter_findings(context, target, request.args.get("kind"), request.args.get("family"))
    paging = get_pagination(len(findings), _PAGE_SIZE)
    return render_page(
        "findings.html",
        responses.FindingsResponse,
        target=target,
        table_path=isa.path,
        unchecked_reason=isa.missing,
        skipped_checks=isa.skipped_checks,
        is_validated=context.get_report(target).is_validated,
        counts_by_family=get_row_index(context, target).count_verdicts_by_family(),
        counts_by_kind=count_findings_by_kind(context, target),
        findings=[_summarize_finding(finding) for finding in paging.slice_items(findings)],
        paging=paging,
        statuses=list(VerdictStatus),
    )


def _summarize_finding(finding: Finding) -> _FindingSummary:
    return _FindingSummary(
        severity=finding.severity.name.lower(),
        kind=finding.kind,
        subject=finding.subject,
        span=finding.span,
        message=finding.message,
        reproduce_command=shlex.join(["xref", *finding.reproduce_args, "--snapshot", get_snapshot().name]),
        row_lines=finding.row_lines[:_MAX_ROW_LINES],
        row_count=len(finding.row_lines),
    )
