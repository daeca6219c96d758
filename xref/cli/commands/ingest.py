import logging
import os
import shlex
import sys
import time
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections import Counter
from pathlib import Path

from xref.cli.options import add_index_option, format_index_option
from xref.cli.output import print_line
from xref.cli.progress import ProgressBar
from xref.indexer.ingest import SAMPLE_NAME, IndexWriter, find_missing_input, open_writer
from xref.indexer.trust import is_program_trusted, trust_program
from xref.model.errors import InputError
from xref.model.symbols import SymbolKind
from xref.store.index import Index
from xref.store.isa import load_report
from xref.store.manifest import IngestRequest
from xref.store.snapshot import Snapshot

_MAX_PRINTED_DIAGNOSTICS = 10
_logger = logging.getLogger(__name__)


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", metavar="PATH", help="directories, files, archives or saved pages; none: rebuild"
    )
    parser.add_argument("--build", metavar="DIR", help="the build directory with the generated tables")
    parser.add_argument("-I", dest="include_dirs", action="append", default=[], metavar="DIR", help="for .td includes")
    parser.add_argument("--target", action="append", default=[], metavar="T", help="default: all that have tables")
    parser.add_argument("--name", metavar="N", help="of the snapshot; default: after the first PATH")
    parser.add_argument("--tblgen", metavar="EXE", help="generates missing or stale tables")
    parser.add_argument(
        "--validate",
        action=BooleanOptionalAction,
        help="encode every row and evaluate every field; default: yes, or as recorded for a rebuild",
    )
    add_index_option(parser)


def run(args: Namespace) -> int:
    if not args.paths and (args.build or args.target or args.tblgen or args.include_dirs):
        raise InputError("--build, --target, --tblgen and -I describe an input, so give its PATH too")
    index = Index(args.index)
    with open_writer(index, ProgressBar()) as writer:
        if args.paths:
            request = _build_request(args)
            if request.tblgen:
                trust_program(index, request)
            _ingest(writer, args.name or writer.choose_name(request), request, args)
        else:
            _rebuild(index, writer, args)
    print_line(f"Next: {shlex.join(['xref', 'serve', *format_index_option(args)])}")
    return 0


def _build_request(args: Namespace) -> IngestRequest:
    def resolve_path(path: str) -> str:
        return os.path.realpath(Path(path).expanduser())

    tblgen = args.tblgen
    if tblgen and Path(tblgen).name != tblgen:
        tblgen = str(Path(tblgen).expanduser().absolute())
    return IngestRequest(
        paths=tuple(map(resolve_path, args.paths)),
        build=resolve_path(args.build) if args.build else None,
        include_dirs=tuple(map(resolve_path, args.include_dirs)),
        targets=tuple(args.target),
        tblgen=tblgen,
        validate=args.validate is not False,
    )


def _rebuild(index: Index, writer: IndexWriter, args: Namespace) -> None:
    """Rebuild the snapshot that `--name` gives, or else the newest snapshot of each set of inputs."""
    for name, error in writer.manifest_errors.items():
        # An unreadable manifest may be the one that supersedes a baseline.
        if args.name in (None, name):
            raise error
    if not writer.snapshots and args.name in (None, SAMPLE_NAME):
        _ingest(writer, SAMPLE_NAME, IngestRequest(validate=args.validate is not False), args)
        return
    if args.name and args.name not in writer.snapshots:
        names = ", ".join(sorted(writer.snapshots)) or "none"
        raise InputError(f"--name: no snapshot {args.name!r} to rebuild (the index has: {names}); give a PATH")
    successors = {} if args.name else writer.find_successors()
    for name in [args.name] if args.name else reversed(writer.snapshots):
        request = writer.snapshots[name].manifest.request
        if args.validate is not None:
            request = request._replace(validate=args.validate)
        if name in successors:
            print_line(f"Snapshot {name} is kept as it is: {successors[name]} is a newer one of the same inputs.")
        elif reason := _find_rebuild_blocker(index, name, request, args):
            _logger.warning("snapshot %s stays as it is, because %s", name, reason)
            writer.repair(name)
        else:
            _ingest(writer, name, request, args)


def _find_rebuild_blocker(index: Index, name: str, request: IngestRequest, args: Namespace) -> str | None:
    if path := find_missing_input(request):
        return f"{path} is gone"
    if not request.tblgen or is_program_trusted(index, request):
        return None
    command = ["xref", "ingest", *request.paths, f"--name={name}", f"--tblgen={request.tblgen}"]
    if request.build:
        command.append(f"--build={request.build}")
    command += [f"-I{directory}" for directory in request.include_dirs]
    command += [f"--target={target}" for target in request.targets]
    command += format_index_option(args)
    return f"it records a program that this user has not run here; if you trust it, run: {shlex.join(command)}"


def _ingest(writer: IndexWriter, name: str, request: IngestRequest, args: Namespace) -> None:
    start_time = time.monotonic()
    snapshot, is_changed = writer.ingest(name, request)
    if is_changed:
        _print_diagnostics(snapshot)
        _print_summary(snapshot, time.monotonic() - start_time)
    else:
        print_line(f"Snapshot {name} is up to date.")
    if not request.validate:
        command = shlex.join(["xref", "ingest", "--name", name, "--validate", *format_index_option(args)])
        print_line(f"  Not validated: --no-validate also applies to later rebuilds. To undo it: {command}")


def _print_diagnostics(snapshot: Snapshot) -> None:
    diagnostics = snapshot.list_diagnostics()
    for diagnostic in diagnostics[:_MAX_PRINTED_DIAGNOSTICS]:
        print_line(str(diagnostic), sys.stderr)
    if (hidden_count := len(diagnostics) - _MAX_PRINTED_DIAGNOSTICS) > 0:
        print_line(f"... and {hidden_count:,} more, at /{snapshot.name}/diagnostics on the site", sys.stderr)


def _print_summary(snapshot: Snapshot, seconds: float) -> None:
    megabytes = sum(file.blob.size for file in snapshot.files.values()) / 1e6
    print_line(f"Snapshot {snapshot.name}: {len(snapshot.files):,} files, {megabytes:,.1f} MB, in {seconds:.1f} s")
    totals = snapshot.crossref.count_symbols()
    symbol_count, def_count = sum(totals.values()), totals.get(SymbolKind.DEF, 0)
    print_line(
        f"  {symbol_count:,} symbols, among them {def_count:,} defs; {len(snapshot.list_diagnostics()):,} diagnostics"
    )
    for target in snapshot.isa_targets:
        report = load_report(snapshot, target)
        counts = Counter(verdict.status for verdict in report.verdicts.values()).most_common()
        verdicts = ", ".join(f"{count:,} {status}" for status, count in counts)
        print_line(f"  {target}: {len(report.verdicts):,} rows ({verdicts}); {len(report.findings):,} findings")
    if snapshot.is_sample:
        print_line("This is the bundled sample. For real LLVM: xref ingest LLVM_PROJECT --build BUILD --target AMDGPU")
