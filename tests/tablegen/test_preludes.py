"""Roots with the same first include share one expansion of it, and are isolated from each other."""

import pytest

from xref.web.app import create_app

PRELUDE_SOURCE = """
deftype Small = bits<4>;
defvar base = 10;
class Item<int n> { Small v = n; }
class Box<int n> { int v = n; }
class Wrapper<Box b> { Box box = b; }
class Lookup<string name> { int v = !cast<Item>(name).v; }
defset list<Item> Early = { def first : Item<1>; def : Item<2>; }
def wrapper : Wrapper<Box<5>>;
multiclass Pair { def _a : Lookup<"local">; }
#define SHARED
"""
ROOT_TEMPLATE = """include "Shared.td"
def local : Item<{number}>;
def : Item<3>;
defm pair : Pair;
#ifdef SHARED
def result {{
  Small cast = pair_a.v;
  int sum = !add(base, !size(Early), !size(!instances<Item>()));
  bit same = !eq(wrapper.box, Box<5>);
  bit other = !exists<Item>("only{other_number}");
}}
#endif
def only{number} : Item<0>;
"""


@pytest.fixture
def target_tree(tree):
    tree.write("include/Shared.td", PRELUDE_SOURCE)
    for name, number, other_number in (("A", 7, 8), ("B", 8, 7)):
        tree.write(f"lib/Target/{name}/{name}.td", ROOT_TEMPLATE.format(number=number, other_number=other_number))
    return tree


def get_field_values(index, name):
    """Return the field values of the record `name` in targets A and B, from one server."""
    client = create_app(index.directory).test_client()
    records = (client.get(f"/api/s/record/{name}?target={target}").json["record"] for target in "AB")
    return [[field["value"] for field in record["fields"]] for record in records]


def test_root_has_only_the_prelude_records_and_its_own(index, target_tree):
    assert "error" not in index.ingest(target_tree, "--name", "s").stderr
    assert get_field_values(index, "result") == [["7", "16", "1", "0"], ["8", "16", "1", "0"]]
    assert get_field_values(index, "anonymous_1") == [["3"], ["3"]]
    assert {reference["path"].rpartition("/")[2] for reference in index.run_jsonl("refs", "Small")} == {
        "Shared.td",
        "A.td",
        "B.td",
    }


def test_root_can_override_an_include_of_the_prelude(index, target_tree):
    target_tree.write("include/Shared.td", f'include "Width.td"\n{PRELUDE_SOURCE}def wide {{ int n = width; }}')
    target_tree.write("include/Width.td", "defvar width = 32;")
    target_tree.write("lib/Target/B/Width.td", "defvar width = 64;")
    index.ingest(target_tree, "--name", "s")
    assert get_field_values(index, "wide") == [["32"], ["64"]]


def test_statement_can_span_the_prelude_and_the_root(index, target_tree):
    target_tree.write("include/Shared.td", "class Item { int v = 0; }\nlet v = 9 in {")
    for name in "AB":
        target_tree.write(f"lib/Target/{name}/{name}.td", 'include "Shared.td"\ndef local : Item; }')
    assert "error" not in index.ingest(target_tree, "--name", "s").stderr
    assert get_field_values(index, "local") == [["9"], ["9"]]


def test_prelude_error_is_reported_once(index, target_tree):
    target_tree.write("include/Shared.td", f'assert 0, "never";{PRELUDE_SOURCE}')
    assert index.ingest(target_tree).stderr.count("Shared.td:1:1: error: assertion failed: never") == 1
