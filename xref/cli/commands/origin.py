from argparse import ArgumentParser, Namespace

from xref.cli.options import add_snapshot_options, get_optional_target, open_context
from xref.cli.output import print_json, print_trace
from xref.query.origin import trace_origin


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="a generated name, a record or a mnemonic")
    add_snapshot_options(parser)


def run(args: Namespace) -> int:
    context = open_context(args)
    steps = trace_origin(context, args.name, get_optional_target(context.snapshot, args))
    if args.jsonl:
        for step in steps:
            print_json({"path": step.span.path, "line": step.span.line, "what": step.description, "depth": step.depth})
    else:
        print_trace(steps)
    return 0
