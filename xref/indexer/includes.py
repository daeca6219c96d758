"""Follows `include` statements between the `.td` files on disk, to find the roots."""

import os
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

from xref.indexer.paths import filter_descendants, read_discovery_text
from xref.tablegen.lexer import find_includes

_INCLUDABLE_SUFFIXES = (".td", ".inc", ".def", ".gen")
_PROJECTS = ("llvm", "mlir", "clang")

type IncludeClosure = dict[str, Path]
"""From the argument of each `include` that a root reaches to the file."""


class IncludeGraph:
    def __init__(self, input_directories: Sequence[Path], extra_directories: Sequence[Path]) -> None:
        self._input_directories, self._extra_directories = input_directories, extra_directories
        self.read_text = cache(read_discovery_text)
        self._get_includes = cache(lambda path: find_includes(self.read_text(path)))

    def is_in_inputs(self, path: Path) -> bool:
        return any(path.is_relative_to(directory) for directory in self._input_directories)

    def get_include_directories(self, root: Path) -> list[Path]:
        """Return what CMake passes: the directory of `root`, the projects' `include` directories and `lib/Target`."""
        candidates = [parent / suffix for parent in root.parents[:7] for suffix in ("include", "llvm/include")]
        directories = [root.parent, *self._extra_directories]
        directories += [path for path in candidates if self.is_in_inputs(path) and path.is_dir()]
        directories += [path for path in candidates if any((path / project).is_dir() for project in _PROJECTS)]
        if root.parent.parent.name == "Target":
            directories.append(root.parent.parent)
        return list(dict.fromkeys(directories))

    def find_roots(self, paths: Sequence[Path], preferred_roots: Sequence[Path]) -> dict[Path, IncludeClosure]:
        """Return the `paths` that no other root includes. The one that covers `preferred_roots[0]` is first."""
        included_names = {Path(name.replace("\\", "/")).name for path in paths for name in self._get_includes(path)}
        closures: dict[Path, IncludeClosure] = {}
        covered_paths: set[Path] = set()
        for path in dict.fromkeys([*preferred_roots, *sorted(paths, key=lambda path: path.name in included_names)]):
            if path not in covered_paths:
                closures[path] = closure = self._compute_closure(path)
                covered_paths.update(closure.values())
                for included_path in set(closure.values()) - {path}:
                    closures.pop(included_path, None)
        if not preferred_roots:
            return closures
        return dict(sorted(closures.items(), key=lambda item: preferred_roots[0] not in (item[0], *item[1].values())))

    def _compute_closure(self, root: Path) -> IncludeClosure:
        directories, closure, worklist = self.get_include_directories(root), {}, [root]
        allowed_directories = [Path(os.path.realpath(path)) for path in (*directories, *self._input_directories)]
        while worklist:
            current = worklist.pop()
            for name in self._get_includes(current):
                if name not in closure and (
                    path := _resolve_include(name, [*directories, current.parent], allowed_directories)
                ):
                    closure[name] = path
                    worklist.append(path)
        return closure


def _resolve_include(name: str, search_directories: Iterable[Path], allowed_directories: Sequence[Path]) -> Path | None:
    """Return the file that `include "name"` reads, unless it lies outside `allowed_directories`."""
    for directory in search_directories:
        path = Path(os.path.normpath(directory / name.replace("\\", "/").replace("\0", "")))
        if path.suffix.lower() in _INCLUDABLE_SUFFIXES and path.is_file():
            return path if filter_descendants(allowed_directories, [Path(os.path.realpath(path))]) else None
    return None
