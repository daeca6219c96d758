"""Assembles one line."""

from typing import NamedTuple

from xref.asm.assembler import Assembler, Encoding
from xref.asm.operands import RejectedError, UnsupportedError
from xref.asm.toolchain import Toolchain
from xref.model.verdicts import Machine


class EncodeResult(NamedTuple):
    status: str
    """`ok`, `error` or `unsupported`."""
    bytes: str = ""
    opcode: str = ""
    row_line: int | None = None
    message: str = ""


def encode_line(toolchain: Toolchain, machine: Machine, line: str) -> EncodeResult:
    return try_assemble(toolchain.assembler(machine), line)[0]


def try_assemble(assembler: Assembler, line: str) -> tuple[EncodeResult, Encoding | None]:
    """Return the result for `line` and, if it assembles, its encoding."""
    try:
        encoding = assembler.assemble(line)
    except RejectedError as error:
        if assembler.dialect.knows_all_lines:
            return EncodeResult("error", message=str(error)), None
        return EncodeResult("unsupported", message=f"only the hand-written parser could take this: {error}"), None
    except UnsupportedError as error:
        return EncodeResult("unsupported", message=str(error)), None
    return EncodeResult("ok", encoding.code.hex(), encoding.instruction.name, encoding.row.line), encoding


def can_assemble(assembler: Assembler, line: str) -> bool:
    try:
        assembler.assemble(line)
    except RejectedError, UnsupportedError:
        return False
    return True
