"""Finds the C++ functions that records name in fields such as `ParserMethod`."""

import re
from collections.abc import Iterator, Sequence

from xref.model.symbols import NameOccurrence
from xref.tablegen import syntax
from xref.tablegen.record_keeper import RecordKeeper
from xref.tablegen.records import Record
from xref.tables.records.fields import read_link_field

_HOOK_FIELDS = (
    "PredicateMethod", "ParserMethod", "RenderMethod", "DefaultMethod", "EncoderMethod", "DecoderMethod",
    "PrintMethod", "PostEncoderMethod", "AsmMatchConverter",
)  # fmt: skip
_FUNCTION_CALL = re.compile(r"(?<![\w:])([a-z]\w+)\s*(?:<[^()]*>)?(?:\(|$)")
_IDENTIFIER = re.compile(r"[A-Za-z_]\w*")


def iter_cpp_hooks(record: Record) -> Iterator[tuple[str, str]]:
    """Yield each hook field of `record` with each function that it names, including an operand class's defaults."""
    defaults = {}
    if record.is_subclass_of("AsmOperandClass") and (class_name := read_link_field(record, "Name", "")):
        defaults = {"PredicateMethod": f"is{class_name}", "RenderMethod": f"add{class_name}Operands"}
    for field in _HOOK_FIELDS:
        if (value := read_link_field(record, field, "")) is None:
            continue
        code = str(value or defaults.get(field, ""))
        function_names = [code] if code.isidentifier() else _FUNCTION_CALL.findall(code)
        for function_name in dict.fromkeys(function_names):
            yield field, function_name


def iter_hook_literals(records: RecordKeeper) -> Iterator[NameOccurrence]:
    """Yield the function name at the start of each string literal that is assigned to a hook field."""
    for statement in records.scopes.statement_scopes:
        for item in _get_body_items(statement):
            if (
                isinstance(item, syntax.Assignment | syntax.Declaration)
                and item.name in _HOOK_FIELDS
                and isinstance(item.value, syntax.Literal)
                and (match := _IDENTIFIER.match(str(item.value.value or "")))
            ):
                span = records.stream.get_span(item.value.token_index)
                yield NameOccurrence(match[0], span._replace(column=span.column + 1))


def _get_body_items(statement: object) -> Sequence[object]:
    if isinstance(statement, syntax.Class | syntax.Def):
        return statement.items
    if isinstance(statement, syntax.Let):
        return statement.assignments
    return ()
