"""Text that several kinds of finding share."""

from xref.model.verdicts import Machine


def build_encode_args(machine: Machine, example: str) -> tuple[str, ...]:
    """Return the `Finding.reproduce_args` that assemble `example` on `machine`."""
    options = (f"--{name}={value}" for name, value in machine._asdict().items() if value)
    return ("encode", example, *options, "--explain")


def format_count_suffix(count: int, noun: str = "row") -> str:
    """Return a suffix such as ` (3 rows)`, or "" if `count` is 1."""
    return f" ({count:,} {noun}s)" if count > 1 else ""
