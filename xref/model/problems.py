"""Defects in a target's generated tables and `.td`, and what each one invalidates."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple, override

from xref.model.locations import Span


class Cause(StrEnum):
    """The reason that part of an instruction set is unreliable. Each value is also a finding's kind."""

    STALE_TABLE = "stale-table"
    DAMAGED_TABLE = "damaged-table"
    """A table is empty, truncated, absent though required, or in an unknown layout."""
    EVALUATION_ERROR = "evaluation-error"
    UNREAD_SOURCE = "unread-source"
    """Part of the `.td` was not parsed, or uses an operator that xref does not implement."""


class Problem(NamedTuple):
    """A defect in the inputs, which invalidates every answer that depends on it."""

    cause: Cause
    subject: str
    """A name that `xref origin` can trace, or empty."""
    span: Span
    message: str

    @override
    def __str__(self) -> str:
        return f"{self.span.path}:{self.span.line}: {self.message}"


@dataclass(frozen=True)
class ProblemSet:
    """The problems of one target, indexed by what they invalidate. A row has its own in `Row.problem`."""

    problems: tuple[Problem, ...] = ()
    """All problems, including those that the other fields and the rows refer to."""
    blocker: Problem | None = None
    """The problem that every row depends on."""
    blocked_mnemonics: Mapping[str, Problem] = field(default_factory=dict)
    """The mnemonics for which the table may select the wrong row, or none."""
    blocked_registers: Mapping[str, Problem] = field(default_factory=dict)
    """The registers whose classes in the table differ from those in the `.td`."""
    unread_syntax: Problem | None = None
    """The failure of a record that may define any mnemonic."""
    emitter_problem: Problem | None = None
    """The reason that the emitter's base bits cannot be compared. Encoding does not depend on them."""
    skipped_checks: tuple[str, ...] = ()
    """A message for each comparison that was skipped because an optional table is absent."""
    missing_input: str = ""
    """The reason that no row can be encoded although no input is defective, such as an absent `.td`."""
