"""The symbol search index: one document for each distinct name, numbered from the most important."""

import re
import sqlite3
from array import array
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from difflib import SequenceMatcher
from functools import cache
from itertools import islice, takewhile
from pathlib import Path

from whoosh import query

from xref.model.symbols import SymbolKind
from xref.store.artifacts import read_model, write_model
from xref.store.postings import create_searcher, pack_postings

_NAME_PART = re.compile(r"[A-Z]+\d*(?![a-z])|[A-Z]?[a-z]+\d*|\d+")
_WORD = re.compile(r"[^\W_]+")
_KINDS_BY_IMPORTANCE = (
    SymbolKind.CLASS,
    SymbolKind.MULTICLASS,
    SymbolKind.DEFM,
    SymbolKind.FUNCTION,
    SymbolKind.TYPE,
    SymbolKind.ENUMERATOR,
    SymbolKind.DEF,
    SymbolKind.FIELD,
)
_MAX_CANDIDATES, _MAX_SCORED_CANDIDATES = 2000, 150
_MAX_QUERY_WORDS, _MAX_PREFIX_TERMS = 12, 4
_MIN_SIMILARITY = 0.7
_NO_TERMS: frozenset[str] = frozenset()


@cache
def _split_terms(word: str) -> frozenset[str]:
    """`VReg` gives `vreg`, `v` and `reg`. Digits stay with their letters, as in `fp64`."""
    return frozenset({word.lower(), *map(str.lower, _NAME_PART.findall(word))} - {""})


def write_search_index(output_path: Path, shard_paths: Iterable[Path]) -> None:
    names, summaries = _collect_names(shard_paths)
    name_postings: dict[str, list[int]] = defaultdict(list)
    text_postings: dict[str, list[int]] = defaultdict(list)
    for document, name in enumerate(names):
        for term in _NO_TERMS.union(*map(_split_terms, name.split("_"))):
            name_postings[term].append(document)
        if name in summaries:
            for term in set(_WORD.findall(summaries[name].lower())):
                text_postings[term].append(document)
    postings = {"name": pack_postings(name_postings), "text": pack_postings(text_postings)}
    lowercase_names = [name.lower() for name in names]
    alphabetical_order = array("I", sorted(range(len(names)), key=lowercase_names.__getitem__))
    write_model(output_path, (postings, "\n".join(names), alphabetical_order.tobytes()))


def _collect_names(shard_paths: Iterable[Path]) -> tuple[list[str], dict[str, str]]:
    """Return the names from the most important, and the longest summary of each."""
    cases = " ".join(f"WHEN '{kind}' THEN {rank}" for rank, kind in enumerate(_KINDS_BY_IMPORTANCE))
    last_rank = len(_KINDS_BY_IMPORTANCE)
    statement = f"""SELECT name, CASE kind {cases} ELSE {last_rank} END, summary FROM symbols
        WHERE name != '' AND name NOT GLOB 'anonymous_*' AND NOT instr(name, char(10))
        UNION ALL SELECT undefined_name, {last_rank}, NULL FROM uses WHERE undefined_name GLOB '[A-Z]*_*'"""
    ranks: dict[str, int] = {}
    summaries: dict[str, str] = {}
    for path in shard_paths:
        with closing(sqlite3.connect(f"{path.as_uri()}?immutable=1", uri=True)) as database:
            for name, rank, summary in database.execute(statement):
                if rank < ranks.setdefault(name, rank):
                    ranks[name] = rank
                if summary and len(summary) > len(summaries.get(name, "")):
                    summaries[name] = summary
    # By length in dozens of characters, then by kind, then by length. One number sorts much faster than a tuple.
    names = sorted(sorted(ranks), key=lambda name: len(name) // 12 * 1200 + ranks[name] * 12 + len(name) % 12)
    return names, summaries


class SymbolSearchIndex:
    def __init__(self, path: Path) -> None:
        postings, joined_names, alphabetical_order = read_model(path)
        self._names: list[str] = joined_names.split("\n") if joined_names else []
        self._searcher = create_searcher(postings, len(self._names))
        self._text = f"\n{joined_names}\n"
        self._lowercase_text = self._text.encode("ascii", "replace").lower()
        self._alphabetical_order = array("I", alphabetical_order)

    def find_by_prefix(self, prefix: str) -> list[str]:
        """Return the names that start with `prefix` in any letter case, most important first."""
        prefix, names = prefix.lower(), self._names
        start = bisect_left(self._alphabetical_order, prefix, key=lambda document: names[document].lower())
        candidates = self._alphabetical_order[start : start + _MAX_CANDIDATES]
        documents = takewhile(lambda document: names[document].lower().startswith(prefix), candidates)
        return [names[document] for document in sorted(documents)]

    def iter_by_words(self, text: str, fields: Sequence[str]) -> Iterator[str]:
        """Yield the names that have every word of `text` in one of `fields`, which are `name` and `text`."""
        alternatives = [self._build_word_queries(word, fields) for word in _WORD.findall(text)[:_MAX_QUERY_WORDS]]
        if not (alternatives and all(alternatives)):
            return
        conjunction = query.And([query.Or(queries) for queries in alternatives]).normalize()
        matcher = conjunction.matcher(self._searcher, self._searcher.boolean_context())
        while matcher.is_active():
            yield self._names[matcher.id()]
            matcher.next()

    def _build_word_queries(self, word: str, fields: Sequence[str]) -> list[query.Query]:
        """Match `word` as a whole term, or else by its camel-case parts, or else as a prefix."""
        reader = self._searcher.reader()
        if terms := [query.Term(field, word.lower()) for field in fields if (field, word.lower()) in reader]:
            return terms
        parts = [part.lower() for part in _NAME_PART.findall(word)]
        if len(parts) > 1 and all(("name", part) in reader for part in parts):
            return [query.And([query.Term("name", part) for part in parts])]
        completions = islice(reader.expand_prefix("name", word.lower()), _MAX_PREFIX_TERMS)
        return [query.Term("name", term) for term in completions]

    def iter_by_substring(self, text: str) -> Iterator[str]:
        substring, end = text.encode("ascii", "replace").lower(), 0
        if not substring.strip() or b"\n" in substring:
            return
        while (offset := self._lowercase_text.find(substring, end)) >= 0:
            start, end = self._text.rfind("\n", 0, offset) + 1, self._text.find("\n", offset)
            yield self._text[start:end]

    def suggest_names(self, name: str, find_excluded: Callable[[set[str]], set[str]], limit: int = 5) -> list[str]:
        """Return up to `limit` similar names. Two typos leave a third of `name` intact, so candidates share one."""
        name = name[:200]
        half, third = len(name) // 2, max(-(-len(name) // 3), 2)
        substrings = [name[:half], name[half:], *(name[start : start + third] for start in range(0, len(name), third))]
        candidates = {
            candidate
            for substring in substrings
            for candidate in islice(self.iter_by_substring(substring), _MAX_CANDIDATES)
            if abs(len(candidate) - len(name)) <= 2
        }
        letters = set(name.lower())
        ranked = sorted(
            candidates - find_excluded(candidates), key=lambda other: (len(letters ^ {*other.lower()}), other)
        )
        matcher = SequenceMatcher(b=name.lower(), autojunk=False)
        scores = []
        for candidate in ranked[:_MAX_SCORED_CANDIDATES]:
            matcher.set_seq1(candidate.lower())
            scores.append((-matcher.ratio(), candidate))
        return [other for score, other in sorted(scores)[:limit] if -score >= _MIN_SIMILARITY and other != name]
