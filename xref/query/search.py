"""Searches and completes the names of symbols and mnemonics."""

from collections.abc import Iterable, Iterator
from itertools import batched, chain, islice
from typing import NamedTuple

from xref.model.sources import Language
from xref.model.symbols import SymbolKind
from xref.query.context import QueryContext
from xref.query.search_query import SearchQuery, parse_query
from xref.query.symbols import SymbolLookup
from xref.store.crossref import Definition
from xref.store.snapshot import Snapshot

_BATCH_SIZE = 50
_FILTERED_BATCH_SIZE = 200
_MAX_CANDIDATES = 20_000
_MAX_COMPLETION_CANDIDATES = 2000


class SymbolHit(NamedTuple):
    name: str
    kind: str
    path: str
    line: int
    target: str
    summary: str
    extra_definition_count: int


def search_symbols(context: QueryContext, text: str, target: str | None = None) -> Iterator[SymbolHit]:
    """Yield the first definition of each name that matches the query `text`, the best match first."""
    snapshot = context.snapshot
    query = parse_query(text, [*SymbolKind, *Language])
    names = _iter_unique(_iter_candidates(context, query.text.strip().rpartition("::")[2]))
    batch_size = _FILTERED_BATCH_SIZE if query.kind or query.path else _BATCH_SIZE
    for batch in batched(names, batch_size, strict=False):
        definitions_by_name: dict[str, list[Definition]] = {name: [] for name in batch}
        for definition in snapshot.crossref.find_definitions(list(batch), target):
            definitions_by_name[definition.name].append(definition)
        for name, definitions in definitions_by_name.items():
            matches = [
                definition
                for definition in definitions
                if query.matches_path(definition.path)
                and query.kind in ("", definition.kind, snapshot.files[definition.path].language)
            ]
            if matches:
                match = matches[0]
                yield SymbolHit(name, match.kind, match.path, match.line, match.target, match.summary, len(matches) - 1)
            elif not definitions and (hit := _find_unresolved_hit(context, name, target, query)):
                yield hit


def search_mnemonics(snapshot: Snapshot, text: str, target: str | None, limit: int) -> list[tuple[str, str]]:
    """Return up to `limit` mnemonics that start with `text`, each with its target."""
    prefix = text.strip().lower()
    return snapshot.crossref.find_mnemonics(prefix, target, limit) if prefix else []


def complete_symbol(context: QueryContext, text: str, target: str | None, limit: int = 10) -> list[str]:
    if not text:
        return []
    crossref = context.snapshot.crossref
    names = _iter_unique(chain(context.get_search_index().find_by_prefix(text), _iter_candidates(context, text)))
    candidates = islice(names, _MAX_COMPLETION_CANDIDATES)
    return list(islice((name for name in candidates if not crossref.find_foreign_names([name], target)), limit))


def _find_unresolved_hit(context: QueryContext, name: str, target: str | None, query: SearchQuery) -> SymbolHit | None:
    """Return the first use of `name` in a generated table, for a name that has no definition."""
    snapshot = context.snapshot
    if query.kind not in ("", SymbolKind.UNRESOLVED):
        return None
    if not snapshot.crossref.find_generated_uses(name, [target] if target else [*snapshot.targets, ""]):
        return None
    reference = next(SymbolLookup(context, name, target).iter_references())
    if not query.matches_path(reference.path):
        return None
    file = snapshot.files[reference.path]
    return SymbolHit(name, SymbolKind.UNRESOLVED, file.path, reference.line, file.target, "", 0)


def _iter_candidates(context: QueryContext, text: str) -> Iterator[str]:
    """Yield matches by rank: the exact name, its words, a prefix, the words of its summary, and a substring."""
    if not text:
        return
    search_index = context.get_search_index()
    prefix_matches = search_index.find_by_prefix(text)
    yield from sorted((name for name in prefix_matches if len(name) == len(text)), key=lambda name: name != text)
    if text.isidentifier() and "_" in text:
        yield from prefix_matches
    yield from islice(search_index.iter_by_words(text, ["name"]), _MAX_CANDIDATES)
    yield from prefix_matches
    yield from islice(search_index.iter_by_words(text, ["name", "text"]), _MAX_CANDIDATES)
    yield from islice(search_index.iter_by_substring(text), _MAX_CANDIDATES)


def _iter_unique(names: Iterable[str]) -> Iterator[str]:
    seen_names: set[str] = set()
    for name in names:
        if name not in seen_names:
            seen_names.add(name)
            yield name
