"""Assertions that the tests of ingest share."""

from tests.constants import MATCH_CLASS, MATCHER_PATH


def assert_sample_is_indexed(index, matcher_path=MATCHER_PATH):
    """Check that the newest snapshot has the sample's match table at `matcher_path`, linked to its `.td` files."""
    assert {(row["path"], row["verdict"]) for row in index.run_jsonl("validate")} == {(matcher_path, "ok")}
    assert any(step["path"].endswith("Operands.td") for step in index.run_jsonl("origin", MATCH_CLASS))
