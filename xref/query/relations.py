"""The symbols that a symbol derives from, overrides, generates or names."""

from collections.abc import Sequence

from xref.model.symbols import CPP_KINDS, RelationKind, SymbolKind
from xref.query.symbols import SymbolLookup
from xref.store.crossref import CrossReference, Definition, Endpoint
from xref.store.snapshot import Snapshot

_MAX_DEFINITIONS = 8


def find_related_symbols(snapshot: Snapshot, symbol: SymbolLookup) -> dict[str, list[Definition]]:
    """Return the non-empty groups of symbols related to `symbol`, by labels such as `Derived classes`."""
    groups: dict[str, list[Definition]] = {}
    for definition in symbol.definitions[:_MAX_DEFINITIONS]:
        for label, definitions in _find_groups(snapshot.crossref, definition, symbol.all_definitions).items():
            groups.setdefault(label, []).extend(definitions)
    return {label: list(dict.fromkeys(definitions)) for label, definitions in groups.items() if definitions}


def _find_groups(
    crossref: CrossReference, definition: Definition, homonyms: Sequence[Definition]
) -> dict[str, list[Definition]]:
    def resolve_endpoints(endpoints: Sequence[Endpoint]) -> list[Definition]:
        if not endpoints:
            return []
        symbol_ids = [endpoint for endpoint in endpoints if isinstance(endpoint, int)]
        names = [endpoint for endpoint in endpoints if isinstance(endpoint, str)]
        candidates = crossref.find_definitions(names, definition.target or None)
        cpp_definitions = [candidate for candidate in candidates if candidate.kind in CPP_KINDS]
        return [*crossref.get_definitions(symbol_ids), *cpp_definitions]

    subclasses = crossref.find_subjects(RelationKind.DERIVES, definition.id)
    if definition.kind in CPP_KINDS:
        subclasses += crossref.find_subjects(RelationKind.DERIVES, definition.name)
    overriding_names: list[Endpoint] = []
    naming_records: list[Endpoint] = []
    if definition.kind is SymbolKind.FUNCTION:
        overriding_names = crossref.find_subjects(RelationKind.OVERRIDES, definition.name, definition.target)
        naming_records = crossref.find_subjects(RelationKind.NAMES, definition.name, definition.target)
    return {
        "Derives from": resolve_endpoints(crossref.find_objects(definition.id, RelationKind.DERIVES)),
        "Derived classes": resolve_endpoints(subclasses),
        "Virtual overrides": [method for method in homonyms if f"{method.owner}::{method.name}" in overriding_names],
        "Declared again in": resolve_endpoints(crossref.find_subjects(RelationKind.OVERRIDES, definition.id)),
        "Generates": resolve_endpoints(crossref.find_objects(definition.id, RelationKind.GENERATES)),
        "Names these functions": resolve_endpoints(crossref.find_objects(definition.id, RelationKind.NAMES)),
        "Named by": resolve_endpoints(naming_records),
    }
