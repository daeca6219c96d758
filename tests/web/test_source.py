"""Source pages, and the links of their tokens."""

import pytest

from tests.constants import MATCHER_PATH

PASTED_NAME_LINES = [
    "class C;",
    "multiclass M {",
    "  def NAME # _lo : C;",
    "  def _user { C c = !cast<C>(NAME # _lo); }",
    "}",
    "foreach n = 1-2 in defm x # n : M;",
    "multiclass Outer { defm NAME # _in # _too : M; }",
    "foreach n = [1] in defm y # n # _hi : Outer;",
]


def test_consecutive_source_windows_cover_the_file(client, sample_tree):
    lines, has_later = [], True
    while has_later:
        window = client.get(f"/api/sample/source/{MATCHER_PATH}?line={len(lines) + 1}&direction=after").json
        lines += window["lines"]
        has_later = window["has_later"]
    expected = enumerate(sample_tree.find("*Matcher.inc").read_text().splitlines(), 1)
    assert [(line["number"], line["text"]) for line in lines] == list(expected)


@pytest.fixture(scope="module")
def pasted_name_index(sample_tree_factory):
    tree, index = sample_tree_factory()
    index.ingest(tree.write("a.td", "\n".join(PASTED_NAME_LINES)))
    return index


@pytest.mark.parametrize(
    ("line", "token_text", "expected_names"),
    [
        (3, "_lo", ["x1_lo", "x2_lo", "y1_hi_in_too_lo"]),
        (4, "_lo", ["x1_lo", "x2_lo", "y1_hi_in_too_lo"]),
        (4, "NAME", ["NAME"]),
        (7, "_in", ["_in"]),
        (7, "_too", ["_in"]),
        (8, "_hi", ["y1_hi"]),
    ],
)
def test_each_token_of_a_pasted_name_links_to_its_definitions(pasted_name_index, line, token_text, expected_names):
    client = pasted_name_index.create_client()
    column = PASTED_NAME_LINES[line - 1].index(token_text) + 1
    definitions = client.get(f"/api/a/definitions/a.td?line={line}&column={column}").json["definitions"]
    assert [definition["name"] for definition in definitions] == expected_names
    assert column in [token["column"] for token in client.get("/api/a/source/a.td").json["lines"][line - 1]["tokens"]]
    assert [occurrence["role"] for occurrence in pasted_name_index.run_jsonl("refs", "x1_lo")] == [
        "definition",
        "reference",
    ]
