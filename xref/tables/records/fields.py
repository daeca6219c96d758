"""Reads record fields so that a failure carries its record and field name."""

from xref.model.problems import Cause, Problem
from xref.tablegen.record_keeper import RecordKeeper
from xref.tablegen.records import EVALUATION_ERRORS, Record
from xref.tablegen.values import EvaluationError, UnsupportedSyntaxError, Value


class FieldError(Exception):
    """`field` of `record` failed to evaluate with `error`."""

    def __init__(self, error: Exception, record: Record, field: str) -> None:
        super().__init__(f"{record.name}.{field}: {error}")
        self.error = error
        self.record = record
        self.field = field


type OpcodeFailures = list[tuple[str, FieldError]]


class UnknownDagOperatorError(UnsupportedSyntaxError):
    """A dag that a TableGen backend interprets has an operator that xref does not implement."""

    def __init__(self, operator: str) -> None:
        EvaluationError.__init__(self, f"unknown dag operator '{operator}': this tree may be newer than xref")


def read_field(record: Record, field: str, default: Value = None) -> Value:
    """Return `field`, or `default` if it is missing or unset. Raise FieldError if it fails to evaluate."""
    try:
        return record.get_value(field, default)
    except EvaluationError as error:
        raise FieldError(error, record, field) from None


def read_raw_field(record: Record, field: str) -> Value:
    """Return `field` without converting `bits` to an int, or None if it is missing. Raise FieldError if it fails."""
    try:
        return record[field] if record.has_field(field) else None
    except EVALUATION_ERRORS as error:
        raise FieldError(error, record, field) from None


def read_link_field(record: Record, field: str, default: Value = None) -> Value:
    """Return None if `field` fails. Only for cross-references, where a failure omits a link and changes no answer."""
    try:
        return record.get_value(field, default)
    except EvaluationError:
        return None


def report_field_error(records: RecordKeeper, failure: FieldError) -> Problem:
    span, message, *_ = records.report_failure(failure.error, failure.record, failure.field)
    cause = Cause.UNREAD_SOURCE if isinstance(failure.error, UnsupportedSyntaxError) else Cause.EVALUATION_ERROR
    return Problem(cause, failure.record.name, span, message)
