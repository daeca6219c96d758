"""Loads in a background thread what the first queries on a target would otherwise wait for."""

from contextlib import suppress
from threading import Lock, Thread

from xref.model.errors import InputError, NotFoundError
from xref.model.sources import find_main_root
from xref.query import text_search
from xref.query.context import MAX_CACHED_TARGETS, CacheSpec, QueryContext
from xref.query.overview import get_overview
from xref.query.rows import get_row_index
from xref.store.artifacts import ArtifactId, ArtifactKind
from xref.store.snapshot import Snapshot
from xref.support.memory import collect_frozen_objects, pause_gc

_STARTED_PRELOADS = CacheSpec[str | None, None](MAX_CACHED_TARGETS)
_FINISHED_COLLECTION = CacheSpec[None, None](max_size=1)
_preload_lock = Lock()
_preloaded_snapshot_names: set[str] = set()


def start_preload(context: QueryContext, target: str | None = None) -> None:
    """Start to load `target`, unless that was done before. The default is the target that is slowest to load."""
    target = target or _find_largest_target(context.snapshot)
    context.get_cache(_STARTED_PRELOADS).get_or_create(
        target, lambda: Thread(target=_preload_target, args=(context, target), daemon=True).start()
    )


def _find_largest_target(snapshot: Snapshot) -> str | None:
    def get_report_size(target: str) -> int:
        return snapshot.manifest.artifacts[ArtifactId(ArtifactKind.REPORT, target)].blob.size

    return max(snapshot.isa_targets, key=get_report_size, default=None)


def _preload_target(context: QueryContext, target: str | None) -> None:
    snapshot = context.snapshot
    # Any error here is raised again by the request that needs the data, and is reported there.
    with _preload_lock, pause_gc(), suppress(NotFoundError, InputError, OSError):
        context.get_search_index().find_by_prefix("a")
        if target in snapshot.isa_targets:
            get_overview(context, target)
            get_row_index(context, target)
        for root in snapshot.manifest.roots:
            if root.target != target:
                continue
            with context.lock_evaluator(root.target) as evaluator:
                keeper = evaluator.get_records(root)
                _ = keeper.let_spans, keeper.layouts_by_instantiator
                if root is find_main_root(snapshot.manifest.roots, root.target):
                    evaluator.get_origins(root).preload()
        text_search.index_alphabets(context)
        if target and len(snapshot.targets) > 1 and (main_root := find_main_root(snapshot.manifest.roots, target)):
            context.prepare_spare_prelude(main_root)
    context.get_cache(_FINISHED_COLLECTION).get_or_create(None, lambda: _collect_replaced_build(snapshot.name))


def _collect_replaced_build(snapshot_name: str) -> None:
    if snapshot_name in _preloaded_snapshot_names:
        collect_frozen_objects()
    _preloaded_snapshot_names.add(snapshot_name)
