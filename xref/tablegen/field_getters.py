"""Compile the assignments to a field into a getter, a function from a record to the field's value."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from functools import cache
from typing import NamedTuple

from xref.tablegen.assignments import get_assignment_frame, get_effective_assignments, is_partial, is_slice
from xref.tablegen.conversions import get_converter, to_bits
from xref.tablegen.dependencies import uses_field, uses_variables
from xref.tablegen.frame_getters import FrameFactory
from xref.tablegen.frames import Evaluate, Frame
from xref.tablegen.operators import concatenate
from xref.tablegen.records import RecordLayout
from xref.tablegen.scopes import FieldAssignment, RecordBody, SubClassReference
from xref.tablegen.syntax import Assignment, Type
from xref.tablegen.values import Bits, EvaluationError, UndefinedError, Unset, Value


class _SliceStep(NamedTuple):
    """An assignment to `width` bits of a `bits` field."""

    assignment: FieldAssignment
    evaluate: Evaluate
    width: int
    bit_pairs: list[tuple[int, int]]
    """The index in the value and the index in the field, for each bit that no later assignment overrides."""


class FieldCompiler:
    def __init__(self, frame_factory: FrameFactory) -> None:
        self._frame_factory = frame_factory
        self.shared_getters: dict[RecordBody, dict[Hashable, Evaluate]] = defaultdict(dict)
        """The getters that all layouts of one `def` statement share."""
        self._uses_variables = cache(uses_variables)
        self._get_inherited_getter = cache(self._build_inherited_getter)
        self._get_value_getter = cache(self._build_value_getter)
        self._get_sliced_getter = cache(self._build_sliced_getter)

    def compile_assignment(self, assignment: FieldAssignment) -> Evaluate:
        """Return the right-hand side of `assignment` as a function of the record."""
        value = assignment.node.value
        if value is None:
            return lambda _: None
        evaluate = self._frame_factory.compile_expression(value, assignment.scope)
        # Creating frames is expensive, and an expression of constants and fields needs none.
        if not (assignment.frame_distance or assignment.path) or not self._uses_variables(value, assignment.scope):
            return evaluate
        return lambda record: evaluate(get_assignment_frame(assignment, record))

    def get_assigned_bits(self, assignment: FieldAssignment, width: int) -> Sequence[int]:
        """Return the indexes that `assignment` sets in a `bits<width>` field, in the order of its value's bits."""
        node = assignment.node
        if not (isinstance(node, Assignment) and node.bits):
            return range(width)
        indexes: tuple[int, ...] = self._frame_factory.evaluate_constant(node.bits, assignment.scope)
        if not all(0 <= index < width for index in indexes):
            raise EvaluationError(f"'{node.name}' has only {width} bits", node.token_index)
        if len(set(indexes)) < len(indexes):
            raise EvaluationError(f"bit range assigns a bit of '{node.name}' twice", node.token_index)
        return indexes[::-1]

    def build_getter(self, layout: RecordLayout, key: Hashable) -> Evaluate:
        """Return the getter for `key` in the records of `layout`: a field name, a parent class or a `defvar`."""
        if isinstance(key, str):
            return self._build_field_getter(layout, key)
        for level, distance in layout.iter_defm_levels():
            if key in level.classes:
                assert isinstance(key, SubClassReference)
                return self._frame_factory.build_parent_frame_getter(key, distance)
        return self._frame_factory.build_variable_getter(key)

    def _build_field_getter(self, layout: RecordLayout, name: str) -> Evaluate:
        field = layout.find_field(name)
        if field is None:
            raise UndefinedError(f"the record has no field '{name}'", layout.body.node.token_index)
        if name in layout.defm_assigned_fields or not (assigning_base := layout.body.find_assigning_base(name)):
            assignments = get_effective_assignments(layout.get_assignments(name))
            return self._combine_assignments(name, field.node.type, assignments)
        parent, base = assigning_base
        getter, needs_frame = self._get_inherited_getter(name, field.node.type, base)
        if needs_frame:
            return lambda record: getter(record[parent])
        return getter

    def _combine_assignments(self, name: str, field_type: Type, assignments: Sequence[FieldAssignment]) -> Evaluate:
        """Return the field's value as a function of the frame at which the paths of `assignments` start."""
        if len(assignments) == 1:
            return self._get_value_getter(field_type, assignments[0])
        if any(is_partial(assignment.node) and not is_slice(assignment) for assignment in assignments):
            return self._build_concatenating_getter(field_type, assignments)
        return self._get_sliced_getter(name, field_type.width, tuple(assignments))

    def _build_inherited_getter(self, name: str, field_type: Type, base: RecordBody) -> tuple[Evaluate, bool]:
        """Return the getter for defs that inherit `name` unchanged from `base`, and whether it needs `base`'s frame."""
        assignments = get_effective_assignments(base.get_assignments(name))
        needs_frame = any(node.value and self._uses_variables(node.value, scope) for node, scope, _, _ in assignments)
        return self._combine_assignments(name, field_type, assignments), needs_frame

    def _build_value_getter(self, field_type: Type, assignment: FieldAssignment) -> Evaluate:
        convert, evaluate = get_converter(field_type), self.compile_assignment(assignment)

        def get_value(record: Frame) -> Value:
            try:
                return convert(evaluate(record))
            except EvaluationError as error:
                error.set_default_location(assignment.node.token_index)
                raise

        def get_bit(record: Frame) -> Value:
            # A reference to a bit of an unset field is preserved only in `bits`.
            bit = get_value(record)
            return None if type(bit) is Unset and bit.bit is not None else bit

        return get_bit if field_type.name == "bit" else get_value

    def _build_concatenating_getter(self, field_type: Type, assignments: Sequence[FieldAssignment]) -> Evaluate:
        """Return the getter for an initial assignment followed by `let append` and `let prepend`."""
        get_initial = self._get_value_getter(field_type, assignments[0])
        steps = [(assignment.node, self._get_value_getter(field_type, assignment)) for assignment in assignments[1:]]

        def get_value(record: Frame) -> Value:
            value = get_initial(record)
            for node, get_operand in steps:
                assert isinstance(node, Assignment)
                try:
                    if node.bits or field_type.name not in ("list", "string", "dag", "?"):
                        raise EvaluationError(f"cannot append or prepend to a field of type '{field_type}'")
                    operand = get_operand(record)
                    if value is None:
                        value = operand
                    elif node.mode == "append":
                        value = concatenate(value, operand)
                    else:
                        value = concatenate(operand, value)
                except EvaluationError as error:
                    error.set_default_location(node.token_index)
                    raise
            return value

        return get_value

    def _build_sliced_getter(self, name: str, width: int, assignments: tuple[FieldAssignment, ...]) -> Evaluate:
        """Return the getter for an initial assignment followed by assignments to bit ranges."""
        independent_steps: list[_SliceStep] = []
        self_referencing_steps: list[_SliceStep] = []
        assigned_bits: set[int] = set()
        for assignment in reversed(assignments):
            targets = self.get_assigned_bits(assignment, width)
            bit_pairs = [(source, target) for source, target in enumerate(targets) if target not in assigned_bits]
            assigned_bits.update(targets)
            if not bit_pairs:
                continue
            step = _SliceStep(assignment, self.compile_assignment(assignment), len(targets), bit_pairs)
            if assignment.node.value and uses_field(assignment.node.value, assignment.scope, name):
                self_referencing_steps.append(step)
            else:
                independent_steps.append(step)

        def get_bits(frame: Frame) -> Bits:
            bits: list[Value] = [None] * width
            partial_value = _apply_slice_steps(independent_steps, frame, bits)
            if not self_referencing_steps:
                return partial_value
            # `let Inst{0} = Inst{2}` reads the bits that the independent steps have set.
            frame.record[name] = partial_value
            try:
                return _apply_slice_steps(self_referencing_steps, frame, bits)
            finally:
                del frame.record[name]

        return get_bits


def _apply_slice_steps(steps: Sequence[_SliceStep], frame: Frame, bits: list[Value]) -> Bits:
    """Update `bits` in place, and return a copy."""
    for assignment, evaluate, width, bit_pairs in steps:
        try:
            value = to_bits(evaluate(frame), width)
        except EvaluationError as error:
            error.set_default_location(assignment.node.token_index)
            raise
        for source, target in bit_pairs:
            bits[target] = value[source]
    return Bits(bits)


class RecordGetters(dict[Hashable, Evaluate]):
    """The getters of the records of `layout`. Each is built on first access."""

    __slots__ = ("_compiler", "layout")

    def __init__(self, compiler: FieldCompiler, layout: RecordLayout) -> None:
        self._compiler = compiler
        self.layout = layout

    def __missing__(self, key: Hashable) -> Evaluate:
        compiler, layout = self._compiler, self.layout
        is_defm_class = type(key) is SubClassReference and key.scope is not layout.body.scope
        if is_defm_class or key in layout.defm_assigned_fields:
            getter = compiler.build_getter(layout, key)
        else:
            # No `defm` affects this entry, so all layouts of the `def` use one getter.
            shared_getters = compiler.shared_getters[layout.body]
            if key not in shared_getters:
                shared_getters[key] = compiler.build_getter(layout, key)
            getter = shared_getters[key]
        self[key] = getter
        return getter
