"""Positions in source files, and messages that are attached to them."""

from enum import StrEnum
from typing import NamedTuple, override


class Span(NamedTuple):
    """A range of characters on one line. Lines and columns count from 1."""

    path: str
    line: int
    column: int = 1
    length: int = 0


class TraceStep(NamedTuple):
    """One source line in the trace from a name or a value to its origin."""

    span: Span
    description: str
    depth: int = 0
    symbol: str = ""
    """The name of the symbol that the step is about, if it has a page."""


class DiagnosticCode(StrEnum):
    """The kinds of diagnostics that some caller handles specially. Codes are not stored."""

    UNDEFINED_NAME = "undefined-name"


class Diagnostic(NamedTuple):
    span: Span
    message: str
    severity: str = "error"
    """`error`, `warning` or `note`."""
    code: DiagnosticCode | None = None

    @override
    def __str__(self) -> str:
        return f"{self.span.path}:{self.span.line}:{self.span.column}: {self.severity}: {self.message}"
