"""Finds the build directory of a checkout, and the generated tables in it."""

import os
import re
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from xref.indexer.paths import is_target_directory, read_discovery_text
from xref.indexer.walk import TABLE_NAME, InputTree, scan_directory
from xref.model.errors import AmbiguousBuildError, InputError
from xref.model.sources import MATCH_TABLE_SUFFIX


def get_table_target(table_path: Path) -> str:
    if table_path.parent.parent.name in ("Target", "arch"):
        return table_path.parent.name
    match = TABLE_NAME.match(table_path.name)
    assert match
    return match[1]


def list_build_tables(build_directory: Path) -> list[Path]:
    """Return the tables in a directory that the user named."""
    if paths := _glob_tables(build_directory) or scan_directory(build_directory).table_paths:
        return paths
    raise InputError(f"{build_directory} holds no generated tables such as lib/Target/T/TGen{MATCH_TABLE_SUFFIX}.inc")


def find_build_tables(trees: Sequence[InputTree], nested_tables: Iterable[Path]) -> list[Path]:
    """Return the tables of the only build directory: that of `nested_tables`, or else one beside the checkout."""
    builds: dict[Path, list[Path]] = {}
    for path in nested_tables:
        builds.setdefault(path.parents[3], []).append(path)
    if not builds:
        directories = (directory for tree in trees for directory in _iter_adjacent_builds(tree))
        builds = {directory: paths for directory in directories if (paths := _glob_tables(directory))}
    if len(builds) > 1:
        raise AmbiguousBuildError([str(directory) for directory in builds])
    return next(iter(builds.values()), [])


def _glob_tables(build_directory: Path) -> list[Path]:
    return sorted(path for path in build_directory.glob("lib/Target/*/*") if TABLE_NAME.match(path.name))


def _iter_adjacent_builds(tree: InputTree) -> Iterator[Path]:
    """Yield the nearby directories that CMake configured from the checkout, or that are just called `build`."""
    for checkout in {path.parents[3] for path in tree.tablegen_paths if is_target_directory(path.parent)}:
        for ancestor in [checkout, *checkout.parents][:3]:
            for directory in sorted(ancestor.glob("*build*")):
                if source_paths := _read_source_paths(directory):
                    if any(Path(os.path.realpath(path)).is_relative_to(checkout) for path in source_paths):
                        yield directory
                elif directory.name == "build" and ancestor != ancestor.parent:
                    yield directory


def _read_source_paths(build_directory: Path) -> list[str]:
    """Return the source paths that CMake has recorded in `build_directory`."""
    cache_text = read_discovery_text(build_directory / "CMakeCache.txt")
    if not (paths := re.findall(r"^CMAKE_HOME_DIRECTORY:INTERNAL=(.*)", cache_text, re.M)):
        commands_text = read_discovery_text(build_directory / "tablegen_compile_commands.yml")
        paths = re.findall(r'filepath:\s*"?([^"\n]+)', commands_text)
    return [path.strip().replace("\\", "/") for path in paths]
