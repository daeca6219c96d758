"""The symbol search index, compared with a linear scan of random names."""

import random
from typing import NamedTuple

import pytest

from xref.model.locations import Span
from xref.model.symbols import IndexData, Symbol, SymbolKind
from xref.store.search_index import SymbolSearchIndex, write_search_index
from xref.store.shards import write_shard

NAME_WORDS = ["add", "sub", "mul", "load", "store", "vector", "scalar", "imm16", "fp64", "clamp", "offset", "lane"]
SUMMARY_WORDS = ["square", "root", "wave", "branch", "carry"]
QUERY_COUNT = 200


class Document(NamedTuple):
    name_words: list[str]
    summary_words: list[str]


def build_search_index(directory, symbols, summaries):
    """Return the index of `symbols`, which are split across two shards."""
    shard_paths = [directory / "even", directory / "odd"]
    for shard_index, path in enumerate(shard_paths):
        write_shard(path, "", [IndexData(symbols=symbols[shard_index::2], summaries=summaries)])
    write_search_index(directory / "search", shard_paths)
    return SymbolSearchIndex(directory / "search")


def create_symbol(name, kind=SymbolKind.DEF):
    return Symbol(name, kind, Span("a.td", 1))


@pytest.fixture(scope="module")
def documents():
    """The words of 400 random symbols, by name. A name is in upper snake case or in camel case."""
    rng, documents = random.Random(1), {}
    while len(documents) < 400:
        words = rng.sample(NAME_WORDS, rng.randint(1, 4))
        name = rng.choice(["_".join(words).upper(), "".join(map(str.capitalize, words))])
        documents[name] = Document(words, rng.sample(SUMMARY_WORDS, rng.randint(0, 2)))
    return documents


@pytest.fixture(scope="module")
def search_index(documents, tmp_path_factory):
    summaries = {create_symbol(name): " ".join(document.summary_words) for name, document in documents.items()}
    return build_search_index(tmp_path_factory.mktemp("search"), list(summaries), summaries)


def sort_by_rank(names):
    """Among symbols of one kind, shorter names rank first."""
    return sorted(names, key=lambda name: (len(name), name))


def test_prefix_search_matches_a_linear_scan(search_index, documents):
    rng = random.Random(2)
    for name in rng.sample(list(documents), QUERY_COUNT):
        prefix = name[: rng.randint(1, len(name))].swapcase()
        expected = sort_by_rank(name for name in documents if name.lower().startswith(prefix.lower()))
        assert search_index.find_by_prefix(prefix) == expected, prefix


def test_substring_search_matches_a_linear_scan(search_index, documents):
    rng = random.Random(3)
    for name in rng.sample(list(documents), QUERY_COUNT):
        start, end = sorted(rng.sample(range(len(name) + 1), 2))
        substring = name[start:end].swapcase()
        expected = sort_by_rank(name for name in documents if substring.lower() in name.lower())
        assert list(search_index.iter_by_substring(substring)) == expected, substring


@pytest.mark.parametrize("fields", [["name"], ["name", "text"]])
def test_word_search_matches_a_linear_scan(search_index, documents, fields):
    rng, match_count = random.Random(4), 0
    for _ in range(QUERY_COUNT):
        query_words = rng.sample(NAME_WORDS + SUMMARY_WORDS, rng.randint(1, 3))
        expected = []
        for name, document in documents.items():
            indexed_words = set(document.name_words)
            if "text" in fields:
                indexed_words.update(document.summary_words)
            if indexed_words.issuperset(query_words):
                expected.append(name)
        assert list(search_index.iter_by_words(" ".join(query_words), fields)) == sort_by_rank(expected), query_words
        match_count += len(expected)
    assert match_count > QUERY_COUNT


@pytest.mark.parametrize(("query", "words"), [("VectorLoad", {"vector", "load"}), ("offs", {"offset"})])
def test_unknown_word_matches_by_camel_case_parts_or_by_prefix(tmp_path, query, words):
    names = ["LOAD_VECTOR", "LOAD_OFFSET", "VECTOR"]
    search_index = build_search_index(tmp_path, list(map(create_symbol, names)), {})
    expected = [name for name in names if words <= set(name.lower().split("_"))]
    assert list(search_index.iter_by_words(query, ["name"])) == expected


def test_name_with_one_typo_is_suggested_unless_it_is_excluded(search_index, documents):
    rng = random.Random(5)
    for name in rng.sample([name for name in documents if len(name) >= 12], 30):
        offset = rng.randrange(len(name))
        query = f"{name[:offset]}z{name[offset + 1 :]}"
        assert name in search_index.suggest_names(query, lambda _: set()), query
        assert search_index.suggest_names(query, lambda candidates: candidates) == []


def test_classes_rank_before_defs_and_anonymous_records_are_omitted(tmp_path):
    symbols = [create_symbol("a"), create_symbol("abc", SymbolKind.CLASS), create_symbol("anonymous_1")]
    assert build_search_index(tmp_path, symbols, {}).find_by_prefix("a") == ["abc", "a"]


@pytest.mark.parametrize("query", ["zzz", " ", "add\nsub", "\N{GREEK SMALL LETTER LAMDA}"])
def test_query_without_a_match_returns_nothing(search_index, query):
    assert search_index.find_by_prefix(query) == []
    assert list(search_index.iter_by_substring(query)) == []


def test_empty_index_returns_nothing(tmp_path):
    search_index = build_search_index(tmp_path, [], {})
    assert search_index.find_by_prefix("") == []
    assert list(search_index.iter_by_words("add", ["name", "text"])) == []
