"""Evaluate `assert` and `dump`, both as statements and in record bodies."""

from itertools import islice

from xref.tablegen.diagnostics import report_error
from xref.tablegen.evaluator import Evaluator
from xref.tablegen.frames import Frame
from xref.tablegen.records import EVALUATION_ERRORS
from xref.tablegen.scopes import Scope
from xref.tablegen.syntax import Assertion
from xref.tablegen.values import format_value, to_int


class AssertionChecker:
    def __init__(self, evaluator: Evaluator, statements: list[tuple[Assertion, Frame]]) -> None:
        """`statements` has each assertion outside a record body, with the frame in which it was expanded."""
        self._evaluator = evaluator
        self._context = context = evaluator.context
        self._pending_statements = statements
        self._checked_def_count = len(context.prelude.records) if context.prelude else 0
        self._checked_anonymous_count = 0

    def check_pending(self) -> None:
        """Check the assertions of the statements and records that no earlier call has covered."""
        context = self._context
        statements, self._pending_statements = self._pending_statements, []
        for node, frame in statements:
            self._check_assertion(node, context.scopes.statement_scopes[node], frame)
        asserting_classes = {name for name, body in context.scopes.classes.items() if body.declared_assertions}
        defs = list(islice(context.records.values(), self._checked_def_count, None))
        anonymous_records = list(islice(context.anonymous_records.values(), self._checked_anonymous_count, None))
        self._checked_def_count += len(defs)
        self._checked_anonymous_count += len(anonymous_records)
        for record in (*defs, *anonymous_records):
            layout = record.layout
            if layout.body.declared_assertions or not asserting_classes.isdisjoint(layout.class_set):
                for node, scope, path in layout.assertions:
                    self._check_assertion(node, scope, record.get_parent_frame(path))

    def _check_assertion(self, node: Assertion, scope: Scope, frame: Frame) -> None:
        stream = self._context.stream
        try:
            if node.condition and to_int(self._evaluator.evaluate_expression(node.condition, scope, frame)):
                return
            message = self._evaluator.evaluate_expression(node.message, scope, frame)
            text = message if isinstance(message, str) else format_value(message)
            if node.condition:
                stream.report(node.token_index, f"assertion failed: {text}")
            else:
                stream.report(node.token_index, text, "note")
        except EVALUATION_ERRORS as error:
            report_error(stream, error, node.token_index)
