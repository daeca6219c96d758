"""The information that the `.td` and the match table have about a symbol."""

from contextlib import suppress
from typing import NamedTuple

from xref.model.errors import NotFoundError
from xref.model.locations import TraceStep
from xref.model.symbols import SymbolKind
from xref.query.context import QueryContext
from xref.query.derived_records import RECORD_SOURCE_KINDS, DerivedRecords, find_derived_records
from xref.query.descriptions import SymbolDescription, describe_name
from xref.query.diagram import EncodingDiagram, build_diagram
from xref.query.origin import filter_generated, trace_origin
from xref.query.records import RecordDetail, summarize_record
from xref.query.rows import get_row_index
from xref.query.symbols import SymbolLookup

_MAX_DERIVED_RECORDS = 16


class RowUsage(NamedTuple):
    """The match-table rows that use a name."""

    target: str
    filters: dict[str, str]
    row_count: int
    counts: dict[str, dict[str, int]]


class SymbolDetails(NamedTuple):
    origin: list[TraceStep] | None = None
    record: RecordDetail | None = None
    derived_records: DerivedRecords | None = None
    description: SymbolDescription | None = None
    diagram: EncodingDiagram | None = None
    row_usage: RowUsage | None = None


def get_symbol_details(context: QueryContext, symbol: SymbolLookup, default_target: str | None) -> SymbolDetails:
    """Return the details of `symbol`. They are empty if it belongs to several targets."""
    if len(symbol.targets) > 1:
        return SymbolDetails()
    target = symbol.targets[0] if symbol.targets else default_target
    definitions_by_kind = {definition.kind: definition for definition in reversed(symbol.definitions)}
    record_definition = definitions_by_kind.get(SymbolKind.DEF)
    is_generated = bool(filter_generated(context.snapshot, symbol.definitions))

    origin = record = derived_records = None
    with suppress(NotFoundError):  # The references are listed even if no root has the record.
        if record_definition:
            record = summarize_record(context, record_definition, target)
        if record_definition or (is_generated and SymbolKind.FUNCTION not in definitions_by_kind):
            origin = trace_origin(context, symbol.name, target)
    for kind in RECORD_SOURCE_KINDS:
        if kind in definitions_by_kind:
            derived_records = find_derived_records(context, definitions_by_kind[kind], 0, _MAX_DERIVED_RECORDS)
            break

    description = diagram = row_usage = None
    if target in context.snapshot.isa_targets and (is_generated or record_definition or not symbol.definitions):
        toolchain = context.get_toolchain(target)
        description = describe_name(toolchain, symbol.name)
        instruction = toolchain.isa.instructions.get(symbol.name)
        if instruction and instruction.layout.size:
            diagram = build_diagram(context, target, instruction)
        row_usage = _find_row_usage(context, target, symbol.name)
    return SymbolDetails(origin, record, derived_records, description, diagram, row_usage)


def _find_row_usage(context: QueryContext, target: str, name: str) -> RowUsage | None:
    row_index = get_row_index(context, target)
    if not (filters := row_index.find_filter(name)):
        return None
    selection = row_index.select_rows(filters)
    return RowUsage(target, filters, selection.bit_count(), row_index.count_rows(selection))
