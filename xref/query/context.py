"""The state that the queries on one snapshot share: loaded tables, evaluators and cached results.

Every cache is bounded, and safe to use from several threads. Whoosh, the TableGen evaluator and the assembler are
imported on first use, because most commands need at most one of them.
"""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from itertools import count
from typing import TYPE_CHECKING, Any

from xref.model.sources import Root
from xref.store.artifacts import ArtifactId, ArtifactKind
from xref.store.snapshot import Snapshot
from xref.support.cache import LruCache
from xref.support.memory import collect_frozen_objects

if TYPE_CHECKING:
    from xref.asm.toolchain import Toolchain
    from xref.model.isa import Isa
    from xref.model.verdicts import Report
    from xref.query.evaluator import TargetEvaluator
    from xref.store.search_index import SymbolSearchIndex
    from xref.tablegen.record_keeper import RecordKeeper
    from xref.tablegen.roots import PreludeCache

MAX_CACHED_TARGETS = 40
"""More than LLVM has, as evicting a target that is still in use costs seconds."""


class CacheSpec[K: Hashable, V]:
    """Declares the key type, value type and size of a cache. Each context has its own instance of that cache."""

    def __init__(self, max_size: int) -> None:
        self.max_size = max_size


class QueryContext:
    """There is one for each open snapshot."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self._isas: LruCache[str, Isa] = LruCache(MAX_CACHED_TARGETS)
        self._reports: LruCache[str, Report] = LruCache(MAX_CACHED_TARGETS)
        self._toolchains: LruCache[str, Toolchain] = LruCache(MAX_CACHED_TARGETS)
        self._evaluators: LruCache[str, TargetEvaluator] = LruCache(MAX_CACHED_TARGETS)
        self._evaluator_counter = count(1)
        self._spare_preludes: list[PreludeCache] = []
        self._search_index: LruCache[None, SymbolSearchIndex] = LruCache(1)
        self._declared_caches: dict[CacheSpec[Any, Any], LruCache[Any, Any]] = {}

    def get_cache[K: Hashable, V](self, spec: CacheSpec[K, V]) -> LruCache[K, V]:
        if spec not in self._declared_caches:
            self._declared_caches.setdefault(spec, LruCache(spec.max_size))
        return self._declared_caches[spec]

    def get_isa(self, target: str) -> Isa:
        from xref.store.isa import load_isa

        return self._isas.get_or_create(target, lambda: load_isa(self.snapshot, target))

    def get_report(self, target: str) -> Report:
        from xref.store.isa import load_report

        return self._reports.get_or_create(target, lambda: load_report(self.snapshot, target))

    def get_toolchain(self, target: str) -> Toolchain:
        from xref.asm.toolchain import Toolchain
        from xref.targets import load_dialect

        return self._toolchains.get_or_create(target, lambda: Toolchain(self.get_isa(target), load_dialect(target)))

    def get_search_index(self) -> SymbolSearchIndex:
        from xref.store.search_index import SymbolSearchIndex

        path = self.snapshot.get_artifact_path(ArtifactId(ArtifactKind.SEARCH_INDEX))
        return self._search_index.get_or_create(None, lambda: SymbolSearchIndex(path))

    def suggest_names(self, name: str, target: str | None) -> list[str]:
        """Return symbol names that are similar to `name`, without those that only other targets define."""
        crossref = self.snapshot.crossref
        return self.get_search_index().suggest_names(name, lambda names: crossref.find_foreign_names(names, target))

    @contextmanager
    def lock_records(self, root: Root) -> Iterator[RecordKeeper]:
        """Yield the records of `root` under its target's lock. Reading a field evaluates it, so it needs the lock."""
        with self.lock_evaluator(root.target) as evaluator:
            yield evaluator.get_records(root)

    @contextmanager
    def lock_evaluator(self, target: str) -> Iterator[TargetEvaluator]:
        evaluator = self._evaluators.get_or_create(target, self._create_evaluator)
        with evaluator.lock:
            yield evaluator

    def prepare_spare_prelude(self, root: Root) -> None:
        """Expand the prelude of `root` for the next evaluator, so that another target's first query need not."""
        from xref.tablegen.roots import PreludeCache

        if not self._spare_preludes:
            preludes = PreludeCache()
            preludes.expand_prelude(root, self.snapshot.files, self.snapshot.sources.get_text)
            self._spare_preludes.append(preludes)

    def _create_evaluator(self) -> TargetEvaluator:
        from xref.query.evaluator import TargetEvaluator
        from xref.tablegen.roots import PreludeCache

        if next(self._evaluator_counter) > MAX_CACHED_TARGETS:
            collect_frozen_objects()  # The records of the evicted evaluator are frozen, and form reference cycles.
        try:
            preludes = self._spare_preludes.pop()
        except IndexError:
            preludes = PreludeCache()
        return TargetEvaluator(self.snapshot, self.get_isa, preludes)
