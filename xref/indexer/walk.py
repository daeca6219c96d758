"""Lists the files of an input that may be indexed."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path

from xref.model.locations import Diagnostic, Span
from xref.model.sources import MATCH_TABLE_SUFFIX

TABLE_NAME = re.compile(rf"(\w+?)(?:Gen\w+|(?i:Gen{MATCH_TABLE_SUFFIX}))\.(?i:inc)$")
# Python decodes the bytes of a file name that are not UTF-8 as surrogates.
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_CPP_SUFFIXES = (".cpp", ".cc", ".cxx", ".c", ".h", ".hpp", ".def", ".inc")
_SOURCE_SUFFIXES = (".td", *_CPP_SUFFIXES)
_SKIPPED_NAMES = frozenset({"test", "tests", "unittests", "docs", "CMakeFiles", "node_modules"})


@dataclass
class InputTree:
    directory: Path
    tablegen_paths: list[Path] = field(default_factory=list)
    table_paths: list[Path] = field(default_factory=list)
    cpp_paths: list[Path] = field(default_factory=list)
    text_paths: list[Path] = field(default_factory=list)
    diagnostics: list[Diagnostic] = field(default_factory=list)

    def add_file(self, path: Path) -> None:
        if _SURROGATE.search(str(path)[len(str(self.directory)) :]):
            self.add_warning(path, "the file name is not UTF-8, so the file is skipped; rename it")
        elif path.suffix.lower() == ".td":
            self.tablegen_paths.append(path)
        elif TABLE_NAME.match(path.name):
            self.table_paths.append(path)
        elif path.suffix.lower() in _CPP_SUFFIXES:
            self.cpp_paths.append(path)
        elif path.name != "CMakeLists.txt":
            self.text_paths.append(path)

    def add_warning(self, path: Path, message: str) -> None:
        name = os.fsencode(path.relative_to(self.directory).as_posix()).decode(errors="replace")
        self.diagnostics.append(Diagnostic(Span(name, 1), message, "warning"))


def scan_directory(directory: Path) -> InputTree:
    """Links to directories are not followed, so there are no cycles, and no outside file is published by accident."""
    tree, worklist = InputTree(directory), [directory]
    while worklist:
        current = worklist.pop()
        try:
            entries = sorted(os.scandir(current), key=lambda entry: entry.name)
        except OSError as error:
            tree.add_warning(current, f"the directory cannot be listed: {error.strerror}")
            continue
        for entry in entries:
            if entry.name.startswith(".") or entry.name in _SKIPPED_NAMES:
                continue
            if entry.is_dir(follow_symlinks=False):
                worklist.append(Path(entry.path))
            elif entry.is_symlink():
                _add_link(tree, Path(entry.path))
            elif entry.name.lower().endswith((".txt", *_SOURCE_SUFFIXES)) and entry.is_file():
                tree.add_file(Path(entry.path))
    return tree


def _add_link(tree: InputTree, link: Path) -> None:
    real_path, is_source = Path(os.path.realpath(link)), link.name.lower().endswith(_SOURCE_SUFFIXES)
    if link.name in ("bazel-bin", "bazel-out") and link.parent == tree.directory:
        if link.name == "bazel-bin" or not (link.parent / "bazel-bin").is_dir():
            tree.table_paths += [link / path.relative_to(real_path) for path in scan_directory(real_path).table_paths]
    elif link.name.startswith("bazel-"):
        return
    elif not real_path.exists() or (real_path.is_dir() and link.is_relative_to(real_path)):
        tree.add_warning(link, "this symbolic link is dangling or loops, so it is not followed")
    elif not real_path.is_relative_to(tree.directory):
        if real_path.is_dir() or is_source:
            tree.add_warning(link, "this symbolic link leads out of the input, so it is not followed")
    elif real_path.is_file() and is_source:
        tree.add_file(link)
