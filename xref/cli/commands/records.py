import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from xref.cli.output import print_line
from xref.model.locations import Diagnostic
from xref.model.text import decode_text
from xref.tablegen.record_keeper import RecordKeeper
from xref.tablegen.resolver import Resolver


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("root", type=Path, metavar="ROOT.td")
    parser.add_argument("-I", dest="include_dirs", action="append", default=[], type=Path, metavar="DIR")
    parser.add_argument("-D", dest="defines", action="append", default=[], metavar="NAME")
    parser.add_argument("--fields", default="", metavar="A,B", help="evaluate only these fields")


def run(args: Namespace) -> int:
    def resolve_include(name: str) -> str | None:
        paths = (directory / name.replace("\\", "/") for directory in (Path(), *args.include_dirs, args.root.parent))
        return next((str(path) for path in paths if path.is_file()), None)

    field_names = [name.strip() for name in args.fields.split(",") if name.strip()]
    keeper = RecordKeeper(str(args.root), _read_source, resolve_include, args.defines)
    print("------------- Defs -----------------")
    sys.stdout.writelines(f"def {text}" for text in keeper.format_records(field_names))
    if not field_names:
        keeper.check_fields()
        Resolver(keeper, keeper.stream.files).resolve()
    for diagnostic in keeper.diagnostics:
        print_line(_format_with_caret(diagnostic, keeper), sys.stderr)
    return 2 if keeper.has_errors else 0


def _read_source(path: str) -> str:
    return decode_text(Path(path).read_bytes(), path)


def _format_with_caret(diagnostic: Diagnostic, keeper: RecordKeeper) -> str:
    path, line, column, _ = diagnostic.span
    start = max(column - 120, 0)
    text = keeper.stream.files[path].lines[line - 1][start : start + 240].replace("\t", " ")
    return f"{diagnostic}\n{text}\n{'^':>{column - start}}"
