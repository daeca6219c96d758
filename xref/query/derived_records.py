"""The records that derive from a class, or that a multiclass or a `defm` instantiates."""

from typing import NamedTuple

from xref.model.errors import NotFoundError
from xref.model.locations import Span
from xref.model.symbols import SymbolKind
from xref.query.context import QueryContext
from xref.query.records import find_including_root
from xref.query.symbols import SymbolLookup
from xref.store.crossref import Definition
from xref.store.snapshot import Snapshot
from xref.tablegen.record_keeper import RecordKeeper

RECORD_SOURCE_KINDS = (SymbolKind.CLASS, SymbolKind.MULTICLASS, SymbolKind.DEFM)


class DerivedRecords(NamedTuple):
    names: list[str]
    """At most `limit` names, from `offset` on."""
    total: int
    overrides: dict[str, list[Span]]
    """For each field of a class, the `let`s that assign it."""


def get_record_source(symbol: SymbolLookup) -> Definition:
    """Return the first definition of `symbol` that can have derived records."""
    for definition in symbol.definitions:
        if definition.kind in RECORD_SOURCE_KINDS:
            return definition
    raise NotFoundError(f"{symbol.name} is not a class, multiclass or defm")


def find_derived_records(context: QueryContext, definition: Definition, offset: int, limit: int) -> DerivedRecords:
    """Return the records of `definition`, whose kind must be one of `RECORD_SOURCE_KINDS`."""
    root = find_including_root(context.snapshot, definition.path, definition.target)
    assert root
    with context.lock_records(root) as keeper:
        overrides = {}
        if definition.kind is SymbolKind.CLASS:
            records = keeper.get_all_derived_definitions(definition.name)
            overrides = _find_overrides(context.snapshot, keeper, definition.name)
        else:
            span = Span(definition.path, definition.line, definition.column, definition.length)
            records = keeper.find_instantiated_records(definition.name, span)
        return DerivedRecords([record.name for record in records[offset : offset + limit]], len(records), overrides)


def _find_overrides(snapshot: Snapshot, keeper: RecordKeeper, class_name: str) -> dict[str, list[Span]]:
    body = keeper.scopes.classes.get(class_name)
    fields = body.declared_fields if body else {}
    declaration_spans = {name: keeper.stream.get_span(field.node.token_index) for name, field in fields.items()}
    overrides = {}
    for definition in snapshot.crossref.find_definitions(fields):
        declaration_span = declaration_spans[definition.name]
        is_declaration = definition.path == declaration_span.path and definition.line == declaration_span.line
        if definition.kind is not SymbolKind.FIELD or not is_declaration:
            continue
        spans = (
            Span(path, location.line, location.column, location.length)
            for path, locations in snapshot.crossref.find_locations([definition.id], "", []).items()
            for location in locations
        )
        if let_spans := [span for span in spans if span in keeper.let_spans]:
            overrides[definition.name] = let_spans
    return overrides
