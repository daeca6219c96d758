"""The snapshots that a server has opened."""

import os
from contextlib import suppress
from pathlib import Path
from threading import Lock, Thread

from xref.indexer import repair
from xref.indexer.fingerprint import get_loaded_fingerprints
from xref.model.errors import InputError, NotFoundError
from xref.query.context import QueryContext
from xref.query.preload import start_preload
from xref.store.index import Index


class SnapshotRegistry:
    """Holds one query context for each snapshot name, and replaces it when a new build is published."""

    def __init__(self, index_directory: Path) -> None:
        self.index = Index(index_directory)
        self._contexts: dict[str, QueryContext] = {}
        self._lock = Lock()
        get_loaded_fingerprints()  # Compute them while the files on disk are still the code that runs.

    def open_context(self, name: str) -> QueryContext:
        snapshot = repair.open_snapshot(self.index, name)
        with self._lock:
            if name not in self._contexts or self._contexts[name].snapshot is not snapshot:
                self._contexts[name] = QueryContext(snapshot)
            return self._contexts[name]

    def list_readable_names(self) -> list[str]:
        """Return the names of the snapshots whose manifest is valid, the newest first."""
        snapshots, _ = self.index.list_snapshots()
        return [snapshot.name for snapshot in snapshots]

    def format_error(self, error: Exception) -> str:
        """Return the message of `error` without the server's path to the index."""
        return str(error).replace(f"{self.index.directory}{os.sep}", "")

    def start_preloading_newest(self) -> None:
        Thread(target=self._preload_newest, daemon=True).start()

    def _preload_newest(self) -> None:
        with suppress(NotFoundError, InputError, OSError):  # A request for the snapshot reports the error.
            if names := self.list_readable_names():
                start_preload(self.open_context(names[0]))
