"""Reads the JSONL requests of `xref encode`."""

import json
import sys
from collections.abc import Iterator
from typing import NamedTuple

from xref.model.errors import InputError
from xref.model.text import decode_text
from xref.model.verdicts import Machine
from xref.schemas.isa import SUBTARGET_KEYS, serialize_subtarget

_KEYS = ("line", *SUBTARGET_KEYS, "syntax")


class EncodeRequest(NamedTuple):
    line: str
    machine: Machine
    syntax: str


def read_stdin_lines() -> Iterator[str]:
    """Yield each line of stdin as soon as it arrives."""
    for data in sys.stdin.buffer:
        yield from decode_text(data, "<stdin>").removesuffix("\n").split("\n")


def parse_request(text: str, default: Machine) -> EncodeRequest:
    """Parse one JSON object. A missing key takes its value from `default`, and null is the empty string."""
    try:
        fields = json.loads(text)
    except ValueError, RecursionError:
        fields = None
    if isinstance(fields, dict):
        for key, value in fields.items():
            if key not in _KEYS:
                raise InputError(f"unknown key {key!r}; the valid keys are {', '.join(_KEYS)}")
            if not isinstance(value, str | None):
                raise InputError(f"the value of {key!r} must be a string")
    if not isinstance(fields, dict) or fields.get("line") is None:
        raise InputError('expected an object such as {"line": "INSTRUCTION", "cpu": "CPU"}')
    machine = Machine(*(fields.get(key, value) or "" for key, value in serialize_subtarget(default).items()))
    return EncodeRequest(fields["line"], machine, fields.get("syntax") or "")
