"""Content-addressed files, shared by all snapshots of an index."""

import hashlib
import os
import re
import threading
from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from xref.model.sources import Blob, SourceFile

_OBJECT_NAME = re.compile(r"[0-9a-f]{64}\.xref")
# Every object gets this mtime, so a later write is detected without reading the file.
_FIXED_MTIME = 1_000_000_000


class ObjectStore:
    def __init__(self, directory: Path) -> None:
        self.directory = directory
        self._unsynced_paths: list[Path] = []

    def get_path(self, blob: Blob) -> Path:
        return self.directory / f"{blob.digest}.xref"

    def get_version(self) -> int:
        """Return a number that changes when an object is added or removed."""
        try:
            return self.directory.stat().st_ctime_ns
        except FileNotFoundError:
            return 0

    def is_intact(self, blob: Blob) -> bool:
        path = self.get_path(blob)
        try:
            status = path.stat()
        except FileNotFoundError:
            return False
        return status.st_size == blob.size and (status.st_mtime == _FIXED_MTIME or _hash_file(path) == blob)

    def add_source(self, data: bytes, temporary_directory: Path) -> Blob:
        blob = Blob(hashlib.sha256(data).hexdigest(), len(data))
        if not self.is_intact(blob):
            temporary_path = temporary_directory / f"object-{threading.get_ident()}"
            temporary_path.write_bytes(data)
            self._move_into_store(temporary_path, blob)
            self._unsynced_paths.append(self.get_path(blob))
        return blob

    def sync_sources(self) -> None:
        """Flush the files that `add_source` has written to disk. Unlike artifacts, they cannot be rebuilt."""
        while self._unsynced_paths:
            sync_file(self._unsynced_paths.pop())

    def add_artifact(self, temporary_path: Path) -> Blob:
        blob = _hash_file(temporary_path)
        if not self.is_intact(blob):  # Windows cannot replace a file that a reader has mapped.
            self._move_into_store(temporary_path, blob)
        return blob

    def remove_all_except(self, live_blobs: Collection[Blob]) -> None:
        live_names = {self.get_path(blob).name for blob in live_blobs}
        for path in self.directory.iterdir():
            if path.name not in live_names and _OBJECT_NAME.fullmatch(path.name):
                with suppress(PermissionError):  # Windows cannot remove a mapped file; a later writer will.
                    path.unlink()

    def _move_into_store(self, temporary_path: Path, blob: Blob) -> None:
        os.utime(temporary_path, (_FIXED_MTIME, _FIXED_MTIME))
        temporary_path.replace(self.get_path(blob))


class SourceSet(NamedTuple):
    """The stored sources that one task may read."""

    object_directory: Path
    files: Mapping[str, SourceFile]

    def read_bytes(self, path: str) -> bytes:
        return ObjectStore(self.object_directory).get_path(self.files[path].blob).read_bytes()

    def read_text(self, path: str) -> str:
        return self.read_bytes(path).decode()


def sync_file(path: Path) -> None:
    with path.open("r+b") as file:  # Windows needs a writable handle.
        os.fsync(file.fileno())


def _hash_file(path: Path) -> Blob:
    with path.open("rb") as file:
        return Blob(hashlib.file_digest(file, "sha256").hexdigest(), file.tell())
