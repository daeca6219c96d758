"""The options and output that `validate` and `findings` share."""

import shutil
import sys
from argparse import ArgumentParser, Namespace

from xref.cli.options import add_snapshot_options, open_context
from xref.cli.output import print_line
from xref.model.errors import InputError
from xref.model.verdicts import Finding, Report
from xref.query import reports
from xref.query.context import QueryContext

_MAX_PRINTED_ERRORS = 5


def add_report_options(parser: ArgumentParser) -> None:
    parser.add_argument("--llvm-mc", metavar="EXE", help="also compare every example with this assembler")
    parser.add_argument(
        "--baseline",
        metavar="SNAPSHOT",
        help="fail on findings that this snapshot does not have, and on no others",
    )
    add_snapshot_options(parser)


def load_report(context: QueryContext, target: str, args: Namespace) -> Report:
    if args.llvm_mc and not shutil.which(args.llvm_mc):
        raise InputError(f"--llvm-mc: executable not found: {args.llvm_mc!r}")
    baseline = open_context(args, args.baseline) if args.baseline else None
    return reports.get_full_report(context, target, args.llvm_mc, baseline)


def print_input_problems(context: QueryContext, target: str) -> bool:
    """Print what limited the validation of `target` to stderr. Return whether a gate must fail because of it."""
    isa = context.get_isa(target)
    for skipped_check in isa.skipped_checks:
        print(f"note: {skipped_check}", file=sys.stderr)
    if isa.missing and not isa.blocker:
        print(f"note: no row was encoded or compared with the .td: {isa.missing}", file=sys.stderr)
    errors = [str(problem) for problem in isa.problems]
    reported_spans = {problem.span for problem in isa.problems}
    for span, message, *_ in reports.find_tablegen_errors(context, target):
        if span not in reported_spans:
            errors.append(f"{span.path}:{span.line}: {message}")
    if not (errors or isa.rows):
        errors.append(f"{isa.path} has no rows")
    for error in errors[:_MAX_PRINTED_ERRORS]:
        print_line(f"error: {error}", sys.stderr)
    if len(errors) > _MAX_PRINTED_ERRORS:
        print(
            f"... and {len(errors) - _MAX_PRINTED_ERRORS:,} more, among the findings and diagnostics", file=sys.stderr
        )
    return bool(errors)


def format_finding(finding: Finding) -> str:
    severity, kind, subject, span, message, *_ = finding
    return f"{span.path}:{span.line}: {severity.name.lower()}: {kind}: {subject}: {message}"
