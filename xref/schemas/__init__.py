"""The wire formats of the JSON API and of the commands' JSONL.

Each schema lists the keys of one released object. An attribute is named after the result's attribute that it is read
from, and `field(name=...)` gives the key where that differs, so a rename inside xref never changes the output.
"""

from collections.abc import Mapping
from enum import IntEnum
from types import SimpleNamespace
from typing import Any

import msgspec


def serialize(value: object, schema: type[msgspec.Struct]) -> dict[str, Any]:
    """Return the JSON object that `schema` selects from `value`, which is a query result or a dict of them."""
    attributes = SimpleNamespace(_expose_attributes(value)) if isinstance(value, dict) else _expose_attributes(value)
    fields: dict[str, Any] = msgspec.to_builtins(msgspec.convert(attributes, schema, from_attributes=True))
    return fields


def _expose_attributes(value: Any) -> Any:
    """Replace each named tuple in `value` with a namespace, as msgspec would take it for an array."""
    if isinstance(value, IntEnum):
        return value.name.lower()
    if isinstance(value, str):
        return str(value)
    if isinstance(value, Mapping):
        return {str(key): _expose_attributes(item) for key, item in value.items()}
    if hasattr(value, "_fields"):
        return SimpleNamespace(zip(value._fields, map(_expose_attributes, value), strict=True))
    if isinstance(value, list | tuple):
        return [_expose_attributes(item) for item in value]
    return value
