import weakref
from concurrent.futures import ThreadPoolExecutor

import pytest

from xref.query import context as context_module
from xref.query.context import QueryContext
from xref.store.index import Index


@pytest.fixture(scope="module")
def snapshot(sample_tree_factory):
    tree, index = sample_tree_factory()
    tree.write("include/Shared.td", "def shared { int value = 1; }")
    for target in "AB":
        tree.write(f"lib/Target/{target}/{target}.td", f'include "Shared.td"\ndef only_{target};')
    index.ingest(tree, "--name", "s", "--target", "A", "--target", "B")
    return Index(index.directory).get_snapshot("s")


@pytest.fixture
def roots(snapshot):
    return {root.target: root for root in snapshot.manifest.roots}


def get_record(context, root, name):
    with context.lock_records(root) as keeper:
        return keeper.records[name]


def test_lock_of_one_target_does_not_block_another(snapshot, roots):
    context = QueryContext(snapshot)
    with ThreadPoolExecutor() as executor, context.lock_records(roots["A"]):
        assert executor.submit(get_record, context, roots["B"], "only_B").result(timeout=60).name == "only_B"


@pytest.mark.parametrize("has_spare_prelude", [False, True])
def test_targets_share_no_prelude_record(snapshot, roots, has_spare_prelude):
    context = QueryContext(snapshot)
    if has_spare_prelude:
        context.prepare_spare_prelude(roots["B"])
    assert get_record(context, roots["A"], "shared") is not get_record(context, roots["B"], "shared")


def test_evicted_records_are_freed_and_expanded_again_on_demand(snapshot, roots, monkeypatch):
    monkeypatch.setattr(context_module, "MAX_CACHED_TARGETS", 1)
    context = QueryContext(snapshot)
    with context.lock_records(roots["A"]) as keeper:
        keeper_reference = weakref.ref(keeper)
    del keeper
    get_record(context, roots["B"], "only_B")
    assert keeper_reference() is None
    assert get_record(context, roots["A"], "shared")["value"] == 1
