"""Evaluates the set expressions of register classes and tuples, such as `(sequence "R%u", 0, 31)`."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import chain, zip_longest

from xref.tablegen.operators import build_inclusive_range
from xref.tablegen.record_keeper import RecordKeeper
from xref.tablegen.records import EVALUATION_ERRORS, Record
from xref.tablegen.values import Dag, EvaluationError, Value
from xref.tables.records.fields import FieldError, UnknownDagOperatorError, read_field


class SetEvaluator:
    """A set is an ordered list of register names."""

    def __init__(self, records: RecordKeeper) -> None:
        self._records_by_name = records.records
        self._expand_record = cache(self._expand_record_uncached)

    def expand_value(self, value: Value) -> list[str]:
        if isinstance(value, Record):
            return self._expand_record(value)
        if type(value) is tuple:
            return self._expand_union(value)
        if type(value) is Dag:
            return self._apply_operator(str(value.operator), value.args)
        return []

    def expand_tuples(self, record: Record) -> list[tuple[str, ...]]:
        """Return the subregisters of each register that the `RegisterTuples` `record` generates."""
        try:
            return list(zip(*map(self.expand_value, read_field(record, "SubRegs", ())), strict=False))
        except EVALUATION_ERRORS as error:
            raise FieldError(error, record, "SubRegs") from None

    def _expand_union(self, values: Sequence[Value]) -> list[str]:
        return list(dict.fromkeys(chain.from_iterable(map(self.expand_value, values))))

    def _expand_record_uncached(self, record: Record) -> list[str]:
        if record.is_subclass_of("RegisterTuples"):
            return ["_".join(subregisters) for subregisters in self.expand_tuples(record)]
        if not record.has_field("MemberList"):
            return [record.name]
        try:
            return self.expand_value(read_field(record, "MemberList"))
        except EVALUATION_ERRORS as error:
            raise FieldError(error, record, "MemberList") from None

    def _apply_operator(self, operator: str, arguments: tuple[Value, ...]) -> list[str]:
        match operator, arguments:
            case "add", _:
                return self._expand_union(arguments)
            case "sequence", (str(pattern), int(first), int(last), *stride):
                numbers = build_inclusive_range(first, last)[:: max([1, *stride])]
                names = (re.sub("%[udi]", str(number), pattern) for number in numbers)
                return self._expand_union([self._get_record(name) for name in names])
            case "sub", (minuend, *subtrahends):
                excluded_names = set(self._expand_union(subtrahends))
                return [name for name in self.expand_value(minuend) if name not in excluded_names]
            case "and", (left, right):
                right_names = set(self.expand_value(right))
                return [name for name in self.expand_value(left) if name in right_names]
            case "interleave", _:
                columns = zip_longest(*map(self.expand_value, arguments))
                return list(dict.fromkeys(filter(None, chain.from_iterable(columns))))
            case "shl", (operand, int(count)):
                return self.expand_value(operand)[count:]
            case "trunc", (operand, int(count)):
                return self.expand_value(operand)[:count]
            case "decimate", (operand, int(count)):
                return self.expand_value(operand)[0 :: count or 1]
            case "rotl", (operand, int(count)):
                return _rotate_left(self.expand_value(operand), count)
            case "rotr", (operand, int(count)):
                return _rotate_left(self.expand_value(operand), -count)
            case "sequence" | "sub" | "and" | "shl" | "trunc" | "decimate" | "rotl" | "rotr", _:
                raise EvaluationError(f"invalid arguments for the set operator '{operator}'")
        raise UnknownDagOperatorError(operator)

    def _get_record(self, name: str) -> Record:
        if name not in self._records_by_name:
            raise EvaluationError(f"sequence: def '{name}' is not defined")
        return self._records_by_name[name]


def _rotate_left(names: list[str], count: int) -> list[str]:
    split_index = count % max(len(names), 1)
    return names[split_index:] + names[:split_index]
