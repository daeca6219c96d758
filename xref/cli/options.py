"""Options that several commands share."""

import logging
from argparse import ArgumentParser, Namespace
from pathlib import Path

from xref.cli.progress import ProgressBar
from xref.indexer import repair
from xref.query.context import QueryContext
from xref.store.index import Index, get_default_directory
from xref.store.snapshot import Snapshot

_logger = logging.getLogger(__name__)


def add_index_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--index", type=Path, default=get_default_directory(), metavar="DIR", help="default: $XREF_INDEX, or ./index"
    )


def format_index_option(args: Namespace) -> list[str]:
    """Return the arguments with which another command uses the same index."""
    return [] if args.index == get_default_directory() else ["--index", str(args.index)]


def add_jsonl_option(parser: ArgumentParser) -> None:
    parser.add_argument("--jsonl", action="store_true", help="print one JSON object a line")


def add_snapshot_options(parser: ArgumentParser) -> None:
    """Add the options of every command that reads a snapshot."""
    add_index_option(parser)
    parser.add_argument("--snapshot", metavar="NAME", help="default: the newest")
    parser.add_argument("--target", metavar="NAME", help="default: the only one")
    add_jsonl_option(parser)


def open_context(args: Namespace, name: str | None = None) -> QueryContext:
    """Open the snapshot `name`, or else the one that `--snapshot` names, or else the newest."""
    index = Index(args.index)
    if not (name := name or args.snapshot):
        name = index.get_newest_snapshot().name
        if len(index.list_names()) > 1:
            _logger.info("using snapshot %s, the newest", name)
    return QueryContext(repair.open_snapshot(index, name, ProgressBar()))


def get_optional_target(snapshot: Snapshot, args: Namespace) -> str | None:
    """Return the target that `--target` names, or None for all targets."""
    return snapshot.resolve_target(args.target) if args.target else None
