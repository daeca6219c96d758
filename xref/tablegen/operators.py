"""The bang operators whose result depends only on the values of their operands."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce
from itertools import chain

from xref.support.bits import sign_extend
from xref.tablegen import limits
from xref.tablegen.records import Record
from xref.tablegen.values import (
    INT_WIDTH,
    Bits,
    CodeString,
    Dag,
    EvaluationError,
    OperandTypeError,
    Unset,
    UnsetError,
    Value,
    format_short_value,
    to_int,
)


def to_string(value: Value) -> str:
    """Convert `value` as `#` and `!cast<string>` do."""
    if isinstance(value, str):
        return value
    return value.name if isinstance(value, Record) else str(to_int(value))


def build_inclusive_range(first: int, last: int) -> range:
    limits.check_size(abs(last - first) + 1, limits.MAX_LIST_LENGTH, "items")
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)


def join_strings(*parts: str) -> str:
    text = "".join(parts)
    limits.check_size(len(text), limits.MAX_STRING_LENGTH, "characters")
    return CodeString(text) if CodeString in map(type, parts) else text


def join_lists(*lists: tuple[Value, ...]) -> tuple[Value, ...]:
    limits.check_size(sum(map(len, lists)), limits.MAX_LIST_LENGTH, "items")
    return tuple(chain(*lists))


def matches_pattern(pattern: str, text: str) -> bool:
    import re2  # Imported lazily, as few files use it. It matches in linear time, even for an untrusted `pattern`.

    options = re2.Options()
    options.log_errors = False
    try:
        return re2.search(pattern, text, options) is not None
    except re2.error as error:
        raise EvaluationError(f"invalid regular expression {pattern!r}") from error


def _build_arithmetic_operator(combine: Callable[[int, int], int]) -> Callable[..., int]:
    def apply_operator(first: Value, second: Value, *remaining: Value) -> int:
        return sign_extend(reduce(combine, map(to_int, remaining), combine(to_int(first), to_int(second))), INT_WIDTH)

    return apply_operator


def _build_shift_operator(name: str, shift_bits: Callable[[int, int], int]) -> Callable[..., int]:
    def apply_shift(number: Value, count: Value) -> int:
        if not 0 <= to_int(count) < 64:
            raise EvaluationError(f"!{name}: shift count {to_int(count)} is outside 0 to 63")
        return sign_extend(shift_bits(to_int(number), to_int(count)), INT_WIDTH)

    return apply_shift


def _build_comparison_operator(predicate: Callable[[Value, Value], bool]) -> Callable[..., int]:
    def compare(left: Value, right: Value) -> int:
        if type(left) is not type(right) or type(left) is Bits or left is None:
            left, right = _to_comparable(left), _to_comparable(right)
        return 1 if predicate(left, right) else 0

    return compare


def _to_comparable(value: Value) -> Value:
    return value if isinstance(value, str | Record) else to_int(value)


def _divide_integers(left: Value, right: Value) -> int:
    left, right = to_int(left), to_int(right)
    if right == 0:
        raise EvaluationError("!div: division by zero")
    if (left, right) == (-(1 << 63), -1):
        raise EvaluationError(f"!div: dividing {left} by -1 overflows 64 bits")
    quotient: int = abs(left) // abs(right)
    return quotient if (left < 0) == (right < 0) else -quotient


def _compute_log2(value: Value) -> int:
    if to_int(value) <= 0:
        raise EvaluationError(f"!logtwo: expected a positive int, got {to_int(value)}")
    return to_int(value).bit_length() - 1


def _get_size(value: Value) -> int:
    if isinstance(value, Record | Bits):
        raise OperandTypeError(f"expected a list, string or dag, found {format_short_value(value)}")
    return len(value.args if type(value) is Dag else value)


def _get_head(items: tuple[Value, ...]) -> Value:
    if items == ():
        raise EvaluationError("!head: the list is empty")
    return items[0]


def _get_tail(items: tuple[Value, ...]) -> tuple[Value, ...]:
    if items == ():
        raise EvaluationError("!tail: the list is empty")
    return items[1:]


def _build_range(first: Value, end: Value = None, step: Value = 1) -> tuple[int, ...]:
    if end is None:
        end = len(first) if type(first) is tuple else first
        first = 0
    if to_int(step) == 0:
        raise EvaluationError("!range: the step is 0")
    numbers = range(to_int(first), to_int(end), to_int(step))
    limits.check_size(len(numbers), limits.MAX_LIST_LENGTH, "items")
    return tuple(numbers)


def _splat_list(value: Value, count: Value) -> tuple[Value, ...]:
    if to_int(count) < 0:
        raise EvaluationError(f"!listsplat: count {to_int(count)} is negative")
    element_size = len(value) + 1 if type(value) is tuple else 1
    limits.check_size(to_int(count) * element_size, limits.MAX_LIST_LENGTH, "items")
    return (value,) * to_int(count)


def _flatten_list(items: tuple[Value, ...]) -> tuple[Value, ...]:
    return join_lists(*items) if all(type(item) is tuple for item in items) else items


def _interleave_strings(items: Sequence[Value], separator: str) -> str:
    limits.check_size(len(items) * len(separator), limits.MAX_STRING_LENGTH, "characters")
    if items and isinstance(items[0], Record):
        raise EvaluationError(f"!interleave: expected a list of string or int, got {format_short_value(items)}")
    return join_strings(*[text for item in items for text in (separator, to_string(item))][1:])


def _substitute_value(old_value: Value, new_value: Value, value: Value) -> Value:
    if not (isinstance(value, str) and isinstance(old_value, str)):
        return new_value if value == old_value else value
    limits.check_size(len(value) + value.count(old_value) * len(new_value), limits.MAX_STRING_LENGTH, "characters")
    return value.replace(old_value, new_value) if old_value else value


def _check_string_index(name: str, text: str, start: Value) -> int:
    if not 0 <= to_int(start) <= len(text):
        raise EvaluationError(f"!{name}: position {to_int(start)} is outside {format_short_value(text)}")
    return to_int(start)


def _get_substring(text: str, start: Value, length: Value = 1 << 62) -> str:
    if to_int(length) < 0:
        raise EvaluationError(f"!substr: length {to_int(length)} is negative")
    return type(text)(text[_check_string_index("substr", text, start) :][: to_int(length)])


def _join_dags(*dags: Dag) -> Dag:
    operators = {dag.operator for dag in dags} - {None}
    if len(operators) > 1:
        raise EvaluationError(
            f"!con: expected equal operators, got {', '.join(sorted(map(format_short_value, operators)))}"
        )
    args, names = join_lists(*[dag.args for dag in dags]), join_lists(*[dag.names for dag in dags])
    return Dag(next(iter(operators), None), args, names, next((dag.name for dag in dags if dag.name), None))


def _build_dag(dag_operator: Value, args: Value, names: Value) -> Dag:
    args = (None,) * len(names) if args is None else args
    names = (None,) * len(args) if names is None else names
    if len(args) != len(names):
        raise EvaluationError(f"!dag: expected {len(args)} names, one per argument, got {len(names)}")
    return Dag(dag_operator, args, names)


def _get_argument_index(dag: Dag, key: Value) -> int:
    if key in dag.names:
        return dag.names.index(key)
    if isinstance(key, str) or not 0 <= to_int(key) < len(dag.args):
        raise EvaluationError(f"{format_short_value(dag)} has no argument {format_short_value(key)}")
    return to_int(key)


def _replace_item(items: tuple[Value, ...], index: int, item: Value) -> tuple[Value, ...]:
    return (*items[:index], item, *items[index + 1 :])


def _set_dag_argument(dag: Dag, key: Value, value: Value) -> Dag:
    return replace(dag, args=_replace_item(dag.args, _get_argument_index(dag, key), value))


def _set_dag_argument_name(dag: Dag, key: Value, name: Value) -> Dag:
    return replace(dag, names=_replace_item(dag.names, _get_argument_index(dag, key), name))


def concatenate(left: Value, right: Value) -> Value:
    """Join two lists, strings or dags, for `let append` and `let prepend`."""
    if type(left) is type(right) is tuple:
        return join_lists(left, right)
    if type(left) is type(right) is Dag:
        return _join_dags(left, right)
    if isinstance(left, str) and isinstance(right, str):
        return join_strings(left, right)
    raise UnsetError(f"cannot concatenate {format_short_value(left)} and {format_short_value(right)}")


OPERATORS: dict[str, Callable[..., Value]] = {
    "add": _build_arithmetic_operator(operator.add),
    "sub": _build_arithmetic_operator(operator.sub),
    "mul": _build_arithmetic_operator(operator.mul),
    "and": _build_arithmetic_operator(operator.and_),
    "or": _build_arithmetic_operator(operator.or_),
    "xor": _build_arithmetic_operator(operator.xor),
    "div": _divide_integers,
    "not": lambda value: 0 if to_int(value) else 1,
    "logtwo": _compute_log2,
    "shl": _build_shift_operator("shl", operator.lshift),
    "sra": _build_shift_operator("sra", operator.rshift),
    "srl": _build_shift_operator("srl", lambda number, count: number % (1 << 64) >> count),
    **{name: _build_comparison_operator(getattr(operator, name)) for name in ("eq", "ne", "lt", "le", "gt", "ge")},
    "initialized": lambda value: int(value is not None and type(value) is not Unset),
    # Lists
    "size": _get_size,
    "empty": lambda value: 0 if _get_size(value) else 1,
    "head": _get_head,
    "tail": _get_tail,
    "range": _build_range,
    "listconcat": join_lists,
    "listsplat": _splat_list,
    "listflatten": _flatten_list,
    "listremove": lambda items, removed_items: tuple(item for item in items if item not in removed_items),
    # Strings
    "strconcat": join_strings,
    "interleave": _interleave_strings,
    "subst": _substitute_value,
    "substr": _get_substring,
    "find": lambda text, substring, start=0: text.find(substring, _check_string_index("find", text, start)),
    "match": lambda text, pattern: int(matches_pattern(pattern, text)),
    "tolower": str.lower,
    "toupper": str.upper,
    # Dags
    "con": _join_dags,
    "dag": _build_dag,
    "getdagarg": lambda dag, key: dag.args[_get_argument_index(dag, key)],
    "getdagname": lambda dag, key: dag.names[_get_argument_index(dag, key)],
    "setdagarg": _set_dag_argument,
    "setdagname": _set_dag_argument_name,
    "getdagopname": lambda dag: dag.name,
    "setdagopname": lambda dag, name: replace(dag, name=name),
    **dict.fromkeys(("getdagop", "getop"), lambda dag: dag.operator),
    **dict.fromkeys(("setdagop", "setop"), lambda dag, dag_operator: replace(dag, operator=dag_operator)),
}
