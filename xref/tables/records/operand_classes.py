"""Reads the `AsmOperandClass` records, from which user-defined match classes are generated."""

from collections.abc import Mapping
from contextlib import suppress

from xref.model.match_table import ClassKind, MatchClass
from xref.tablegen.record_keeper import RecordKeeper
from xref.tablegen.records import Record
from xref.tables.records.fields import FieldError, read_field


def read_match_class_name(record: Record) -> str:
    return f"MCK_{read_field(record, 'Name', '')}"


def find_operand_classes(records: RecordKeeper) -> dict[str, Record]:
    """Return the records by match class. Many are anonymous, so they are identified by their `Name` field.

    A class whose name fails to evaluate is omitted; each instruction that uses it reports the failure.
    """
    operand_classes = {}
    for record in records.get_all_derived_definitions("AsmOperandClass"):
        with suppress(FieldError):
            operand_classes[read_match_class_name(record)] = record
    for operand in (*records.get_all_derived_definitions("DAGOperand"), *records.anonymous_records.values()):
        with suppress(FieldError):
            if isinstance(record := read_field(operand, "ParserMatchClass"), Record):
                operand_classes.setdefault(read_match_class_name(record), record)
    return operand_classes


def add_method_names(match_class: MatchClass, record: Record) -> MatchClass:
    """Return `match_class` with the method names of its `AsmOperandClass` `record`."""
    name = match_class.name.removeprefix("MCK_")
    return match_class._replace(
        predicate=read_field(record, "PredicateMethod") or f"is{name}",
        parser=read_field(record, "ParserMethod", ""),
        render=read_field(record, "RenderMethod") or f"add{name}Operands",
        default=read_field(record, "DefaultMethod", ""),
    )


def resolve_method_names(
    classes: Mapping[str, MatchClass], operand_classes: Mapping[str, Record]
) -> dict[str, MatchClass]:
    """Return `classes` with `add_method_names` applied to each user-defined class."""
    resolved_classes = dict(classes)
    for name, record in operand_classes.items():
        if name in classes and classes[name].kind is ClassKind.USER:
            with suppress(FieldError):  # `compare_operand_classes` reports it.
                resolved_classes[name] = add_method_names(classes[name], record)
    return resolved_classes
