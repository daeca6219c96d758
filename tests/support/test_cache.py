from concurrent.futures import ThreadPoolExecutor
from threading import Barrier, Event
from unittest.mock import Mock

import pytest

from xref.support.cache import LruCache

DEADLOCK_TIMEOUT_SECONDS = 60


@pytest.mark.parametrize("value", ["text", None, []])
def test_cache_hit_does_not_call_the_factory(value):
    cache, factory = LruCache(1), Mock(return_value=value)
    assert cache.get_or_create("key", factory) is value
    assert cache.get_or_create("key", factory) is value
    assert factory.call_count == 1


def test_least_recently_used_key_is_evicted():
    cache = LruCache(2)
    for key in "abac":
        cache.get_or_create(key, lambda: "old")
    assert [cache.get_or_create(key, lambda: "new") for key in "acb"] == ["old", "old", "new"]


def test_factory_error_is_not_cached():
    cache, factory = LruCache(1), Mock(side_effect=[OSError, "value"])
    with pytest.raises(OSError):
        cache.get_or_create("key", factory)
    assert cache.get_or_create("key", factory) == "value"


def test_concurrent_misses_of_one_key_call_the_factory_once():
    thread_count = 8
    cache = LruCache(1)

    class SynchronizedKey:
        """Equals every other key, and signals when a thread looks it up."""

        def __init__(self):
            self.lookup_event = Event()

        def __hash__(self):
            self.lookup_event.set()
            return 0

        def __eq__(self, other):
            return True

    keys = [SynchronizedKey() for _ in range(thread_count)]

    def create_value():
        for key in keys:
            assert key.lookup_event.wait(DEADLOCK_TIMEOUT_SECONDS)
        return object()

    with ThreadPoolExecutor(thread_count) as executor:
        values = list(executor.map(lambda key: cache.get_or_create(key, create_value), keys))
    assert len(set(values)) == 1


def test_factories_of_different_keys_run_concurrently():
    cache, barrier = LruCache(2), Barrier(2, timeout=DEADLOCK_TIMEOUT_SECONDS)
    with ThreadPoolExecutor(2) as executor:
        arrival_indexes = executor.map(lambda key: cache.get_or_create(key, barrier.wait), "ab")
        assert sorted(arrival_indexes) == [0, 1]
