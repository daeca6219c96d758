import logging
from argparse import ArgumentParser, Namespace

from xref.cli.options import add_index_option, add_jsonl_option
from xref.cli.output import print_json, print_line
from xref.store.index import Index

_logger = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--remove", metavar="NAME", help="remove this snapshot; its inputs are not touched")
    add_index_option(parser)
    add_jsonl_option(parser)


def run(args: Namespace) -> int:
    index = Index(args.index)
    if args.remove:
        index.remove_snapshot(args.remove)
    snapshots, errors = index.list_snapshots()
    for error in errors.values():
        _logger.warning("%s", error)
    for snapshot in snapshots:
        created, inputs = snapshot.manifest.created, snapshot.manifest.request.paths
        if args.jsonl:
            print_json(
                {
                    "name": snapshot.name,
                    "created": created,
                    "targets": snapshot.targets,
                    "files": len(snapshot.files),
                    "inputs": inputs,
                }
            )
        else:
            targets, source = ", ".join(snapshot.targets) or "-", ", ".join(inputs) or "the bundled sample"
            print_line(f"{snapshot.name:20} {created[:16].replace('T', ' ')}  {targets}  {source}")
    return 0
