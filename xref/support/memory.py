"""Keeps the garbage collector out of bulk work. One pass over a loaded target would stop a server for seconds."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def pause_gc() -> Iterator[None]:
    """Disable the collector while loading allocates millions of live objects, then exclude them from collections."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.freeze()
            gc.enable()


def raise_full_gc_threshold() -> None:
    """Make full collections rare: each one traverses every field that a record page has evaluated."""
    gc.set_threshold(*gc.get_threshold()[:2], 200)


def collect_frozen_objects() -> None:
    """Free the reference cycles among objects that `pause_gc` has excluded from collections."""
    gc.unfreeze()
    with pause_gc():
        gc.collect()
