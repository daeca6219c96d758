"""Assigns the files of the inputs to targets and roots, and gives each its path in the snapshot."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from xref.indexer.builds import find_build_tables, get_table_target, list_build_tables
from xref.indexer.includes import IncludeGraph
from xref.indexer.paths import filter_descendants, is_target_directory, read_discovery_text
from xref.indexer.walk import InputTree, scan_directory
from xref.model.errors import InputError
from xref.model.locations import Diagnostic, Span
from xref.model.sources import Language, Root
from xref.store.manifest import IngestRequest

_TARGET_DEF = re.compile(r"^[ \t]*def\s+(\w+)\s*:\s*Target\b", re.M)
_CMAKE_ROOT = re.compile(r"LLVM_TARGET_DEFINITIONS\s+\"?([^\s)\"]+)")

type _TablesByTarget = dict[str, dict[str, Path]]
"""By target, and then by path in the snapshot."""


class InputFile(NamedTuple):
    disk_path: Path
    language: Language
    target: str


class InputTarget(NamedTuple):
    name: str
    directory: Path
    main_root: Path
    """The root from which the assembler's tables are generated."""
    include_directories: list[Path]
    has_tables: bool


@dataclass
class InputLayout:
    files: dict[str, InputFile] = field(default_factory=dict)
    roots: list[Root] = field(default_factory=list)
    saved_pages: list[tuple[str, Path]] = field(default_factory=list)
    """The name and path of each text file that may be a saved page."""
    targets: list[InputTarget] = field(default_factory=list)
    """Those that have `.td` files."""
    diagnostics: list[Diagnostic] = field(default_factory=list)


def discover_layout(inputs: Sequence[Path], request: IngestRequest) -> InputLayout:
    return _LayoutBuilder([_scan_input(path) for path in inputs], request).build()


def _scan_input(path: Path) -> InputTree:
    if path.is_dir():
        return scan_directory(path)
    tree = InputTree(path.parent)
    tree.add_file(path)
    return tree


class _LayoutBuilder:
    def __init__(self, trees: Sequence[InputTree], request: IngestRequest) -> None:
        self._trees, self._request, self._layout = trees, request, InputLayout()
        self._tablegen_paths = [path for tree in trees for path in tree.tablegen_paths]
        self._extra_directories = [Path(directory) for directory in request.include_dirs]
        self._includes = IncludeGraph([tree.directory for tree in trees], self._extra_directories)
        self._snapshot_paths: dict[Path, str] = {}
        self._used_snapshot_paths: set[str] = set()

    def build(self) -> InputLayout:
        for tree in self._trees:
            self._layout.diagnostics += tree.diagnostics
            for path in tree.text_paths:
                if len((relative_path := path.relative_to(tree.directory)).parts) <= 2:
                    self._layout.saved_pages.append((relative_path.as_posix(), path))
        directories, tables = self._find_target_directories(), self._find_tables()
        cpp_paths = [path for tree in self._trees for path in tree.cpp_paths]
        for name in self._select_targets(directories, tables):
            if name in directories:
                self._add_target(name, directories[name], has_tables=name in tables)
            for snapshot_path, path in tables.get(name, {}).items():
                self._add_file(path, Language.GENERATED, name, snapshot_path)
            parents = {directories[name]} if name in directories else {path.parent for path in tables[name].values()}
            for path in filter_descendants(parents, cpp_paths):
                self._add_file(path, Language.CPP, name)
        if not self._request.targets:
            self._add_files_without_target(has_targets=bool(directories))
        return self._layout

    def _find_target_directories(self) -> dict[str, Path]:
        """Return those under `lib/Target` or, if there are none, those in which a `.td` defines a Target."""
        directories: dict[str, Path] = {}
        candidates = {path.parent for path in self._tablegen_paths if is_target_directory(path.parent)}
        for directory in sorted(candidates, key=lambda path: (len(path.parts), path)):
            if (first := directories.setdefault(directory.name, directory)) != directory:
                message = f"skipped, since {self._get_snapshot_path(first)} is the target {directory.name}"
                self._layout.diagnostics.append(
                    Diagnostic(Span(self._get_snapshot_path(directory), 1), message, "warning")
                )
        if directories:
            return directories
        for path in self._tablegen_paths:
            if (
                match := _TARGET_DEF.search(self._includes.read_text(path))
            ) and path.parent not in directories.values():
                name = match[1]
                if name not in directories or path.parent.name.casefold() == name.casefold():
                    directories[name] = path.parent
        return directories

    def _find_tables(self) -> _TablesByTarget:
        tables: _TablesByTarget = {}
        nested_tables = []
        source_directories = {path.parent for path in self._tablegen_paths}
        for path in (path for tree in self._trees for path in tree.table_paths):
            if is_target_directory(path.parent) and path.parent not in source_directories:
                nested_tables.append(path)
            elif not self._request.build:
                tables.setdefault(get_table_target(path), {})[self._get_snapshot_path(path)] = path
        build = self._request.build
        for path in list_build_tables(Path(build)) if build else find_build_tables(self._trees, nested_tables):
            name = get_table_target(path)
            tables.setdefault(name, {})[f"gen/lib/Target/{name}/{path.name}"] = path
        return tables

    def _select_targets(self, directories: dict[str, Path], tables: _TablesByTarget) -> list[str]:
        names = {name.casefold(): name for name in sorted({*directories, *tables})}
        for name in self._request.targets:
            if name.casefold() not in names:
                raise InputError(f"the input has no target {name!r}; it has: {', '.join(names.values()) or 'none'}")
        if self._request.targets:
            return list(dict.fromkeys(names[name.casefold()] for name in self._request.targets))
        # A checkout has every target's `.td`, but the user works on those that the build has.
        selected = directories.keys() & tables.keys() or set(directories)
        for name in tables.keys() - directories.keys():
            if not directories or any(map(self._includes.is_in_inputs, tables[name].values())):
                selected.add(name)
        if skipped := sorted(set(names.values()) - selected):
            message = f"skipped {', '.join(skipped)}, for lack of tables or of .td files; name a target to index it"
            self._layout.diagnostics.append(Diagnostic(Span(".", 1), message, "note"))
        return sorted(selected)

    def _add_target(self, name: str, directory: Path, has_tables: bool) -> None:
        paths = filter_descendants([directory], self._tablegen_paths)
        cmake_names = _CMAKE_ROOT.findall(read_discovery_text(directory / "CMakeLists.txt"))
        cmake_roots = [directory / file_name for file_name in cmake_names if directory / file_name in paths]
        defining_paths = (path for path in paths if _TARGET_DEF.search(self._includes.read_text(path)))
        main_root = cmake_roots[0] if cmake_roots else next(defining_paths, paths[0])
        self._add_roots(paths, name, [main_root, *cmake_roots])
        include_directories = self._includes.get_include_directories(main_root)
        self._layout.targets.append(InputTarget(name, directory, main_root, include_directories, has_tables))

    def _add_files_without_target(self, has_targets: bool) -> None:
        """If the inputs have targets, only the files at the top of an input count."""
        tablegen_paths = [
            path
            for tree in self._trees
            for path in tree.tablegen_paths
            if path not in self._snapshot_paths and (path.parent == tree.directory or not has_targets)
        ]
        self._add_roots(tablegen_paths, "", [])
        for tree in self._trees:
            for path in tree.cpp_paths:
                if path not in self._snapshot_paths and path.parent == tree.directory and path.suffix.lower() == ".inc":
                    self._add_file(path, Language.CPP, "")

    def _add_roots(self, paths: Sequence[Path], target: str, preferred_roots: Sequence[Path]) -> None:
        target_paths = set(paths)
        for root, closure in self._includes.find_roots(paths, preferred_roots).items():
            includes = {
                name: self._add_file(path, Language.TABLEGEN, target if path in target_paths else "")
                for name, path in closure.items()
            }
            self._layout.roots.append(Root(self._add_file(root, Language.TABLEGEN, target), target, includes))

    def _add_file(self, disk_path: Path, language: Language, target: str, snapshot_path: str | None = None) -> str:
        snapshot_path = snapshot_path or self._get_snapshot_path(disk_path)
        if existing := self._layout.files.get(snapshot_path):
            language, target = existing.language, target or existing.target
        self._layout.files[snapshot_path] = InputFile(disk_path, language, target)
        return snapshot_path

    def _get_snapshot_path(self, disk_path: Path) -> str:
        """Return a unique path: relative to the input or, outside it, to the directory above `include` or `lib`."""
        if disk_path not in self._snapshot_paths:
            bases = [tree.directory for tree in self._trees if filter_descendants([tree.directory], [disk_path])] or [
                directory.parent
                for directory in disk_path.parents
                if directory.name in ("include", "lib") or directory in self._extra_directories
            ]
            base = bases[0] if bases else disk_path.parent
            while (path := disk_path.relative_to(base).as_posix()) in self._used_snapshot_paths and base != base.parent:
                base = base.parent
            self._snapshot_paths[disk_path] = path
            self._used_snapshot_paths.add(path)
        return self._snapshot_paths[disk_path]
