"""Convert a value to the type of a field or template argument."""

from collections.abc import Callable
from functools import cache
from typing import NoReturn

from xref.support.bits import sign_extend
from xref.tablegen.records import Record
from xref.tablegen.scopes import ANY
from xref.tablegen.syntax import Type
from xref.tablegen.values import (
    INT_WIDTH,
    Bits,
    BitWidthError,
    CodeString,
    Dag,
    EvaluationError,
    Unset,
    Value,
    format_short_value,
    int_to_bits,
)

type Convert = Callable[[Value], Value]


@cache
def get_converter(target_type: Type) -> Convert:
    """Return a function that converts a value to `target_type` or raises EvaluationError. Unset values pass."""

    def require_unset(value: Value) -> Value:
        return value if value is None or type(value) is Unset else _raise_type_mismatch(value, target_type)

    def convert_bit(value: Value) -> Value:
        if type(value) is int and 0 <= value <= 1:
            return value
        return value[0] if type(value) is Bits and len(value) == 1 else require_unset(value)

    def convert_int(value: Value) -> Value:
        if type(value) is int:
            return value
        if type(value) is Bits:
            return value if value.value is None else sign_extend(value.value, INT_WIDTH)
        return require_unset(value)

    def convert_string(value: Value) -> Value:
        return value if type(value) is str or type(value) is CodeString else require_unset(value)

    def convert_dag(value: Value) -> Value:
        return value if type(value) is Dag else require_unset(value)

    def convert_record(value: Value) -> Value:
        return value if isinstance(value, Record) and type_name in value.layout.class_set else require_unset(value)

    def convert_list(value: Value) -> Value:
        return tuple(map(convert_element, value)) if type(value) is tuple else require_unset(value)

    type_name = target_type.name
    if target_type == ANY:
        return lambda value: value
    if target_type.element:
        convert_element = get_converter(target_type.element)
        return convert_list
    if type_name == "bits":
        return lambda value: to_bits(value, target_type.width)
    converters = {"bit": convert_bit, "int": convert_int, "string": convert_string, "dag": convert_dag}
    return converters.get(type_name, convert_record)


def to_bits(value: Value, width: int) -> Bits:
    value_type = type(value)
    if value_type is int and (value >> width == 0 or value >> max(width - 1, 0) == -1):
        return int_to_bits(value, width)
    if value_type is Bits and len(value) == width:
        bits: Bits = value
        return bits
    if value_type is Bits and value.value is not None:
        # Static typing would have converted it to `int` first, as in `!if(c, 0b1, 2)`.
        return to_bits(value.value, width)
    if value is None or (value_type is Unset and width == 1):
        return Bits([value] * width)
    if value_type is Unset:
        return Bits([Unset(value.field, index) for index in range(width)])
    _raise_type_mismatch(value, Type("bits", width))


def has_type(value: Value, expected_type: Type) -> bool:
    """Return whether `value` is not `?` and converts to `expected_type`."""
    try:
        get_converter(expected_type)(value)
    except EvaluationError:
        return False
    return value is not None


def _raise_type_mismatch(value: Value, expected_type: Type) -> NoReturn:
    is_too_wide = type(value) in (int, Bits) and expected_type.name in ("bit", "bits")
    error_class = BitWidthError if is_too_wide else EvaluationError
    raise error_class(f"expected a value of type '{expected_type}', found {format_short_value(value)}")
