"""Lists a snapshot's files by directory or by name, and the definitions in one file."""

from posixpath import commonpath, dirname
from typing import NamedTuple

from xref.model.sources import SourceFile
from xref.store.crossref import Definition
from xref.store.snapshot import Snapshot


class DirectoryEntry(NamedTuple):
    name: str
    path: str
    is_directory: bool
    file_count: int
    size: int


def list_directory(snapshot: Snapshot, path: str) -> list[DirectoryEntry]:
    """Return the entries of the directory `path`. A chain of directories with one child each is one entry."""
    prefix = f"{path.strip('/')}/".lstrip("/")
    files_by_child: dict[str, list[SourceFile]] = {}
    for file in snapshot.files.values():
        if file.path.startswith(prefix):
            child_name = file.path.removeprefix(prefix).partition("/")[0]
            files_by_child.setdefault(child_name, []).append(file)
    entries = []
    for child_name, files in files_by_child.items():
        is_directory = files[0].path != prefix + child_name
        name = child_name
        if is_directory:
            name = commonpath({dirname(file.path.removeprefix(prefix)) for file in files})
        size = sum(file.blob.size for file in files)
        entries.append(DirectoryEntry(name, prefix + name, is_directory, len(files), size))
    return sorted(entries, key=lambda entry: (not entry.is_directory, entry.name))


def find_paths(snapshot: Snapshot, words: list[str]) -> list[str]:
    """Return the paths that contain all of the lower-case `words`, the shortest first."""
    return sorted((path for path in snapshot.files if all(word in path.lower() for word in words)), key=len)


def get_outline(snapshot: Snapshot, path: str) -> list[Definition]:
    return snapshot.crossref.get_outline(snapshot.sources.get_file(path).path)
