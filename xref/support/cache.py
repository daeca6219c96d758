"""A bounded cache that threads share."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock


class _Entry[V]:
    def __init__(self) -> None:
        self.lock = Lock()
        self.values: list[V] = []
        """Empty until the value has been created."""


class LruCache[K: Hashable, V]:
    """Holds at most `max_size` values. Unlike `functools.lru_cache`, concurrent misses of one key share one call."""

    def __init__(self, max_size: int) -> None:
        self._max_size = max_size
        self._entries: OrderedDict[K, _Entry[V]] = OrderedDict()
        self._lock = Lock()

    def get(self, key: K) -> V | None:
        """Return the cached value for `key`, or None if there is none yet."""
        with self._lock:
            entry = self._entries.get(key)
            if entry is None or not entry.values:
                return None
            self._entries.move_to_end(key)
            return entry.values[0]

    def get_or_create(self, key: K, factory: Callable[[], V]) -> V:
        """Return the cached value for `key`; on a miss, call `factory` once under a per-key lock."""
        with self._lock:
            if (entry := self._entries.get(key)) is None:
                entry = self._entries[key] = _Entry()
                if len(self._entries) > self._max_size:
                    self._entries.popitem(last=False)
            self._entries.move_to_end(key)
        if not entry.values:
            with entry.lock:
                if not entry.values:
                    entry.values.append(factory())
        return entry.values[0]
