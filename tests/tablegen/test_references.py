"""References and provenance for `!sort`, `!switch`, `let append` and `let prepend`."""

import pytest

SOURCE = """class Feature<string name> { string Name = name; }
def b : Feature<"b">;
def a : Feature<"a">;
class Base<list<Feature> features, int kind, int first, int fallback> {
  list<string> Names = !foreach(sorted, !sort(key, features, key.Name), sorted.Name);
  string Chosen = !switch(kind, 1: a, b).Name;
  int Number = !switch(kind, 1: first, fallback);
  list<int> Items = [1];
}
defvar extra = [2];
let append Items = extra in
def r : Base<[b, a], 1, 10, 20> {
  let prepend Items = [0];
}
"""


@pytest.fixture
def populated_index(index, tree):
    tree.write("A.td", SOURCE)
    assert "error" not in index.ingest(tree).stderr
    return index


@pytest.mark.parametrize(("name", "lines"), [("Name", [5, 5, 6]), ("key", [5]), ("Items", [11, 13])])
def test_reference_lines(populated_index, name, lines):
    references = populated_index.run_jsonl("refs", name)
    assert [reference["line"] for reference in references if reference["role"] == "reference"] == lines


def test_provenance_follows_every_part_of_an_appended_field(populated_index):
    output = populated_index("record", "r", "--field", "Items").stdout
    assert "[0, 1, 2]" in output
    assert "extra = [2]" in output
    assert "overridden" not in output


def test_provenance_follows_the_selected_case(populated_index):
    output = populated_index("record", "r", "--field", "Number").stdout
    assert "first = 10" in output
    assert "fallback = 20" not in output
