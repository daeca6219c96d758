"""Convert evaluation errors to diagnostics."""

from xref.model.locations import Diagnostic
from xref.tablegen.preprocessor import TokenStream
from xref.tablegen.records import RECURSION_MESSAGE, AnonymousRecord, Record
from xref.tablegen.values import EvaluationError, OutOfRangeError, UndefinedError, UnsetError, format_value


def get_failure_message(error: Exception) -> str:
    return RECURSION_MESSAGE if isinstance(error, RecursionError) else str(error)


def format_failure(error: Exception) -> str:
    """Return the text that is printed instead of a value that failed with `error`."""
    return f"!error({format_value(get_failure_message(error))})"


def get_error_location(error: Exception, default: int) -> int:
    """Return the token index of `error`, or `default` if it has none."""
    return error.token_index if isinstance(error, EvaluationError) and error.token_index is not None else default


def report_error(
    stream: TokenStream, error: Exception, token_index: int, suffix: str = "", severity: str = "error"
) -> Diagnostic:
    """Record `error` at its own token, or at `token_index` if it has none, and return the diagnostic."""
    report = stream.report_undefined if isinstance(error, UndefinedError) else stream.report
    return report(get_error_location(error, token_index), get_failure_message(error) + suffix, severity)


def report_field_failure(stream: TokenStream, error: Exception, record: Record, field_name: str) -> Diagnostic:
    """Record `error`, raised by the field `field_name` of `record`, and return the diagnostic."""
    token_index = record.layout.body.node.token_index
    severity = "error"
    if field := record.layout.find_field(field_name):
        token_index = record.layout.get_assignments(field_name)[-1].node.token_index
        # llvm-tblgen accepts an unfolded expression in a field that is declared with the `field` keyword.
        if field.node.has_field_keyword and isinstance(error, UnsetError | OutOfRangeError):
            severity = "warning"
    record_label = record.label if isinstance(record, AnonymousRecord) else record.name
    return report_error(stream, error, token_index, f" (in field '{field_name}' of {record_label})", severity)
