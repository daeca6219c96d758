"""Source text, in any of the indexed languages."""

from collections.abc import Sequence

from xref.model.errors import InputError

NOT_UTF8_TEXT = "the file is binary or UTF-16; save it as UTF-8"
_MAX_COMMENT_LINES = 12


def decode_text(data: bytes, name: str) -> str:
    """Return `data` as text with no BOM and LF line ends. `name` identifies the input in the error message."""
    if b"\0" in data:
        raise InputError(f"{name}: {NOT_UTF8_TEXT}")
    return data.decode("utf-8-sig", "replace").replace("\r\n", "\n").replace("\r", "\n")


def extract_leading_comment(lines: Sequence[str], line_number: int) -> str:
    """Return the words of the `//` comment directly above line `line_number`, which counts from 1."""
    start = end = line_number - 1
    while start and end - start < _MAX_COMMENT_LINES and lines[start - 1].lstrip().startswith("//"):
        start -= 1
    return " ".join(word for line in lines[start:end] for word in line.strip(" \t/=-").split())
