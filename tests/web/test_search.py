"""Text search through the site."""

import random

import pytest

from xref.query import text_search
from xref.web.app import create_app
from xref.web.views import search


@pytest.fixture(scope="module")
def large_table(sample_tree_factory):
    """The index of a table of numbers, and its lines with `Néedle`. Every other quarter of the table has none."""
    tree, index = sample_tree_factory()
    rng = random.Random(1)
    lines = [f"  {number}, {number * 7}," for number in range(120_000)]
    for line_index in rng.sample([*range(30_000, 60_000), *range(90_000, 120_000)], 600):
        lines[line_index] += " /* Néedle */"
    lines.append("Néedle")
    index.ingest(tree.write("XGenInstrInfo.inc", "\n".join(lines)), "--name", "s")
    return index, [line_number for line_number, line in enumerate(lines, 1) if "Néedle" in line]


@pytest.mark.parametrize("is_prepared", [False, True])
def test_text_search_paginates_a_large_table(large_table, is_prepared, monkeypatch):
    index, expected_lines = large_table
    if not is_prepared:
        monkeypatch.setattr(text_search, "index_alphabets", lambda _: None)
    app = create_app(index.directory)
    text_search.index_alphabets(app.extensions["xref"].open_context("s"))
    matched_lines, cursor, page_count = [], ("", 1), 0
    while cursor:
        query = {"q": "Néedle", "mode": "text", "after": cursor[0], "line": cursor[1]}
        response = app.test_client().get("/api/s/search", query_string=query).json
        matched_lines += [match["line"] for match in response["results"]]
        cursor = response["next"]
        page_count += 1
    assert page_count > 1
    assert matched_lines == expected_lines


def test_text_search_reports_a_timeout(client, monkeypatch):
    monkeypatch.setattr(search, "_TIMEOUT_SECONDS", -1)
    assert "timed out" in client.get("/sample/search?q=x&mode=text").text
    assert client.get("/api/sample/search?q=x&mode=text").json["truncated"]
