from argparse import ArgumentParser, Namespace

from xref.cli.options import add_snapshot_options, get_optional_target, open_context
from xref.cli.output import print_json, print_line
from xref.query.symbols import SymbolLookup

# A line is printed once for each use on it, so printing a long one whole would take quadratic time.
_MAX_LINE_LENGTH, _EXCERPT_CONTEXT = 4000, 100


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="OWNER::NAME picks one class's field or method")
    add_snapshot_options(parser)


def run(args: Namespace) -> int:
    context = open_context(args)
    symbol = SymbolLookup(context, args.name, get_optional_target(context.snapshot, args))
    for path, line, column, length, role, text in symbol.iter_occurrences():
        start = 0
        if len(text) > _MAX_LINE_LENGTH:
            start = max(column - 1 - _EXCERPT_CONTEXT, 0)
            text = text[start : column - 1 + length + _EXCERPT_CONTEXT]
        if args.jsonl:
            fields = {"path": path, "line": line, "column": column, "role": role, "text": text}
            print_json(fields | {"text_column": start + 1} if start else fields)
        else:
            print_line(f"{path}:{line}:{column}: {role}: {text.strip()}")
    return 0
