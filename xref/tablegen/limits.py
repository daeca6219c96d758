"""Limits that stop a `.td` from using unbounded time or memory. Each is far above what any LLVM target needs."""

from xref.tablegen.values import EvaluationError

MAX_RECORDS = 1_000_000
MAX_ITERATIONS = 2_000_000
MAX_LIST_LENGTH = 200_000
MAX_STRING_LENGTH = 4_000_000
MAX_BIT_WIDTH = 16_384
MAX_TOKENS = 20_000_000
MAX_INCLUDE_DEPTH = 100
MAX_DIAGNOSTICS = 1_000
"""Counted separately for each severity."""
MAX_RECURSION_DEPTH = 6_000


class LimitError(EvaluationError):
    """A limit for the whole root was exceeded. This aborts the enclosing top-level statement."""


def check_size(size: int, limit: int, unit: str) -> None:
    if size > limit:
        raise EvaluationError(f"{size:,} {unit} are more than the limit of {limit:,}")
