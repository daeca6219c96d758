"""An index directory: named snapshots over one object store.

The directory may hold the user's own files too, so every file that xref creates there has `xref` in its name,
and no other file is ever replaced or removed.
"""

import logging
import os
import re
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from xref.model.errors import InputError, NotFoundError
from xref.store.manifest import Manifest
from xref.store.manifest_schema import decode_manifest, encode_manifest
from xref.store.objects import ObjectStore, sync_file
from xref.store.snapshot import Snapshot

RESERVED_NAMES = ("api", "diff", "static")
"""URL prefixes of the site."""

_CURRENT_SUFFIX, _PREVIOUS_SUFFIX = ".xref.json", ".xref.previous"
_NAME = re.compile(r"[A-Za-z0-9][\w.+-]{0,79}", re.A)
_logger = logging.getLogger(__name__)


class ManifestError(InputError):
    """A manifest exists, but cannot be read or decoded."""


def get_default_directory() -> Path:
    return Path(os.environ.get("XREF_INDEX") or "index")


def check_name(name: str) -> None:
    if not _NAME.fullmatch(name) or name in RESERVED_NAMES:
        raise InputError(
            f"{name!r} is not a valid snapshot name: use up to 80 letters, digits and . _ + -, "
            f"start with a letter or digit, and avoid {', '.join(RESERVED_NAMES)}"
        )


class Index:
    def __init__(self, directory: Path) -> None:
        self.directory = directory.absolute()
        self.objects = ObjectStore(self.directory / "objects")
        self._cache: dict[str, tuple[tuple[int, ...], Snapshot]] = {}
        self._cache_lock = threading.Lock()

    def list_names(self) -> list[str]:
        names = (path.name.removesuffix(_CURRENT_SUFFIX) for path in self.directory.glob(f"*{_CURRENT_SUFFIX}"))
        return sorted(filter(_NAME.fullmatch, names))

    def list_snapshots(self) -> tuple[list[Snapshot], dict[str, ManifestError]]:
        """Return the readable snapshots, newest first, and the error of each other one by name."""
        snapshots, errors = [], {}
        for name in self.list_names():
            try:
                snapshots.append(self.get_snapshot(name))
            except ManifestError as error:
                errors[name] = error
            except NotFoundError:
                continue  # Another process has just removed it.
        return sorted(snapshots, key=lambda snapshot: snapshot.manifest.created, reverse=True), errors

    def get_newest_snapshot(self) -> Snapshot:
        """Raise ManifestError if any manifest is unreadable, since it could be the newest."""
        snapshots, errors = self.list_snapshots()
        for error in errors.values():
            raise error
        if not snapshots:
            raise InputError(f"there is no snapshot in {self.directory}; ingest a tree first")
        return snapshots[0]

    def get_snapshot(self, name: str) -> Snapshot:
        """Return the latest published build of the snapshot `name`."""
        path = self._get_manifest_path(name)
        status = path.lstat()
        version = (status.st_ino, status.st_mtime_ns, status.st_size)
        with self._cache_lock:
            if name not in self._cache or self._cache[name][0] != version:
                self._cache[name] = (version, Snapshot(_read_manifest(name, path), self.objects))
            return self._cache[name][1]

    @contextmanager
    def lock_for_writing(self) -> Iterator[Path]:
        """Take the writer lock and yield a temporary directory. On exit, remove every unreferenced object."""
        from filelock import FileLock, Timeout  # Slow to import, and readers never need it.

        self.objects.directory.mkdir(parents=True, exist_ok=True)
        lock = FileLock(self.directory / ".xref-lock")
        try:
            lock.acquire(blocking=False)
        except Timeout:
            _logger.warning("waiting for another ingest into %s", self.directory)
            lock.acquire()
        temporary_directory = self.directory / ".xref-scratch"
        try:
            for path in self.directory.glob(f"*{_PREVIOUS_SUFFIX}"):
                path.unlink()
            shutil.rmtree(temporary_directory, ignore_errors=True)
            temporary_directory.mkdir()
            yield temporary_directory
        finally:
            shutil.rmtree(temporary_directory, ignore_errors=True)
            self._collect_garbage()
            lock.release()

    def publish(self, manifest: Manifest, temporary_directory: Path) -> None:
        """Replace the manifest by one rename. The replaced build stays until the next write, for its readers."""
        path, temporary_path = self.directory / f"{manifest.name}{_CURRENT_SUFFIX}", temporary_directory / "manifest"
        temporary_path.write_bytes(encode_manifest(manifest))
        sync_file(temporary_path)
        self.objects.sync_sources()
        if path.exists():
            previous_path = shutil.copyfile(path, temporary_directory / "previous")
            previous_path.replace(self.directory / f"{manifest.name}{_PREVIOUS_SUFFIX}")
        temporary_path.replace(path)

    def remove_snapshot(self, name: str) -> None:
        path = self._get_manifest_path(name)
        with self.lock_for_writing():
            path.unlink()

    def _get_manifest_path(self, name: str) -> Path:
        path = self.directory / f"{name}{_CURRENT_SUFFIX}"
        if not (_NAME.fullmatch(name) and path.exists(follow_symlinks=False)):
            raise NotFoundError(f"there is no snapshot {name!r}", self.list_names())
        return path

    def _collect_garbage(self) -> None:
        paths = [*self.directory.glob(f"*{_CURRENT_SUFFIX}"), *self.directory.glob(f"*{_PREVIOUS_SUFFIX}")]
        try:
            live_blobs = {blob for path in paths for blob in _read_manifest(path.name, path).blobs}
        except ManifestError:
            return  # The manifest may yet be restored, so its objects must stay.
        self.objects.remove_all_except(live_blobs)


def _read_manifest(name: str, path: Path) -> Manifest:
    try:
        return decode_manifest(name, path.read_bytes())
    except OSError as error:
        raise ManifestError(f"{path} cannot be read: {error.strerror}") from error
    except (ValueError, RecursionError) as error:
        raise ManifestError(
            f"{path} is damaged ({error}); ingest its inputs again under the same name, or remove the snapshot"
        ) from error
