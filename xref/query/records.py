"""A record's fields, with their values and assignments."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from difflib import get_close_matches
from typing import NamedTuple

from xref.model.errors import AmbiguousTargetError, NotFoundError
from xref.model.locations import TraceStep
from xref.model.sources import Root, find_main_root
from xref.model.symbols import SymbolKind
from xref.query.context import QueryContext
from xref.store.crossref import Definition
from xref.store.snapshot import Snapshot
from xref.tablegen.provenance import Provenance
from xref.tablegen.record_keeper import RecordKeeper
from xref.tablegen.records import EVALUATION_ERRORS, Record
from xref.tablegen.values import Bits, format_value


class AssignmentLine(NamedTuple):
    path: str
    line: int
    is_effective: bool
    """False if a later assignment overrides all of it."""
    owner: str = ""
    text: str = ""
    bits: tuple[int, ...] = ()


class FieldDetail(NamedTuple):
    name: str
    type: str
    value: str
    """As llvm-tblgen prints it, except that a `bits` value without unset bits is a number."""
    assignments: list[AssignmentLine]
    value_sources: list[TraceStep]
    bits: list[str]
    """For a `bits` field: each bit, from the least significant."""


class RecordDetail(NamedTuple):
    name: str
    classes: list[str]
    instantiation_trace: list[TraceStep]
    fields: list[FieldDetail]


def describe_record(
    context: QueryContext, name: str, target: str | None, field_name: str | None = None
) -> RecordDetail:
    """Return the record `name` with every assignment of the field `field_name`, or of all fields."""
    definitions = context.snapshot.crossref.find_definitions([name], target)
    defs = [definition for definition in definitions if definition.kind is SymbolKind.DEF]
    with _lock_record(context, name, target, defs) as (keeper, record):
        field_names = list(record.layout.fields)
        if field_name:
            if field_name not in field_names:
                raise NotFoundError(f"{name} has no field {field_name!r}", get_close_matches(field_name, field_names))
            field_names = [field_name]
        provenance = Provenance(keeper, record)
        return _build_detail(provenance, [_describe_field(context.snapshot, provenance, key) for key in field_names])


def summarize_record(context: QueryContext, definition: Definition, target: str | None) -> RecordDetail:
    """Return the record of `definition` with only the value and the last assignment of each field."""
    with _lock_record(context, definition.name, target, [definition]) as (keeper, record):
        provenance = Provenance(keeper, record)
        return _build_detail(provenance, [_summarize_field(provenance, name) for name in record.layout.fields])


def get_instantiation_trace(context: QueryContext, target: str, name: str) -> list[TraceStep]:
    """Return the steps that instantiate the record `name` of the main root of `target`, if it has that record."""
    if root := find_main_root(context.snapshot.manifest.roots, target):
        with context.lock_records(root) as keeper:
            if name in keeper.records:
                return Provenance(keeper, keeper.records[name]).get_instantiation_trace()
    return []


def find_including_root(snapshot: Snapshot, path: str, target: str) -> Root | None:
    """Return a root that includes the file `path`, preferably one of `target`."""
    roots = [root for root in snapshot.manifest.roots if path in root.files]
    target_roots = [root for root in roots if root.target == target]
    return next(iter(target_roots or roots), None)


def require_single_target(definitions: Sequence[Definition]) -> None:
    targets = {definition.target for definition in definitions} - {""}
    if len(targets) > 1:
        raise AmbiguousTargetError(sorted(targets))


@contextmanager
def _lock_record(
    context: QueryContext, name: str, target: str | None, definitions: Sequence[Definition]
) -> Iterator[tuple[RecordKeeper, Record]]:
    require_single_target(definitions)
    roots = [root for root in context.snapshot.manifest.roots if not target or root.target in (target, "")]
    for definition in definitions:
        for root in roots:
            if definition.path not in root.files:
                continue
            with context.lock_records(root) as keeper:
                if name in keeper.records:
                    yield keeper, keeper.records[name]
                    return
    raise NotFoundError(f"snapshot {context.snapshot.name} has no record {name!r}", context.suggest_names(name, target))


def _build_detail(provenance: Provenance, fields: list[FieldDetail]) -> RecordDetail:
    record = provenance.record
    classes = list(dict.fromkeys(record.layout.classes))
    return RecordDetail(record.name, classes, provenance.get_instantiation_trace(), fields)


def _summarize_field(provenance: Provenance, name: str) -> FieldDetail:
    record = provenance.record
    value_text, _ = _evaluate_field(record, name)
    span = provenance.get_span(record.layout.get_assignments(name)[-1].node.token_index)
    assignment = AssignmentLine(span.path, span.line, is_effective=True)
    return FieldDetail(name, _format_field_type(record, name), value_text, [assignment], [], [])


def _describe_field(snapshot: Snapshot, provenance: Provenance, name: str) -> FieldDetail:
    value_text, bits = _evaluate_field(provenance.record, name)
    assignments = []
    for span, owner, is_effective, assigned_bits in provenance.list_assignments(name):
        text = snapshot.sources.get_line(span.path, span.line).strip()
        assignments.append(AssignmentLine(span.path, span.line, is_effective, owner, text, assigned_bits))
    return FieldDetail(
        name=name,
        type=_format_field_type(provenance.record, name),
        value=value_text,
        assignments=assignments,
        value_sources=provenance.trace_value_sources(name),
        bits=[] if bits is None else [format_value(bit) for bit in bits],
    )


def _evaluate_field(record: Record, name: str) -> tuple[str, Bits | None]:
    """Return the text of the field's value or of its error, and the value itself if it has a `bits` type."""
    try:
        value = record[name]
        if type(value) is not Bits:
            return format_value(value), None
        return format_value(value) if value.value is None else str(value.value), value
    except EVALUATION_ERRORS as error:
        return f"error: {error}", None


def _format_field_type(record: Record, name: str) -> str:
    declaration = record.layout.find_field(name)
    assert declaration
    return str(declaration.node.type)
