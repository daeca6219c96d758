"""Evaluate every field of every record, as llvm-tblgen does, and keep only the diagnostics."""

from collections import defaultdict
from functools import cache
from itertools import islice

from xref.tablegen.assignments import is_partial
from xref.tablegen.conversions import get_converter
from xref.tablegen.dependencies import is_constant
from xref.tablegen.diagnostics import report_field_failure
from xref.tablegen.evaluator import Evaluator
from xref.tablegen.frames import Frame
from xref.tablegen.limits import LimitError
from xref.tablegen.records import EVALUATION_ERRORS, Record, RecordLayout
from xref.tablegen.scopes import RecordBody, Scope, SubClassReference
from xref.tablegen.syntax import Assignment, Declaration, Type
from xref.tablegen.values import Bits, Dag, UnresolvedError, Unset, UnsetError, Value

_UNSET_CONTAINERS = frozenset({Unset, Bits, tuple, Dag})


class FieldChecker:
    """Most fields are constants. Those are evaluated once per assignment, and only the rest once per record."""

    def __init__(self, evaluator: Evaluator) -> None:
        self._evaluator = evaluator
        self._context = evaluator.context
        self._has_exceeded_limit = False
        self._is_valid_constant = cache(self._check_constant)
        self._get_class_fields = cache(self._find_fields_to_evaluate)

    def check_defs(self) -> None:
        layouts_by_body: dict[RecordBody, list[RecordLayout]] = defaultdict(list)
        for layout in self._context.layouts:
            layouts_by_body[layout.body].append(layout)
        for body, layouts in layouts_by_body.items():
            body_fields = self._find_fields_to_evaluate(body)
            for layout in layouts:
                self._check_layout(layout, body_fields)
            body.clear_caches()
            self._evaluator.field_compiler.shared_getters.pop(body, None)

    def check_anonymous_records(self) -> None:
        """Check the anonymous records, including those that the check itself creates."""
        records, checked_count = self._context.anonymous_records, 0
        while batch := list(islice(records.values(), checked_count, None)):
            checked_count += len(batch)
            for record in batch:
                # With unbounded recursion, each anonymous record creates another.
                if self._has_exceeded_limit:
                    return
                for name in self._get_class_fields(record.layout.body):
                    try:
                        record[name]
                    except UnresolvedError:
                        pass  # llvm-tblgen requires resolved values only of defs.
                    except EVALUATION_ERRORS as error:
                        self._report_failure(error, record, name)

    def _find_fields_to_evaluate(self, body: RecordBody) -> dict[str, Declaration]:
        """Return the fields of `body` whose final value is not a valid constant."""
        fields: dict[str, Declaration] = {}
        for _, base in body.bases:
            fields = {name: node for name, node in fields.items() if name not in base.fields}
            fields |= self._get_class_fields(base)
        for node, scope in body.list_assignments():
            if field := body.find_field(node.name):
                if self._is_valid_constant(node, scope, field.node.type):
                    fields.pop(node.name, None)
                else:
                    fields[node.name] = field.node
        return fields

    def _check_constant(self, node: Declaration | Assignment, scope: Scope, field_type: Type) -> bool:
        if node.value is None:
            return True
        if is_partial(node) or not is_constant(node.value, scope):
            return False
        try:
            get_converter(field_type)(self._evaluator.frame_factory.evaluate_constant(node.value, scope))
        except EVALUATION_ERRORS:
            return False  # It fails again, and is reported, in each record that does not override it.
        return True

    def _check_layout(self, layout: RecordLayout, body_fields: dict[str, Declaration]) -> None:
        fields = body_fields.copy()
        for name in sorted(layout.defm_assigned_fields):
            if field := layout.find_field(name):
                last_assignment = layout.get_assignments(name)[-1]
                if self._is_valid_constant(last_assignment.node, last_assignment.scope, field.node.type):
                    fields.pop(name, None)
                else:
                    fields[name] = field.node
        for record in layout.records:
            for name, declaration in fields.items():
                try:
                    value = record[name]
                    if type(value) in _UNSET_CONTAINERS and not declaration.has_field_keyword:
                        _require_resolved(value, declaration.type, layout)
                except EVALUATION_ERRORS as error:
                    self._report_failure(error, record, name)
            _clear_frame(record)
        layout.records[0].getters.clear()  # All records of the layout share this table.

    def _report_failure(self, error: Exception, record: Record, name: str) -> None:
        self._has_exceeded_limit |= isinstance(error, RecursionError | LimitError)
        report_field_failure(self._context.stream, error, record, name)


def _require_resolved(value: Value, field_type: Type, layout: RecordLayout) -> None:
    """Raise UnsetError if `value` refers to an unset field. Only a bit of `bits` may, as encodings do."""
    if field_type.name != "bits":
        unset_field = _find_unset(value)
    elif value.value is None:
        names = {bit.field for bit in value if type(bit) is Unset}
        unset_field = min(
            (name for name in names if (field := layout.find_field(name)) and field.node.type.name == "int"),
            default=None,
        )
    else:
        unset_field = None
    if unset_field:
        raise UnsetError(f"the value depends on '{unset_field}', which is unset")


def _find_unset(value: Value) -> str | None:
    """Return the name of an unset field that `value` refers to, or None."""
    if type(value) is Unset:
        return value.field
    items = (value.operator, *value.args) if type(value) is Dag else value
    for item in items:
        if type(item) in _UNSET_CONTAINERS and type(item) is not Bits and (name := _find_unset(item)):
            return name
    return None


def _clear_frame(frame: Frame) -> None:
    """Drop cached values. Parent frames point back at `frame`, so reference counting alone would not free them."""
    for key, value in frame.items():
        if type(key) is SubClassReference:
            _clear_frame(value)
    frame.clear()
