"""Path helpers for discovering a tree's layout."""

from collections.abc import Iterable
from pathlib import Path


def is_target_directory(directory: Path) -> bool:
    return directory.parent.parts[-2:] == ("lib", "Target")


def filter_descendants(directories: Iterable[Path], paths: Iterable[Path]) -> list[Path]:
    """Return the `paths` below any of `directories`. `is_relative_to` would take seconds over all of LLVM."""
    prefixes = tuple(str(directory / "_")[:-1] for directory in directories)
    return [path for path in paths if str(path).startswith(prefixes)]


def read_discovery_text(path: Path) -> str:
    """Return the text of `path`, or nothing if it is absent. The importer reports a source that is unreadable."""
    try:
        return path.read_text(encoding="utf-8-sig", errors="replace")
    except OSError:
        return ""
