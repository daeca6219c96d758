"""`xref search` by symbol, text and regular expression."""

import pytest

from tests.constants import MATCH_CLASS


def search_names(sample, query):
    return [hit["name"] for hit in sample.run_jsonl("search", query)]


def test_exact_match_ranks_first(sample):
    assert search_names(sample, "V_ADD_F64")[0] == "V_ADD_F64"
    assert search_names(sample, "v_add_f64_VI")[0] == "V_ADD_F64_vi"


@pytest.mark.parametrize(
    ("query", "name"),
    [
        ("fp64 input mods", MATCH_CLASS),
        ("MCK_RegOrImmWithFP6", MATCH_CLASS),
        ("mmWithFP64", MATCH_CLASS),
        ("square root", "V_SQRT_F32"),
        ("s_waitcnt simm16", "S_WAITCNT"),
    ],
)
def test_search_matches_words_prefixes_substrings_and_summaries(sample, query, name):
    assert name in search_names(sample, query)


def test_search_filters_by_kind_and_path(sample):
    assert {hit["kind"] for hit in sample.run_jsonl("search", "format kind:class")} == {"class"}
    assert {hit["path"].split("/")[-1] for hit in sample.run_jsonl("search", "--text", "defm path:Scalar")} == {
        "ScalarInstructions.td"
    }
    assert sample("search", "x kind:nonsense").exit_code == 2


def test_misspelled_query_gets_a_suggestion(sample):
    result = sample("search", "MCK_RegOrImnWithFP64InputMods")
    assert result.exit_code == 1
    assert f"did you mean {MATCH_CLASS}" in result.stderr


@pytest.mark.parametrize(("mode", "query"), [("--text", "/* v_add_f64 */"), ("--regex", r"\* v_ad+_f64 \*")])
def test_text_search_matches_a_linear_scan(sample, sample_tree, mode, query):
    lines = sample_tree.find("*AsmMatcher.inc").read_text().split("\n")
    expected = [(line_number, line) for line_number, line in enumerate(lines, 1) if "/* v_add_f64 */" in line]
    assert len(expected) > 1
    assert [(hit["line"], hit["text"]) for hit in sample.run_jsonl("search", mode, query)] == expected


def test_regex_search_rejects_invalid_syntax_and_does_not_backtrack(sample):
    assert "invalid regular expression" in sample("search", "--regex", "(").stderr
    assert sample("search", "--regex", r"(\w+)+@@").exit_code == 1
