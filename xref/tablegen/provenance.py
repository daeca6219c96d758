"""Trace which statements instantiated a record, and which expressions each of its values comes from."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from xref.model.locations import Span, TraceStep
from xref.tablegen import syntax
from xref.tablegen.assignments import get_assignment_frame, get_effective_assignments, is_slice
from xref.tablegen.diagnostics import format_failure
from xref.tablegen.frame_getters import ArgumentGetters
from xref.tablegen.frames import Frame
from xref.tablegen.operators import OPERATORS
from xref.tablegen.record_keeper import RecordKeeper
from xref.tablegen.records import EVALUATION_ERRORS, AnonymousRecord, Record
from xref.tablegen.scopes import Field, MultiClass, Scope, Variable
from xref.tablegen.syntax import BangOperator, Declaration, Defvar, Expression, Name
from xref.tablegen.values import Bits, Value, format_short_value, to_int

_MAX_TRACE_DEPTH = 12


class AssignmentInfo(NamedTuple):
    span: Span
    owner: str
    """The name of the enclosing class or multiclass, or ""."""
    is_effective: bool
    bits: tuple[int, ...]
    """For a `bits` field, the indexes of the final value's bits that this assignment sets."""


class Provenance:
    def __init__(self, keeper: RecordKeeper, record: Record) -> None:
        self.record = record
        self.get_span = keeper.stream.get_span
        self._keeper = keeper
        self._layout = record.layout
        self._evaluate = keeper.evaluator.evaluate_expression

    def get_instantiation_trace(self) -> list[TraceStep]:
        """Return the steps that created the record, and then those of each record that its arguments `!cast` to."""
        steps = self._get_expansion_steps(depth=0)
        body = self._layout.body
        cast_locations: dict[Record, int] = {}
        for call in body.node.parents:
            for item in call.items:
                cast_locations = dict(self._iter_casts(item, body.scope, self.record)) | cast_locations
        for cast_result, token_index in cast_locations.items():
            steps.append(TraceStep(self.get_span(token_index), f"casts to {cast_result.name}", 0, cast_result.name))
            steps += Provenance(self._keeper, cast_result)._get_expansion_steps(depth=1)
        return steps

    def _get_expansion_steps(self, depth: int) -> list[TraceStep]:
        """Return the steps from the outermost `defm` or loop to the `def`."""
        record = self.record
        if isinstance(record, AnonymousRecord):
            call_text = f"{self._layout.classes[-1]}<{', '.join(map(_format_trace_value, record.key[1]))}>"
            return [TraceStep(self.get_span(record.token_index), f"{call_text} makes an anonymous record", depth)]
        def_node = self._layout.body.node
        text = f"def {self._get_name_source(def_node)}".strip()
        steps = [TraceStep(self.get_span(def_node.token_index), text, depth, record.name)]
        steps += self._iter_loop_steps(self._keeper.scopes.statement_scopes[def_node], record.outer, depth)
        for (defm, reference, _), distance in self._layout.iter_defm_levels():
            frame = record.get_outer_frame(distance - 1)
            multiclass = reference.target
            assert isinstance(multiclass, MultiClass)
            text = f"multiclass {multiclass.name}"
            if multiclass.parameters:
                text += f"<{', '.join(_format_binding(frame, parameter) for parameter in multiclass.parameters)}>"
            steps.append(TraceStep(self.get_span(multiclass.node.token_index), text, depth, multiclass.name))
            if defm:
                text = f"defm {frame[multiclass.name_variable]}"
                steps.append(TraceStep(self.get_span(defm.token_index), text, depth))
                steps += self._iter_loop_steps(reference.scope, frame.outer, depth)
        return steps[::-1]

    def list_assignments(self, name: str) -> list[AssignmentInfo]:
        field = self._layout.find_field(name)
        assert field
        width = field.node.type.width
        assignments = self._layout.get_assignments(name)
        first_effective_index = len(assignments) - len(get_effective_assignments(assignments))
        assignment_index_by_bit: dict[int, int] = {}
        for index in range(first_effective_index, len(assignments)):
            # An invalid bit range sets no bit, and the field's value shows the error.
            with suppress(*EVALUATION_ERRORS):
                assigned_bits = self._keeper.field_compiler.get_assigned_bits(assignments[index], width)
                assignment_index_by_bit |= dict.fromkeys(assigned_bits, index)
        results = []
        for index, assignment in enumerate(assignments):
            bits = tuple(sorted(bit for bit, last_index in assignment_index_by_bit.items() if last_index == index))
            is_effective = bool(bits) if width else index >= first_effective_index
            owner = assignment.scope.owner.name if assignment.scope.owner else ""
            results.append(AssignmentInfo(self.get_span(assignment.node.token_index), owner, is_effective, bits))
        return results

    def trace_value_sources(self, name: str, depth: int = 0) -> list[TraceStep]:
        """Return the arguments, variables and other fields that the value of the field `name` comes from."""
        steps: list[TraceStep] = []
        assignments = get_effective_assignments(self._layout.get_assignments(name))
        if any(map(is_slice, assignments)):
            return steps
        for assignment in assignments:
            if assignment.node.value:
                try:
                    frame = get_assignment_frame(assignment, self.record)
                    steps.extend(self._trace_expression(assignment.node.value, assignment.scope, frame, depth))
                except EVALUATION_ERRORS as error:
                    steps.append(TraceStep(self.get_span(assignment.node.token_index), format_failure(error), depth))
        return steps

    def trace_field(self, name: str, depth: int = 0) -> list[TraceStep]:
        """Return the last assignment to the field `name`, followed by the sources of its value."""
        span = self.get_span(self._layout.get_assignments(name)[-1].node.token_index)
        if isinstance(self.record, AnonymousRecord):
            # An anonymous record has no page, so the step links to its class.
            label, symbol_name = self.record.label, self._layout.classes[-1]
        else:
            label = symbol_name = self.record.name
        step = TraceStep(span, f"{label}.{name} = {_format_entry(self.record, name)}", depth, symbol_name)
        return [step, *self.trace_value_sources(name, depth + 1)]

    def _trace_expression(self, node: Expression, scope: Scope, frame: Frame, depth: int) -> Iterator[TraceStep]:
        if depth > _MAX_TRACE_DEPTH:
            return
        match node:
            case Name():
                referent = scope.resolve_name(node)
                if isinstance(referent, Field):
                    yield from Provenance(self._keeper, frame.record).trace_field(node.name, depth)
                elif referent and (source := self._find_variable_source(referent, scope, frame)):
                    text = _format_binding(self._get_declaring_frame(referent, scope, frame), referent)
                    yield TraceStep(self.get_span(source[0].token_index), text, depth)
                    yield from self._trace_expression(*source, depth + 1)
            case syntax.FieldAccess():
                record = self._evaluate(node.record, scope, frame)
                if isinstance(record, Record) and record.has_field(node.name):
                    yield from Provenance(self._keeper, record).trace_field(node.name, depth)
            case BangOperator(operator="if", items=[condition, then_value, else_value]):
                is_true = to_int(self._evaluate(condition, scope, frame))
                yield from self._trace_expression(then_value if is_true else else_value, scope, frame, depth)
            case BangOperator(operator="switch", items=[key, *cases, default]):
                key_value = self._evaluate(key, scope, frame)
                selected_value = default
                for case, result in zip(cases[::2], cases[1::2], strict=True):
                    if OPERATORS["eq"](key_value, self._evaluate(case, scope, frame)):
                        selected_value = result
                        break
                yield from self._trace_expression(selected_value, scope, frame, depth)
            case BangOperator(operator="sort", items=[_, values, _]):
                yield from self._trace_expression(values, scope, frame, depth)
            case (
                syntax.Paste()
                | syntax.BitSlice()
                | syntax.ListSlice()
                | BangOperator(operator="strconcat" | "listconcat")
            ):
                for child in syntax.get_children(node):
                    yield from self._trace_expression(child, scope, frame, depth)

    def _get_declaring_frame(self, variable: Variable, scope: Scope, frame: Frame) -> Frame:
        """Return the frame that stores `variable`, for a use of it in `scope` and `frame`."""
        if variable.scope.depth == 0:
            return self._keeper.context.global_frame
        return frame.get_outer_frame(scope.depth - variable.scope.depth)

    def _find_variable_source(
        self, variable: Variable, scope: Scope, frame: Frame
    ) -> tuple[Expression, Scope, Frame] | None:
        """Return the expression that defines `variable`, with its scope and frame, or None."""
        declaring_frame = self._get_declaring_frame(variable, scope, frame)
        getters, node = declaring_frame.getters, variable.node
        if isinstance(getters, ArgumentGetters) and variable in getters.arguments:
            return getters.arguments[variable], getters.reference.scope, declaring_frame.outer
        # An anonymous record keeps the values of its arguments, but not their expressions.
        is_anonymous_argument = (
            isinstance(frame.record, AnonymousRecord)
            and isinstance(node, Declaration)
            and declaring_frame.outer is frame.record
        )
        if isinstance(node, Defvar | Declaration) and node.value and not is_anonymous_argument:
            return node.value, variable.scope, declaring_frame
        return None

    def _iter_casts(self, node: Expression, scope: Scope, frame: Frame) -> Iterator[tuple[Record, int]]:
        """Yield the result and token index of the `!cast` that the value of `node` comes from, if there is one."""
        with suppress(*EVALUATION_ERRORS):  # A failed cast names no record, and the fields that use it show the error.
            if isinstance(node, BangOperator) and node.operator == "cast":
                if isinstance(record := self._evaluate(node, scope, frame), Record):
                    yield record, node.token_index
            elif isinstance(node, syntax.FieldAccess):
                yield from self._iter_casts(node.record, scope, frame)
            elif isinstance(node, Name) and isinstance(variable := scope.resolve_name(node), Variable):
                source = self._find_variable_source(variable, scope, frame)
                if source:
                    yield from self._iter_casts(*source)

    def _iter_loop_steps(self, scope: Scope, frame: Frame, depth: int) -> Iterator[TraceStep]:
        """Yield a step for each `foreach` that encloses `scope`, innermost first."""
        base_depth = 1 if scope.owner else 0
        while scope.outer and scope.depth > base_depth:
            scope = scope.frame_scope
            (variable,) = scope.variables.values()
            text = f"foreach {_format_binding(frame, variable)}"
            yield TraceStep(self.get_span(variable.node.token_index), text, depth)
            assert scope.outer
            scope, frame = scope.outer, frame.outer

    def _get_name_source(self, node: syntax.Def | syntax.Class) -> str:
        """Return the source text of the name expression of `node`, without whitespace."""
        tokens = self._keeper.stream.tokens
        end_index = node.token_index
        while node.name and tokens[end_index] not in (":", ";", "{", ""):
            end_index += 1
        return "".join(tokens[node.token_index : end_index])


def _format_binding(frame: Frame, variable: Variable) -> str:
    return f"{variable.node.name} = {_format_entry(frame, variable)}"


def _format_entry(frame: Frame, key: Variable | str) -> str:
    try:
        return _format_trace_value(frame[key])
    except EVALUATION_ERRORS as error:
        return format_failure(error)


def _format_trace_value(value: Value) -> str:
    if isinstance(value, AnonymousRecord):
        return value.label
    return hex(value.value) if type(value) is Bits and value.value is not None else format_short_value(value)
