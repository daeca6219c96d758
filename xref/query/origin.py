"""Traces a generated name, a mnemonic or a record to the source lines that produce it."""

from collections.abc import Iterator, Sequence

from xref.model.errors import AmbiguousTargetError, NotFoundError
from xref.model.locations import Span, TraceStep
from xref.model.sources import Language, Root
from xref.model.symbols import CPP_KINDS, SymbolKind
from xref.query.context import QueryContext
from xref.query.records import find_including_root, require_single_target
from xref.store.crossref import Definition
from xref.store.snapshot import Snapshot
from xref.tablegen.provenance import Provenance
from xref.tablegen.record_keeper import RecordKeeper
from xref.tables.cpp_hooks import iter_cpp_hooks
from xref.tables.origins import Origin, Origins

_MAX_ORIGINS = 12
_PARSER_HOOK_PREFIXES = ("Predicate", "Parser", "Render", "Asm")


def trace_origin(context: QueryContext, name: str, target: str | None = None) -> list[TraceStep]:
    snapshot = context.snapshot
    name = name.rpartition("::")[2]
    definitions = snapshot.crossref.find_definitions([name], target)
    require_single_target(definitions)
    generated_definitions = filter_generated(snapshot, definitions)
    table_step = _build_definition_step(generated_definitions[0]) if generated_definitions else None
    for root in _find_roots(snapshot, name, target, definitions):
        with context.lock_evaluator(root.target) as evaluator:
            keeper, origin_index = evaluator.get_records(root), evaluator.get_origins(root)
            if steps := list(_iter_steps(snapshot, root.target, keeper, origin_index, name, table_step)):
                return steps
    steps = [
        _build_definition_step(definition) for definition in definitions if definition.kind is not SymbolKind.UNRESOLVED
    ]
    if not steps:
        suggestions = context.suggest_names(name, target)
        raise NotFoundError(f"nothing in snapshot {snapshot.name} defines {name!r}", suggestions)
    return steps


def filter_generated(snapshot: Snapshot, definitions: Sequence[Definition]) -> list[Definition]:
    """Return the `definitions` that are in generated tables."""
    return [definition for definition in definitions if snapshot.files[definition.path].language is Language.GENERATED]


def _build_definition_step(definition: Definition) -> TraceStep:
    return TraceStep(Span(definition.path, definition.line), f"{definition.kind} {definition.name}")


def _find_roots(snapshot: Snapshot, name: str, target: str | None, definitions: Sequence[Definition]) -> list[Root]:
    if definitions:
        targets = {definition.target for definition in filter_generated(snapshot, definitions)}
    else:
        targets = set(snapshot.crossref.find_targets_with_mnemonic(name))
        if target:
            targets &= {target}
        if len(targets) > 1:
            raise AmbiguousTargetError(sorted(targets))
    if roots := [root for root in snapshot.manifest.roots if root.target in targets]:
        return roots
    for definition in definitions:
        if definition.kind is SymbolKind.DEF and (
            root := find_including_root(snapshot, definition.path, target or definition.target)
        ):
            return [root]
    return []


def _find_origins(keeper: RecordKeeper, origin_index: Origins, name: str) -> list[Origin]:
    if name in keeper.records:
        return [Origin(keeper.records[name])]
    if origins := list(origin_index.find_origins(name)):
        return origins
    record_names = dict.fromkeys(row.source for row in origin_index.isa.by_mnemonic.get(name, ()))
    return [Origin(keeper.records[record_name]) for record_name in record_names if record_name in keeper.records]


def _iter_steps(
    snapshot: Snapshot,
    target: str,
    keeper: RecordKeeper,
    origin_index: Origins,
    name: str,
    table_step: TraceStep | None,
) -> Iterator[TraceStep]:
    """Yield the trace of `name`, starting with `table_step`, or nothing if no record of `keeper` produces it."""
    origins = _find_origins(keeper, origin_index, name)
    if not origins:
        return
    if table_step:
        yield table_step
        for description in origin_index.describe_conversion(name):
            yield TraceStep(table_step.span, description, depth=1)
    for record, reason in origins[:_MAX_ORIGINS]:
        provenance = Provenance(keeper, record)
        trace = provenance.get_instantiation_trace()
        if reason:
            symbol = "" if record.name.startswith("anonymous_") else record.name
            yield TraceStep(trace[0].span, f"{record.name} {reason}", symbol=symbol)
        yield from trace
        if record.is_subclass_of("AsmOperandClass"):
            yield from provenance.trace_field("Name", 1)
        if not reason or name.startswith("ConvertCustom"):
            for field_name, function_name in iter_cpp_hooks(record):
                yield from _iter_hook_steps(snapshot, target, field_name, function_name)
    for conversion_step in origin_index.isa.conversions.get(name, ()):
        if conversion_step.action == "operand":
            yield from _iter_hook_steps(snapshot, target, "RenderMethod", conversion_step.detail)


def _iter_hook_steps(snapshot: Snapshot, target: str, field_name: str, function_name: str) -> Iterator[TraceStep]:
    """Yield each C++ definition of `function_name`, which is the value of the field `field_name`."""
    definitions = snapshot.crossref.find_definitions([function_name], target)
    functions = [definition for definition in definitions if definition.kind in CPP_KINDS]
    if field_name.startswith(_PARSER_HOOK_PREFIXES):
        functions = [function for function in functions if "AsmParser" in function.path] or functions
    for function in functions:
        qualified_name = f"{function.owner}::{function_name}" if function.owner else function_name
        description = f"{field_name}: {qualified_name}"
        if len(functions) > 1:
            description += " (a candidate)"
        yield TraceStep(Span(function.path, function.line), description, depth=1, symbol=function_name)
