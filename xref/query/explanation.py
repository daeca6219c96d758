"""Explains why a line assembles or is rejected, and suggests alternatives."""

from contextlib import suppress
from difflib import get_close_matches
from typing import NamedTuple

from xref.asm.assembler import Assembler
from xref.asm.dialect import pieces_of
from xref.asm.operands import RejectedError, UnsupportedError
from xref.asm.toolchain import Toolchain
from xref.model.isa import Isa, Row
from xref.model.locations import Span
from xref.model.verdicts import Machine
from xref.query.bit_fields import BitField, get_encoding_fields
from xref.query.encoding import EncodeResult, can_assemble, try_assemble
from xref.query.features import format_predicate
from xref.query.statements import get_first_word

_MAX_SUGGESTED_LINES = 3


class CandidateRow(NamedTuple):
    row: Row
    failure: str
    """Empty for the row that matches."""
    match_class: str
    missing_predicates: tuple[str, ...]
    definition_span: Span | None


class Explanation(NamedTuple):
    result: EncodeResult
    candidates: list[CandidateRow]
    operands: list[tuple[str, str]]
    """For a match: the text of each operand, and its name in the `.td`."""
    fields: list[BitField]
    suggested_machines: list[Machine]
    """For a rejection: the machines on which the line assembles."""
    suggested_lines: list[str]
    """For a rejection: similar lines that assemble on this machine."""
    suggested_mnemonics: list[str]


def explain_line(toolchain: Toolchain, machine: Machine, line: str) -> Explanation:
    assembler, isa = toolchain.assembler(machine), toolchain.isa
    result, encoding = try_assemble(assembler, line)
    candidates = _list_candidates(isa, assembler, line)
    if encoding:
        operands = [
            (operand.text, piece.operand)
            for operand, piece in zip(encoding.given, pieces_of(encoding.row), strict=True)
            if operand and piece.operand
        ]
        return Explanation(result, candidates, operands, get_encoding_fields(encoding, assembler), [], [], [])
    mnemonic = get_first_word(line.lower())
    is_valid_mnemonic = bool(candidates) or mnemonic in isa.by_mnemonic
    mnemonics = [] if is_valid_mnemonic else _suggest_mnemonics(isa, mnemonic)
    is_rejected = result.status == "error" or not assembler.dialect.knows_all_lines
    machines, lines = [], []
    if is_rejected and (is_valid_mnemonic or mnemonic.rpartition("_")[0] in isa.by_mnemonic):
        machines = _suggest_machines(toolchain, machine, line)
        lines = [fixed_line for fixed_line in assembler.dialect.mendings(line) if can_assemble(assembler, fixed_line)]
    return Explanation(result, candidates, [], [], machines, lines[:_MAX_SUGGESTED_LINES], mnemonics)


def _list_candidates(isa: Isa, assembler: Assembler, line: str) -> list[CandidateRow]:
    candidates = []
    with suppress(RejectedError, UnsupportedError):  # The result of the line has this error.
        for attempt in assembler.attempts(assembler.parse(line)):
            failure = attempt.failure
            if attempt.predicates:
                failure = "needs " + ", ".join(f"{name} ({format_predicate(isa, name)})" for name in attempt.predicates)
            instruction = isa.instructions.get(attempt.row.opcode)
            span = instruction.span if instruction else None
            candidates.append(CandidateRow(attempt.row, failure, attempt.match_class, attempt.predicates, span))
    return candidates


def _suggest_mnemonics(isa: Isa, mnemonic: str) -> list[str]:
    candidates = [name for name in isa.by_mnemonic if name[:1] == mnemonic[:1]]
    return get_close_matches(mnemonic[:100], candidates, n=5, cutoff=0.7)


def _suggest_machines(toolchain: Toolchain, machine: Machine, line: str) -> list[Machine]:
    """Return the other modes and CPUs that assemble `line` or, if there are none, machines with added features."""
    candidates = toolchain.modes(machine)[1:]
    candidates += [candidate for candidate in toolchain.machines if candidate.cpu != machine.cpu]
    if matches := [candidate for candidate in candidates if can_assemble(toolchain.assembler(candidate), line)]:
        return matches
    rows = toolchain.isa.by_mnemonic.get(get_first_word(line.lower()), ())
    extended_machines = dict.fromkeys(candidate for row in rows for candidate in toolchain.enabling(row.features)[:1])
    return [candidate for candidate in extended_machines if can_assemble(toolchain.assembler(candidate), line)]
