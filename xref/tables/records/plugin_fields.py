"""Reads the fields that a plug-in requires, as values that need no evaluator."""

from collections.abc import Iterable
from typing import Any

from xref.model.isa import Wishes
from xref.tablegen.record_keeper import RecordKeeper
from xref.tablegen.records import Record
from xref.tablegen.values import Bits, Dag, Unset, Value
from xref.tables.records.fields import read_field


def read_plugin_tables(records: RecordKeeper, required_fields: Wishes) -> dict[str, dict[str, dict[str, Any]]]:
    """Return `Isa.tables`."""
    return {
        class_name: {
            record.name: {path: _read_field_path(record, path) for path in paths}
            for record in records.get_all_derived_definitions(class_name)
        }
        for class_name, paths in required_fields.tables
    }


def read_details(record: Record, paths: Iterable[str]) -> dict[str, Any]:
    """Return the value of each of `paths` that is set in `record`."""
    return {path: value for path in paths if (value := _read_field_path(record, path)) is not None}


def _read_field_path(record: Record, path: str) -> Any:
    value: Value = record
    for field in path.split("."):
        if not isinstance(value, Record):
            return None
        value = read_field(value, field)
    return _convert_to_builtin(value)


def _convert_to_builtin(value: Value) -> Any:
    """Convert a record to its name, and a dag to its operator followed by its (value, name) arguments."""
    if type(value) is Dag:
        arguments = zip(map(_convert_to_builtin, value.args), value.names, strict=True)
        return (_convert_to_builtin(value.operator), *arguments)
    if type(value) is Bits:
        return value.value
    if type(value) is tuple:
        return tuple(map(_convert_to_builtin, value))
    return str(value) if isinstance(value, (Record, str, Unset)) else value
