"""Compile an expression to a function of a frame. Only closures are built, so `.td` text never becomes Python code."""

import re
from collections.abc import Callable, Sequence
from functools import cache

from xref.tablegen import limits, syntax
from xref.tablegen.context import EvaluationContext
from xref.tablegen.conversions import get_converter, has_type
from xref.tablegen.frames import Evaluate, Frame
from xref.tablegen.operators import (
    OPERATORS,
    build_inclusive_range,
    join_lists,
    join_strings,
    matches_pattern,
    to_string,
)
from xref.tablegen.printing import RecordPrinter
from xref.tablegen.records import Record
from xref.tablegen.scopes import Field, RecordBody, Scope, SubClassReference, Variable
from xref.tablegen.signatures import find_usage_error, format_expected_operands
from xref.tablegen.syntax import BangOperator, Expression, Name
from xref.tablegen.values import (
    INT_WIDTH,
    Bits,
    Dag,
    EvaluationError,
    OperandTypeError,
    OutOfRangeError,
    UndefinedError,
    Unset,
    UnsetError,
    UnsupportedSyntaxError,
    Value,
    format_short_value,
    format_value,
    get_type_name,
    int_to_bits,
    to_int,
)

type CompileAnonymousRecord = Callable[[SubClassReference, RecordBody], Evaluate]

# Python raises these when an operator's function gets a value of the wrong type.
_PYTHON_OPERAND_ERRORS = (TypeError, AttributeError, IndexError, ValueError, OverflowError)
# If the first operand has this value, the others are not evaluated.
_SHORT_CIRCUIT_VALUES = {"and": 0, "or": -1}
_PASTE_EXPECTATION = "'#': expected 2 list operands, or 2 string|int|record operands"
BINDING_OPERATORS = {"foreach": (3, [0]), "filter": (3, [0]), "sort": (3, [0]), "foldl": (5, [2, 3])}
"""For each operator that binds variables: its operand count, and the indexes of the operands that are variables."""


def declare_operator_variables(node: BangOperator, scope: Scope) -> tuple[Scope, list[Variable]]:
    """Return the scope of the last operand of the binding operator `node`, and the variables declared in it."""
    operand_count, variable_indexes = BINDING_OPERATORS[node.operator]
    names = [item for index, item in enumerate(node.items) if index in variable_indexes and isinstance(item, Name)]
    if len(node.items) != operand_count or len(names) != len(variable_indexes):
        message = f"!{node.operator}: expected {operand_count} operands, with an identifier for each variable"
        raise EvaluationError(message, node.token_index)
    body_scope = scope.create_child()
    return body_scope, [body_scope.declare_variable(name, 0) for name in names]


class Compiler:
    def __init__(self, context: EvaluationContext, compile_anonymous_record: CompileAnonymousRecord) -> None:
        """`compile_anonymous_record` compiles `Class<arguments>`, which needs the modules that build on this one."""
        self._context = context
        self._compile_anonymous_record = compile_anonymous_record
        self._printer = RecordPrinter(context.stream)
        self.compile_expression = cache(self._compile_node)

    def _compile_node(self, node: Expression, scope: Scope, is_name: bool = False) -> Evaluate:
        """If `is_name`, `node` is a record name or follows `#`, where an unbound identifier is literal text."""
        match node:
            case Name():
                return self._compile_name(node, scope, is_name)
            case syntax.Literal():
                value = node.value
                return lambda _: value
            case BangOperator():
                return self._compile_operator(node, scope)
            case syntax.UnsupportedValue():
                return _compile_failure(node.message, node.token_index, UnsupportedSyntaxError)
            case syntax.Paste():
                return self._compile_paste(node, scope, is_name)
            case syntax.FieldAccess():
                return _compile_field_access(self._compile_node(node.record, scope), node)
            case syntax.Call():
                return self._compile_class_call(node, scope)
            case syntax.BitSlice() | syntax.ListSlice():
                return self._compile_slice(node, scope)
            case syntax.RangeList():
                return self._compile_range_list(node, scope)
        items = [self._compile_node(item, scope) for item in node.items]
        if isinstance(node, syntax.BitsLiteral):
            return _compile_application(_join_bits, items, node.token_index, "'{...}': expected bit or bits operands")
        if isinstance(node, syntax.DagLiteral):
            operator, *args = items
            name, names = node.names[0], tuple(node.names[1:])
            return lambda frame: Dag(operator(frame), tuple([arg(frame) for arg in args]), names, name)
        if node.element:
            convert = get_converter(node.element)
            return lambda frame: tuple([convert(item(frame)) for item in items])
        return lambda frame: tuple([item(frame) for item in items])

    def _compile_slice(self, node: syntax.BitSlice | syntax.ListSlice, scope: Scope) -> Evaluate:
        operands = [self._compile_node(node.operand, scope), self._compile_range_list(node.indexes, scope)]
        if isinstance(node, syntax.BitSlice):
            expectation = "bit slice: expected operands (bits|int, list)"
            return _compile_application(_slice_bits, operands, node.token_index, expectation)
        select = _get_list_element if node.is_element else _slice_list
        return _compile_application(select, operands, node.token_index, "list slice: expected operands (list, list)")

    def _compile_range_list(self, node: syntax.RangeList, scope: Scope) -> Evaluate:
        pieces = [[self._compile_node(bound, scope) for bound in piece] for piece in node.pieces]

        def evaluate(frame: Frame) -> tuple[int, ...]:
            piece_values = [[bound(frame) for bound in piece] for piece in pieces]
            return join_lists(*map(_expand_range_piece, piece_values))

        if all(isinstance(bound, syntax.Literal) for bound in syntax.get_children(node)):
            indexes = evaluate(self._context.global_frame)
            return lambda _: indexes
        return evaluate

    def _compile_name(self, node: Name, scope: Scope, is_name: bool) -> Evaluate:
        name, referent = node.name, scope.resolve_name(node)
        if name == "NAME" and referent is None and isinstance(scope.owner, RecordBody):
            return lambda frame: frame.record.name
        if isinstance(referent, Field):
            return _compile_field_reference(name, referent.node.type)
        if is_name and scope.is_literal_text(node):
            return lambda _: name
        if referent is None:
            return self._compile_record_reference(node)
        distance = scope.depth - referent.scope.depth
        if distance == 0 and (scope.depth or isinstance(referent.node, Name)):
            return lambda frame: frame[referent]
        if referent.scope.depth == 0:
            global_frame = self._context.global_frame
            return lambda _: global_frame[referent]
        if distance == 1:
            return lambda frame: frame.outer[referent]
        return lambda frame: frame.get_outer_frame(distance)[referent]

    def _compile_record_reference(self, node: Name) -> Evaluate:
        records, name = self._context.records, node.name

        def evaluate(_: Frame) -> Record:
            try:
                return records[name]
            except KeyError:
                raise UndefinedError(f"'{name}' is not defined", node.token_index) from None

        return evaluate

    def _compile_paste(self, node: syntax.Paste, scope: Scope, is_name: bool) -> Evaluate:
        evaluate_left = self._compile_node(node.left, scope, is_name)
        evaluate_right = self._compile_node(node.right, scope, True)

        def evaluate(frame: Frame) -> Value:
            left = evaluate_left(frame)
            if type(left) is tuple:
                right = self.compile_expression(node.right, scope)(frame)
                if type(right) is tuple:
                    return join_lists(left, right)
                if right == "":  # A trailing `#`.
                    return left
                raise _build_operand_error(_PASTE_EXPECTATION, [left, right], node.token_index)
            right = evaluate_right(frame)
            # Fast path: short strings need no length check.
            if type(left) is type(right) is str and len(left) < 1000 and len(right) < 1000:
                return left + right
            try:
                return join_strings(to_string(left), to_string(right))
            except OperandTypeError:
                raise EvaluationError(_format_operand_mismatch(_PASTE_EXPECTATION, [left, right])) from None

        return evaluate

    def _compile_class_call(self, node: syntax.Call, scope: Scope) -> Evaluate:
        body = self._context.scopes.classes.get(node.name)
        if body is None:
            return _compile_failure(f"class '{node.name}' is not defined", node.token_index, UndefinedError)
        return self._compile_anonymous_record(SubClassReference(node, body, scope), body)

    def _compile_operator(self, node: BangOperator, scope: Scope) -> Evaluate:
        name, type_argument, token_index = node.operator, node.type, node.token_index
        if message := find_usage_error(node):
            return _compile_failure(message, token_index)
        if name in BINDING_OPERATORS:
            return self._compile_binding_operator(node, scope)
        operands = [self._compile_node(item, scope) for item in node.items]
        if name == "if":
            return _compile_if(operands[0], operands[1], operands[2], token_index)
        if name == "cond":
            return _compile_cond(list(zip(operands[::2], operands[1::2], strict=True)), token_index)
        if name == "switch":
            return _compile_switch(operands, token_index)
        if name in ("exists", "instances"):
            operands.insert(0, _get_frame)
        function = self._get_operator_function(name, type_argument)
        evaluate = _compile_application(function, operands, token_index, format_expected_operands(name))
        if name in _SHORT_CIRCUIT_VALUES:
            evaluate_first, result = operands[0], _SHORT_CIRCUIT_VALUES[name]
            return lambda frame: result if evaluate_first(frame) == result else evaluate(frame)
        if type_argument and name == "getdagarg":
            return lambda frame: value if has_type(value := evaluate(frame), type_argument) else None
        return evaluate

    def _get_operator_function(self, name: str, type_argument: syntax.Type | None) -> Callable[..., Value]:
        if name in OPERATORS:
            return OPERATORS[name]
        if name == "repr":
            return self._format_repr
        assert type_argument
        if name == "cast":
            return self._build_cast(type_argument)
        if name == "isa":
            return lambda value: int(has_type(value, type_argument))
        if name == "exists":
            return self._build_exists(type_argument)
        return self._build_instances(type_argument)

    def _format_repr(self, value: Value) -> str:
        return self._printer.format_record(value) if isinstance(value, Record) else format_value(value)

    def _build_cast(self, target_type: syntax.Type) -> Callable[[Value], Value]:
        if target_type.name == "string":
            return _cast_to_string
        convert, records = get_converter(target_type), self._context.records

        def cast_value(value: Value) -> Value:
            if not isinstance(value, str):
                return convert(value)
            if value not in records:
                raise UndefinedError(f"!cast: there is no record '{value}'")
            return convert(records[value])

        return cast_value

    def _build_exists(self, record_type: syntax.Type) -> Callable[[Frame, str], int]:
        records = self._context.records

        def has_record(frame: Frame, name: str) -> int:
            record = records.get(name)
            return int(record is not None and record.index <= frame.record.index and has_type(record, record_type))

        return has_record

    def _build_instances(self, record_type: syntax.Type) -> Callable[..., tuple[Record, ...]]:
        def find_instances(frame: Frame, pattern: str = "") -> tuple[Record, ...]:
            records = [
                record
                for record in self._context.get_all_derived_definitions(record_type.name)
                if record.index < frame.record.index and matches_pattern(pattern, record.name)
            ]
            return tuple(sorted(records, key=_get_natural_sort_key))

        return find_instances

    def _compile_binding_operator(self, node: BangOperator, scope: Scope) -> Evaluate:
        body_scope, variables = declare_operator_variables(node, scope)
        evaluate_sequence = self._compile_node(node.items[1], scope)
        evaluate_body = self._compile_node(node.items[-1], body_scope)
        evaluate_initial = self._compile_node(node.items[0], scope)
        element_variable = variables[-1]
        count_iterations = self._context.count_iterations

        def apply_body(frame: Frame, value: Value) -> Value:
            frame[element_variable] = value
            return evaluate_body(frame)

        def map_values(frame: Frame, values: Value) -> Value:
            if type(values) is Dag:
                args = [map_values(frame, arg) if type(arg) is Dag else apply_body(frame, arg) for arg in values.args]
                return Dag(apply_body(frame, values.operator), tuple(args), values.names, values.name)
            return tuple([apply_body(frame, value) for value in count_iterations(values)])

        def is_selected(frame: Frame, value: Value) -> int:
            return _to_int_operand(apply_body(frame, value), "filter", node.token_index)

        def filter_values(frame: Frame, values: Value) -> Value:
            return tuple([value for value in count_iterations(values) if is_selected(frame, value)])

        def fold_values(frame: Frame, values: Value) -> Value:
            accumulator = evaluate_initial(frame)
            for value in count_iterations(values):
                frame[variables[0]] = accumulator
                accumulator = apply_body(frame, value)
            return accumulator

        def sort_values(frame: Frame, values: Value) -> Value:
            keys = [apply_body(frame, value) for value in count_iterations(values)]
            if not all(isinstance(key, str) for key in keys):
                keys = [_to_int_operand(key, "sort", node.token_index) for key in keys]
            return tuple([values[index] for index in sorted(range(len(values)), key=keys.__getitem__)])

        functions = {"foreach": map_values, "filter": filter_values, "sort": sort_values, "foldl": fold_values}
        operands = [_get_frame, evaluate_sequence]
        expectation = f"!{node.operator}: expected a list as operand 2"
        return _compile_application(functions[node.operator], operands, node.token_index, expectation)


def _get_natural_sort_key(record: Record) -> list[tuple[int, str]]:
    """Compare digit sequences as numbers, so that `VLE8` sorts before `VLE16`."""
    key = []
    for index, segment in enumerate(re.split(r"(\d+)", record.name, flags=re.A)):
        if index % 2:
            digits = segment.lstrip("0")
            key.append((len(digits), digits))
        else:
            key.append((0, segment))
    return key


def _get_frame(frame: Frame) -> Frame:
    """Return `frame`. This is the implicit first operand of an operator whose function needs the frame."""
    return frame


def _cast_to_string(value: Value) -> str | None:
    try:
        return None if value is None else to_string(value)
    except OperandTypeError:
        raise EvaluationError(_format_operand_mismatch("!cast<string>: expected string|int|record", [value])) from None


def _compile_failure(message: str, token_index: int, error_class: type[EvaluationError] = EvaluationError) -> Evaluate:
    def evaluate(_: Frame) -> Value:
        raise error_class(message, token_index)

    return evaluate


def _compile_application(
    function: Callable[..., Value], operands: Sequence[Evaluate], token_index: int, expectation: str
) -> Evaluate:
    """Compile a call of `function`. `expectation` starts the error message for operands of the wrong types."""
    evaluate_first = operands[0] if operands else _get_frame
    evaluate_last = operands[-1] if operands else _get_frame
    operand_count = len(operands)

    def evaluate(frame: Frame) -> Value:
        try:
            # The common operand counts avoid building a list.
            if operand_count == 2:
                return function(evaluate_first(frame), evaluate_last(frame))
            if operand_count == 1:
                return function(evaluate_first(frame))
            return function(*[operand(frame) for operand in operands])
        except EvaluationError as error:
            if type(error) is OperandTypeError and error.token_index is None:
                message = _format_operand_mismatch(expectation, _evaluate_explicit_operands(operands, frame))
                raise EvaluationError(message, token_index) from None
            error.set_default_location(token_index)
            raise
        except _PYTHON_OPERAND_ERRORS:
            raise _build_operand_error(expectation, _evaluate_explicit_operands(operands, frame), token_index) from None

    return evaluate


def _evaluate_explicit_operands(operands: Sequence[Evaluate], frame: Frame) -> list[Value]:
    return [operand(frame) for operand in operands if operand is not _get_frame]


def _format_operand_mismatch(expectation: str, values: Sequence[Value]) -> str:
    return f"{expectation}, got ({', '.join(map(get_type_name, values))})"


def _build_operand_error(expectation: str, values: Sequence[Value], token_index: int) -> EvaluationError:
    has_unset_operand = any(value is None or type(value) is Unset for value in values)
    error_class = UnsetError if has_unset_operand else EvaluationError
    return error_class(_format_operand_mismatch(expectation, values), token_index)


def _to_int_operand(value: Value, operator: str, token_index: int) -> int:
    try:
        return to_int(value)
    except EvaluationError as error:
        raise type(error)(f"!{operator}: {error}", token_index) from None


def _expand_range_piece(bounds: Sequence[Value]) -> Value:
    """Return the indexes for `bounds`: a list of indexes, one index, or the two bounds of a range."""
    if type(bounds[0]) is tuple:
        return bounds[0]
    try:
        return build_inclusive_range(to_int(bounds[0]), to_int(bounds[-1]))
    except OperandTypeError:
        raise EvaluationError(_format_operand_mismatch("range: expected int bounds", bounds)) from None


def _compile_if(
    evaluate_condition: Evaluate, evaluate_then: Evaluate, evaluate_else: Evaluate, token_index: int
) -> Evaluate:
    def evaluate(frame: Frame) -> Value:
        condition = evaluate_condition(frame)
        if type(condition) is not int:
            condition = _to_int_operand(condition, "if", token_index)
        return evaluate_then(frame) if condition else evaluate_else(frame)

    return evaluate


def _compile_cond(cases: Sequence[tuple[Evaluate, Evaluate]], token_index: int) -> Evaluate:
    def evaluate(frame: Frame) -> Value:
        for evaluate_condition, evaluate_result in cases:
            if _to_int_operand(evaluate_condition(frame), "cond", token_index):
                return evaluate_result(frame)
        raise EvaluationError("!cond: no condition is true", token_index)

    return evaluate


def _compile_switch(operands: Sequence[Evaluate], token_index: int) -> Evaluate:
    key, *cases, default = operands
    expectation = "!switch: expected an int|string|record key and case"
    conditions = [_compile_application(OPERATORS["eq"], [key, case], token_index, expectation) for case in cases[::2]]
    return _compile_cond([*zip(conditions, cases[1::2], strict=True), (lambda _: 1, default)], token_index)


def _compile_field_reference(name: str, field_type: syntax.Type) -> Evaluate:
    """Compile a read of the current record's field. Unset bits keep `name`, which maps operands into an encoding."""
    unset = Unset(name)
    unset_bits = Bits([Unset(name, index) for index in range(field_type.width)])

    def get_value(frame: Frame) -> Value:
        value = frame.record[name]
        return unset if value is None else value

    def get_bits(frame: Frame) -> Value:
        bits = frame.record[name]
        if type(bits) is not Bits or not (unset_count := bits.count(None)):
            return bits
        if unset_count == len(unset_bits):
            return unset_bits
        return Bits([Unset(name, index) if bit is None else bit for index, bit in enumerate(bits)])

    return get_bits if field_type.name == "bits" else get_value


def _compile_field_access(evaluate_record: Evaluate, node: syntax.FieldAccess) -> Evaluate:
    name = node.name

    def evaluate(frame: Frame) -> Value:
        try:
            record = evaluate_record(frame)
        except OutOfRangeError as error:
            # llvm-tblgen leaves the entire field access unfolded.
            record_text = "anonymous_0" if isinstance(node.record, syntax.Call) else error.expression
            error.expression = f"{record_text}.{name}"
            raise
        if type(record) is Unset:
            return Unset(f"{record}.{name}")
        if not isinstance(record, Record):
            error_class = UnsetError if record is None else EvaluationError
            message = f"expected a record before '.{name}', found {format_short_value(record)}"
            raise error_class(message, node.token_index)
        return record[name]

    return evaluate


def _join_bits(*items: Value) -> Bits:
    convert_bit = get_converter(syntax.Type("bit"))
    bits: list[Value] = []
    for item in reversed(items):
        if type(item) is Bits:
            bits += item
        else:
            bits.append(convert_bit(item))
    limits.check_size(len(bits), limits.MAX_BIT_WIDTH, "bits")
    return Bits(bits)


def _slice_bits(value: Value, indexes: tuple[int, ...]) -> Bits:
    if type(value) is int:
        value = int_to_bits(value, INT_WIDTH)
    if type(value) is Bits:
        if indexes and not 0 <= min(indexes) <= max(indexes) < len(value):
            raise EvaluationError(f"bit range is outside 'bits<{len(value)}>'")
        return Bits([value[index] for index in reversed(indexes)])
    if value is None:
        return Bits([None] * len(indexes))
    return Bits([Unset(value.field, index) for index in reversed(indexes)])


def _slice_list(items: Value, indexes: tuple[int, ...]) -> tuple[Value, ...]:
    if indexes and not 0 <= min(indexes) <= max(indexes) < len(items):
        raise OutOfRangeError(items, min(indexes) if min(indexes) < 0 else max(indexes))
    return tuple([items[index] for index in indexes])


def _get_list_element(items: Value, indexes: tuple[int, ...]) -> Value:
    """Return the element at a single index, or a sublist if the subscript evaluated to several `indexes`."""
    elements = _slice_list(items, indexes)
    return elements[0] if len(elements) == 1 else elements
