"""The results of validation: a verdict for each row, and findings about the tables."""

from enum import IntEnum, StrEnum
from typing import NamedTuple, override

from xref.model.locations import Span


class Machine(NamedTuple):
    """A subtarget, as llvm-mc's `-triple`, `-mcpu` and `-mattr` select it. An empty string selects the default."""

    triple: str = ""
    cpu: str = ""
    mattr: str = ""

    @override
    def __str__(self) -> str:
        return " ".join(filter(None, (self.cpu or self.triple, self.mattr)))


class VerdictStatus(StrEnum):
    OK = "ok"
    SHADOWED = "shadowed"
    UNREACHABLE = "unreachable"
    FAULTY = "faulty"
    UNCHECKED = "unchecked"


class Verdict(NamedTuple):
    line: int
    status: VerdictStatus
    reason: str = ""
    machine: Machine = Machine()
    example: str = ""
    encoding_hex: str = ""
    shadowing_line: int = 0
    """The line of the row that the matcher selects for `example` instead, or 0."""


class Severity(IntEnum):
    WRONG = 0
    """Incorrect bytes, or tables that contradict each other."""
    SUSPECT = 1
    HARMLESS = 2


class FindingKind(StrEnum):
    """The first four are the values of `xref.model.isa.Cause`."""

    STALE_TABLE = "stale-table"
    DAMAGED_TABLE = "damaged-table"
    EVALUATION_ERROR = "evaluation-error"
    UNREAD_SOURCE = "unread-source"
    UNENCODED_OPERAND = "unencoded-operand"
    ROUND_TRIP = "round-trip"
    ENCODING_COLLISION = "encoding-collision"
    UNASSIGNED_BITS = "unassigned-bits"
    OVERRIDDEN_LET = "overridden-let"
    SHADOWED_ROW = "shadowed-row"
    UNREACHABLE_ROW = "unreachable-row"
    REFERENCE_MISMATCH = "reference-mismatch"


class Finding(NamedTuple):
    severity: Severity
    kind: FindingKind
    subject: str
    span: Span
    message: str
    reproduce_args: tuple[str, ...] = ()
    """The arguments of an `xref` command that shows the finding."""
    row_lines: tuple[int, ...] = ()
    """The line numbers of the affected rows."""


class Report(NamedTuple):
    verdicts: dict[int, Verdict]
    """Keyed by the line number of the row."""
    findings: list[Finding]
    is_validated: bool


class RowFault(NamedTuple):
    kind: FindingKind
    group_key: str
    """Faults with equal `kind` and `group_key` become one finding."""
    message: str
    example: str


class ValidationResult(NamedTuple):
    verdict: Verdict
    fault: RowFault | None = None
