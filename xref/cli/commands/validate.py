import sys
from argparse import ArgumentParser, Namespace
from collections import Counter

from xref.cli.options import open_context
from xref.cli.output import print_json, print_line
from xref.cli.reports import add_report_options, format_finding, load_report, print_input_problems
from xref.model.verdicts import VerdictStatus
from xref.schemas.rows import serialize_row


def add_arguments(parser: ArgumentParser) -> None:
    add_report_options(parser)


def run(args: Namespace) -> int:
    context = open_context(args)
    target = context.snapshot.resolve_target(args.target)
    isa, report = context.get_isa(target), load_report(context, target, args)
    for row in isa.rows:
        verdict = report.verdicts[row.line]
        if args.jsonl:
            print_json(serialize_row(isa, row, verdict))
            continue
        detail = verdict.reason
        if verdict.status is VerdictStatus.OK:
            detail = f"{verdict.encoding_hex}  {verdict.example}  ; {verdict.machine}"
        print_line(f"{isa.path}:{row.line}: {verdict.status}: {row.opcode}: {detail}")
    counts = Counter(verdict.status for verdict in report.verdicts.values())
    summary = ", ".join(f"{count:,} {status}" for status, count in counts.most_common())
    print_line(f"{len(isa.rows):,} rows: {summary}", sys.stderr)
    has_problems = print_input_problems(context, target)
    if not args.baseline:
        return int(has_problems or VerdictStatus.FAULTY in counts)
    printed_kinds: set[str] = {problem.cause for problem in isa.problems}
    for finding in report.findings:
        if finding.kind not in printed_kinds:
            print_line(f"new: {format_finding(finding)}", sys.stderr)
    return int(has_problems or bool(report.findings))
