"""The expanded `.td` files of one target. A snapshot stores no field value; fields are evaluated on demand."""

from collections.abc import Callable
from threading import RLock

from xref.model.isa import Isa
from xref.model.sources import Root, find_main_root
from xref.store.snapshot import Snapshot
from xref.tablegen.record_keeper import RecordKeeper
from xref.tablegen.roots import PreludeCache
from xref.tables.origins import Origins


class TargetEvaluator:
    """Callers hold `lock`. Evaluation mutates the prelude's records too, so no two evaluators share a prelude."""

    def __init__(self, snapshot: Snapshot, get_isa: Callable[[str], Isa], preludes: PreludeCache) -> None:
        self.lock = RLock()
        self._snapshot = snapshot
        self._get_isa = get_isa
        self._preludes = preludes
        self._records_by_root: dict[str, RecordKeeper] = {}
        self._origins_by_root: dict[str, Origins] = {}

    def get_records(self, root: Root) -> RecordKeeper:
        if root.path not in self._records_by_root:
            records = self._preludes.expand_root(root, self._snapshot.files, self._snapshot.sources.get_text)
            self._records_by_root[root.path] = records
        return self._records_by_root[root.path]

    def get_origins(self, root: Root) -> Origins:
        if root.path not in self._origins_by_root:
            is_main_root = root is find_main_root(self._snapshot.manifest.roots, root.target)
            isa = self._get_isa(root.target) if is_main_root and root.target in self._snapshot.isa_targets else None
            self._origins_by_root[root.path] = Origins(self.get_records(root), isa)
        return self._origins_by_root[root.path]
