from argparse import ArgumentParser, Namespace

from xref.cli.options import add_index_option, add_jsonl_option, open_context
from xref.cli.output import print_json, print_line
from xref.query.diff import compare_snapshots


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("old", metavar="OLD")
    parser.add_argument("new", metavar="NEW")
    parser.add_argument("--target", metavar="NAME", help="default: the only one that both have")
    add_index_option(parser)
    add_jsonl_option(parser)


def run(args: Namespace) -> int:
    for change in compare_snapshots(open_context(args, args.old), open_context(args, args.new), args.target):
        if args.jsonl:
            print_json({"mnemonic": change.mnemonic, "change": change.kind, "details": change.details})
        else:
            print_line("\n    ".join([f"{change.kind} {change.mnemonic}", *change.details]))
    return 0
