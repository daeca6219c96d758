"""Writes results to the standard streams."""

import json
import re
import sys
from collections.abc import Iterable, Mapping
from typing import TextIO

from xref.model.locations import TraceStep

_CONTROL_CHARACTER = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def print_json(fields: Mapping[str, object]) -> None:
    sys.stdout.write(json.dumps(fields) + "\n")


def print_line(text: str, stream: TextIO | None = None) -> None:
    """Print `text` without control characters, so that an indexed file cannot send commands to the terminal."""
    (stream or sys.stdout).write(_CONTROL_CHARACTER.sub("\ufffd", text) + "\n")


def print_trace(steps: Iterable[TraceStep], indent: int = 0) -> None:
    for step in steps:
        print_line(f"{'  ' * (indent + step.depth)}{step.span.path}:{step.span.line}: {step.description}")
