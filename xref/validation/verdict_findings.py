"""Groups the rows that are faulty, shadowed or unreachable into one finding for each root cause."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from xref.model.isa import Isa
from xref.model.locations import Span
from xref.model.verdicts import Finding, FindingKind, RowFault, Severity, ValidationResult, Verdict, VerdictStatus
from xref.validation.formatting import build_encode_args, format_count_suffix


class _GroupKey(NamedTuple):
    severity: Severity
    kind: FindingKind
    cause: str
    message_suffix: str


def iter_fault_findings(isa: Isa, results: Iterable[ValidationResult]) -> Iterator[Finding]:
    groups: dict[tuple[FindingKind, str], list[tuple[Verdict, RowFault]]] = {}
    for verdict, fault in results:
        if fault:
            groups.setdefault((fault.kind, fault.group_key), []).append((verdict, fault))
    for group in groups.values():
        row_lines = tuple(verdict.line for verdict, _ in group)
        verdict, fault = group[0]
        opcode = isa.by_line[verdict.line].opcode
        span = isa.instructions[opcode].format_span if fault.example else Span(isa.path, verdict.line)
        message = fault.message + format_count_suffix(len(row_lines))
        reproduce_args = _build_reproduce_args(verdict, fault.example, opcode)
        yield Finding(Severity.WRONG, fault.kind, opcode, span, message, reproduce_args, row_lines)


def iter_dead_row_findings(isa: Isa, verdicts: Iterable[Verdict]) -> Iterator[Finding]:
    """Yield the findings for the rows that the matcher never selects."""
    groups: dict[_GroupKey, list[Verdict]] = {}
    for verdict in verdicts:
        if verdict.status is VerdictStatus.SHADOWED:
            groups.setdefault(_classify_shadowed_row(isa, verdict), []).append(verdict)
        elif verdict.status is VerdictStatus.UNREACHABLE:
            key = _GroupKey(Severity.HARMLESS, FindingKind.UNREACHABLE_ROW, verdict.reason, "")
            groups.setdefault(key, []).append(verdict)
    for key, group in groups.items():
        row_lines = tuple(verdict.line for verdict in group)
        verdict = group[0]
        opcode = isa.by_line[verdict.line].opcode
        message = verdict.reason + key.message_suffix + format_count_suffix(len(row_lines))
        reproduce_args = _build_reproduce_args(verdict, verdict.example, opcode)
        yield Finding(key.severity, key.kind, opcode, Span(isa.path, verdict.line), message, reproduce_args, row_lines)


def _classify_shadowed_row(isa: Isa, verdict: Verdict) -> _GroupKey:
    """Return the group of a shadowed row. It is suspect if it loses to a duplicate that encodes differently."""
    row = isa.by_line[verdict.line]
    shadowing_row = isa.by_line[verdict.shadowing_line]
    instruction = isa.instructions[row.opcode]
    shadowing_instruction = isa.instructions[shadowing_row.opcode]
    has_equal_encoding = (
        instruction.bits == shadowing_instruction.bits and instruction.layout.runs == shadowing_instruction.layout.runs
    )
    is_duplicate = row.classes == shadowing_row.classes and instruction.format == shadowing_instruction.format
    severity = Severity.SUSPECT if is_duplicate and not has_equal_encoding else Severity.HARMLESS
    message_suffix = ", with the same bytes" if has_equal_encoding else ", with other bytes"
    return _GroupKey(severity, FindingKind.SHADOWED_ROW, instruction.format, message_suffix)


def _build_reproduce_args(verdict: Verdict, example: str, opcode: str) -> tuple[str, ...]:
    return build_encode_args(verdict.machine, example) if example else ("origin", opcode)
