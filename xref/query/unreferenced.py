"""The definitions that nothing in a snapshot refers to."""

from xref.model.symbols import SymbolKind
from xref.query.context import CacheSpec, QueryContext
from xref.store.crossref import Definition

_REFERABLE_KINDS = (
    SymbolKind.CLASS,
    SymbolKind.MULTICLASS,
    SymbolKind.DEF,
    SymbolKind.FIELD,
    SymbolKind.ARGUMENT,
    SymbolKind.VARIABLE,
    SymbolKind.FUNCTION,
    SymbolKind.ENUMERATOR,
)
_UNUSED_COUNTS = CacheSpec[None, list[tuple[str, SymbolKind, int]]](max_size=1)


class UnreferencedDefinitions:
    """Those of one `kind`, in the files of `target` whose path contains `path_substring`."""

    def __init__(self, context: QueryContext, kind: str, path_substring: str, target: str | None) -> None:
        snapshot = context.snapshot
        self._crossref = snapshot.crossref
        self._all_counts = context.get_cache(_UNUSED_COUNTS).get_or_create(None, self._crossref.count_unused)
        self._selected_counts = [
            (path, symbol_kind, count)
            for path, symbol_kind, count in self._all_counts
            if symbol_kind == kind
            and path_substring in path
            and (not target or snapshot.files[path].target in (target, ""))
        ]
        self.total = sum(count for _, _, count in self._selected_counts)

    def list_definitions(self, offset: int, limit: int) -> list[Definition]:
        definitions: list[Definition] = []
        for path, kind, count in self._selected_counts:
            if offset < count and len(definitions) < limit:
                definitions += self._crossref.find_unused(path, [kind], offset, limit - len(definitions))
            offset = max(offset - count, 0)
        return definitions

    def count_all_by_kind(self) -> dict[str, int]:
        """Return the counts for the whole snapshot, regardless of the filters."""
        return {
            str(kind): sum(count for _, symbol_kind, count in self._all_counts if symbol_kind == kind)
            for kind in _REFERABLE_KINDS
        }
