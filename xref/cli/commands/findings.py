import shlex
from argparse import ArgumentParser, Namespace

from xref.cli.options import format_index_option, open_context
from xref.cli.output import print_json, print_line
from xref.cli.reports import add_report_options, format_finding, load_report, print_input_problems
from xref.model.verdicts import Finding


def add_arguments(parser: ArgumentParser) -> None:
    add_report_options(parser)


def run(args: Namespace) -> int:
    context = open_context(args)
    target = context.snapshot.resolve_target(args.target)
    findings = load_report(context, target, args).findings
    snapshot_options = ["--snapshot", context.snapshot.name, "--target", target, *format_index_option(args)]
    for finding in findings:
        command = shlex.join(["xref", *finding.reproduce_args, *snapshot_options])
        if args.jsonl:
            print_json(_serialize_finding(finding, command))
        else:
            print_line(f"{format_finding(finding)}\n    {command}")
    has_problems = print_input_problems(context, target)
    return int(bool(args.baseline and (findings or has_problems)))


def _serialize_finding(finding: Finding, command: str) -> dict[str, object]:
    return {
        "kind": finding.kind,
        "subject": finding.subject,
        "path": finding.span.path,
        "line": finding.span.line,
        "message": finding.message,
        "reproduce": command,
        "rank": finding.severity.name.lower(),
        "rows": finding.row_lines,
    }
