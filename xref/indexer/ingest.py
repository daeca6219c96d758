"""Builds snapshots from their inputs."""

import logging
import re
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from itertools import count
from pathlib import Path
from typing import NamedTuple

from xref.indexer import archives
from xref.indexer.importer import SourceImporter
from xref.indexer.progress import Progress
from xref.indexer.repair import find_rebuild_reason, repair_snapshot
from xref.model.errors import InputError
from xref.store.index import RESERVED_NAMES, Index, check_name
from xref.store.manifest import IngestRequest, Manifest
from xref.store.snapshot import Snapshot

SAMPLE_NAME = "sample"
_INPUT_SUFFIX = re.compile(r"(\.src)?(\.tar(\.\w+)?|\.(zip|tgz|txz|tzst|td|inc|txt))$", re.I)
_logger = logging.getLogger(__name__)


class IngestResult(NamedTuple):
    snapshot: Snapshot
    is_changed: bool


def find_missing_input(request: IngestRequest) -> str | None:
    paths = (*request.paths, request.build, *request.include_dirs)
    return next((path for path in paths if path and not Path(path).exists()), None)


@contextmanager
def open_writer(index: Index, progress: Progress | None = None) -> Iterator[IndexWriter]:
    with index.lock_for_writing() as temporary_directory:
        yield IndexWriter(index, temporary_directory, progress)


class IndexWriter:
    """Reads the manifests once, under the writer lock, so that its choice of a name cannot race with another's."""

    def __init__(self, index: Index, temporary_directory: Path, progress: Progress | None) -> None:
        self._index, self._temporary_directory, self._progress = index, temporary_directory, progress
        snapshots, self.manifest_errors = index.list_snapshots()
        self.snapshots = {snapshot.name: snapshot for snapshot in snapshots}
        """As they were when the lock was taken, newest first."""
        self._cache = {
            artifact.cache_key: artifact for snapshot in snapshots for artifact in snapshot.manifest.artifacts.values()
        }

    def find_successors(self) -> dict[str, str]:
        """Map each snapshot that a newer one of the same inputs supersedes, such as a baseline, to that one.

        Snapshots have the same inputs if they have the same paths and a target in common, or no targets.
        """
        newest: dict[tuple[frozenset[str], str], str] = {}
        successors = {}
        for name, snapshot in self.snapshots.items():
            paths = frozenset(snapshot.manifest.request.paths)
            for target in snapshot.targets or [""]:
                if newest.setdefault((paths, target), name) != name:
                    successors[name] = newest[paths, target]
        return successors

    def choose_name(self, request: IngestRequest) -> str:
        """Return a name after the first path of `request` that no snapshot of other inputs has."""
        path = Path(request.paths[0])
        stem = _INPUT_SUFFIX.sub("", path.parent.name if path.name == "src" else path.name)
        stem = re.sub(r"[^\w.+-]+", "-", stem, flags=re.A).strip("_.+-")[:70] or "input"
        # Some file systems ignore letter case.
        taken = {name.casefold() for name in self.snapshots} | set(RESERVED_NAMES)
        for number in count(1):
            name = f"{stem}-{number}" if number > 1 else stem
            if name in self.snapshots:
                recorded = self.snapshots[name].manifest.request
                if (recorded.paths, recorded.targets) == (request.paths, request.targets):
                    break
            elif name.casefold() not in taken:
                break
        return name

    def repair(self, name: str) -> None:
        repair_snapshot(self._index, name, self._create_directory(), self._progress)

    def ingest(self, name: str, request: IngestRequest) -> IngestResult:
        check_name(name)
        if path := find_missing_input(request):
            raise InputError(f"{path} does not exist")
        previous_snapshot = self.snapshots.get(name)
        old_manifest = previous_snapshot.manifest if previous_snapshot else None
        directory = self._create_directory()
        importer = SourceImporter(self._index.objects, directory, request, old_manifest)
        manifest = _import_inputs(name, request, importer, previous_snapshot)
        if (
            previous_snapshot
            and _has_same_content(manifest, previous_snapshot.manifest)
            and not find_rebuild_reason(previous_snapshot)
        ):
            manifest = replace(previous_snapshot.manifest, files=manifest.files, stamp=manifest.stamp)
        else:
            manifest = self._build(manifest, importer, directory)
        if old_manifest and _has_same_content(manifest, old_manifest):
            manifest.created, is_changed = old_manifest.created, manifest.fingerprint != old_manifest.fingerprint
        else:
            manifest.created, is_changed = datetime.now(UTC).isoformat(), True
        if manifest != old_manifest:
            self._index.publish(manifest, directory)
        if old_manifest and set(old_manifest.request.paths) != set(request.paths):
            inputs = ", ".join(old_manifest.request.paths) or "the bundled sample"
            _logger.warning("this replaced the snapshot %s of other inputs: %s", name, inputs)
        elif name in self.manifest_errors:
            _logger.warning("this replaced the damaged snapshot %s", name)
        return IngestResult(self._index.get_snapshot(name), is_changed)

    def _build(self, manifest: Manifest, importer: SourceImporter, directory: Path) -> Manifest:
        """Return `manifest` with its artifacts, after regenerating any stale tables that `importer` can."""
        # These import every reader, which an ingest with nothing to do need not wait for.
        from xref.indexer.graph import BuildGraph
        from xref.indexer.planner import build_artifacts, find_stale_targets

        create_graph = partial(BuildGraph, self._cache, self._index.objects, directory)
        if targets := importer.get_regenerable_targets():
            for target in find_stale_targets(manifest, targets, create_graph(), self._progress):
                importer.regenerate_tables(target)
            manifest = importer.build_manifest(manifest.name, manifest.stamp)
        build_artifacts(manifest, create_graph(), self._progress)
        return manifest

    def _create_directory(self) -> Path:
        return Path(tempfile.mkdtemp(dir=self._temporary_directory))


def _import_inputs(
    name: str, request: IngestRequest, importer: SourceImporter, previous_snapshot: Snapshot | None
) -> Manifest:
    """Return a manifest of the sources. Unchanged archives are not extracted again."""
    stamp = _compute_archive_stamp(request)
    if previous_snapshot and stamp:
        is_same = (previous_snapshot.manifest.request, previous_snapshot.manifest.stamp) == (request, stamp)
        if is_same and not previous_snapshot.find_damaged_sources():
            return replace(previous_snapshot.manifest)
    importer.import_inputs()
    return importer.build_manifest(name, stamp)


def _compute_archive_stamp(request: IngestRequest) -> str:
    """Return the sizes and times of the inputs if they are all archives, and otherwise an empty string."""
    paths = [Path(path) for path in request.paths]
    if request.build or request.include_dirs or not all(map(archives.is_archive, paths)):
        return ""
    return " ".join(f"{status.st_size}:{status.st_ctime_ns}" for status in map(Path.stat, paths))


def _has_same_content(first: Manifest, second: Manifest) -> bool:
    return _get_content(first) == _get_content(second)


def _get_content(manifest: Manifest) -> object:
    files = [file._replace(version="") for file in manifest.files.values()]
    return manifest.request, files, manifest.roots, manifest.diagnostics
