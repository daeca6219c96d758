"""Opens snapshots, and rebuilds their artifacts from the stored sources if they are outdated or damaged."""

import logging
from dataclasses import replace
from pathlib import Path

from xref.indexer.fingerprint import Fingerprints, get_loaded_fingerprints
from xref.indexer.progress import Progress
from xref.model.errors import InputError
from xref.store.index import Index
from xref.store.snapshot import Snapshot

_logger = logging.getLogger(__name__)


def open_snapshot(index: Index, name: str, progress: Progress | None = None) -> Snapshot:
    """Return the snapshot `name` with current artifacts. Its inputs are not needed."""
    snapshot = index.get_snapshot(name)
    if not (reason := find_rebuild_reason(snapshot)):
        return snapshot
    try:
        with index.lock_for_writing() as temporary_directory:
            repair_snapshot(index, name, temporary_directory, progress)
    except OSError as error:
        raise InputError(
            f"snapshot {name} {reason}, and rebuilding it needs write access to the index: {error.strerror or error}"
        ) from error
    return index.get_snapshot(name)


def repair_snapshot(index: Index, name: str, temporary_directory: Path, progress: Progress | None) -> None:
    """Rebuild the artifacts of the snapshot `name` if necessary. The caller holds the writer lock."""
    # Seldom needed, and slow to import.
    from xref.indexer.graph import BuildGraph
    from xref.indexer.planner import build_artifacts

    snapshot = index.get_snapshot(name)
    if not (reason := find_rebuild_reason(snapshot)):
        return
    if Fingerprints().combine(snapshot.targets) != get_loaded_fingerprints().combine(snapshot.targets):
        raise InputError("xref or a plug-in has changed since this process started; restart it")
    if damaged_paths := snapshot.find_damaged_sources():
        raise InputError(f"snapshot {name} {reason}, and its copy of {damaged_paths[0]} is damaged; ingest it again")
    _logger.warning("snapshot %s %s; rebuilding it from its stored sources", name, reason)
    manifest = replace(snapshot.manifest)
    cache = {artifact.cache_key: artifact for artifact in manifest.artifacts.values()}
    build_artifacts(manifest, BuildGraph(cache, index.objects, temporary_directory), progress)
    index.publish(manifest, temporary_directory)


def find_rebuild_reason(snapshot: Snapshot) -> str | None:
    """Return why the artifacts of `snapshot` cannot be used, as the predicate of a sentence, or None."""
    if snapshot.manifest.fingerprint != get_loaded_fingerprints().combine(snapshot.targets):
        return "was built by another version of xref or with other plug-ins"
    if artifact_id := snapshot.find_damaged_artifact():
        return f"has a damaged or missing derived file ({artifact_id})"
    return None
