"""Compares the example of every row, and its operand variations, with llvm-mc."""

from collections.abc import Iterable, Iterator, Sequence, Set
from contextlib import suppress
from typing import NamedTuple

from xref.asm.assembler import Assembler
from xref.asm.dialect import pieces_of
from xref.asm.operands import RejectedError, UnsupportedError
from xref.asm.toolchain import Toolchain
from xref.model.isa import Isa, Row
from xref.model.locations import Span
from xref.model.verdicts import Finding, FindingKind, Machine, Report, Severity, Verdict, VerdictStatus
from xref.validation.formatting import build_encode_args
from xref.validation.llvm_mc import UnknownSubtargetError, assemble_lines
from xref.validation.verdicts import iter_operand_variations


class _ComparisonCase(NamedTuple):
    row: Row
    line: str
    encoding_hex: str
    """Empty if xref rejects `line`."""
    varied_index: int | None
    """The index of the operand that differs from the row's example."""


class _Mismatch(NamedTuple):
    machine: Machine
    case: _ComparisonCase
    reference_hex: str | None
    """As `assemble_lines` yields it."""


def compare_with_llvm_mc(toolchain: Toolchain, report: Report, executable: str) -> Report:
    """Return `report` with a finding for each mismatch with `executable`, and with the rows of those faulty."""
    mismatch_findings = _build_findings(toolchain, report.verdicts.values(), executable)
    verdicts = dict(report.verdicts)
    for finding in mismatch_findings:
        for line in finding.row_lines:
            verdicts[line] = verdicts[line]._replace(status=VerdictStatus.FAULTY, reason=finding.message)
    findings = sorted([*mismatch_findings, *report.findings], key=lambda finding: finding.severity)
    return Report(verdicts, findings, is_validated=True)


def _build_findings(toolchain: Toolchain, verdicts: Iterable[Verdict], executable: str) -> list[Finding]:
    isa = toolchain.isa
    findings = []
    mismatch_by_line: dict[int, _Mismatch] = {}
    confirmed_classes: set[str] = set()
    for machine, cases in _group_cases_by_machine(toolchain, verdicts).items():
        try:
            reference_results = list(assemble_lines(executable, machine, [case.line for case in cases]))
        except UnknownSubtargetError as error:
            findings.append(_build_unknown_subtarget_finding(isa, machine, cases, str(error)))
            continue
        for case, reference_hex in zip(cases, reference_results, strict=True):
            if reference_hex != case.encoding_hex:
                mismatch_by_line.setdefault(case.row.line, _Mismatch(machine, case, reference_hex))
            elif reference_hex:
                confirmed_classes.update(case.row.classes)
    groups: dict[str, list[_Mismatch]] = {}
    for mismatch in mismatch_by_line.values():
        cause = _infer_cause(isa, mismatch.case, confirmed_classes)
        if mismatch.reference_hex is None:
            cause += " (crash)"
        groups.setdefault(cause, []).append(mismatch)
    findings += [_build_mismatch_finding(isa, cause, group) for cause, group in groups.items()]
    return sorted(findings, key=lambda finding: (finding.severity, -len(finding.row_lines)))


def _group_cases_by_machine(toolchain: Toolchain, verdicts: Iterable[Verdict]) -> dict[Machine, list[_ComparisonCase]]:
    cases_by_machine: dict[Machine, list[_ComparisonCase]] = {}
    for verdict in verdicts:
        if not verdict.encoding_hex:
            continue
        row = toolchain.isa.by_line[verdict.line]
        assembler = toolchain.assembler(verdict.machine)
        cases = cases_by_machine.setdefault(verdict.machine, [])
        cases.append(_ComparisonCase(row, verdict.example, verdict.encoding_hex, None))
        with suppress(RejectedError):
            cases += _iter_varied_cases(assembler, row, verdict.example)
    return cases_by_machine


def _iter_varied_cases(assembler: Assembler, row: Row, example: str) -> Iterator[_ComparisonCase]:
    dialect = assembler.dialect
    base_texts = next((texts for texts in dialect.examples(row) if dialect.spell(row, texts) == example), [])
    for index, texts in iter_operand_variations(dialect, row, base_texts):
        line = dialect.spell(row, texts)
        try:
            encoding = assembler.assemble(line)
        except RejectedError:
            yield _ComparisonCase(row, line, "", index)
        except UnsupportedError:
            continue
        else:
            if encoding.row is row:
                yield _ComparisonCase(row, line, encoding.code.hex(), index)


def _infer_cause(isa: Isa, case: _ComparisonCase, confirmed_classes: Set[str]) -> str:
    """Return the match class, mnemonic or format under which to group the mismatch of `case`."""
    row = case.row
    for class_name in row.classes:
        if class_name not in confirmed_classes:
            return class_name
    if not case.encoding_hex:
        return row.mnemonic
    format_name = isa.instructions[row.opcode].format
    if case.varied_index is None:
        return format_name
    return f"{format_name} ${pieces_of(row)[case.varied_index].operand}"


def _build_mismatch_finding(isa: Isa, cause: str, mismatches: Sequence[_Mismatch]) -> Finding:
    machine, case, reference_hex = mismatches[0]
    return Finding(
        Severity.WRONG if reference_hex else Severity.SUSPECT,
        FindingKind.REFERENCE_MISMATCH,
        case.row.opcode,
        Span(isa.path, case.row.line),
        f"{cause}: llvm-mc {_describe_result(reference_hex)} `{case.line}` on {machine}, "
        f"where the tables give {case.encoding_hex or 'none'} ({len(mismatches):,} rows)",
        build_encode_args(machine, case.line),
        tuple(mismatch.case.row.line for mismatch in mismatches),
    )


def _describe_result(reference_hex: str | None) -> str:
    if reference_hex is None:
        return "crashes on"
    return f"gives {reference_hex} for" if reference_hex else "rejects"


def _build_unknown_subtarget_finding(
    isa: Isa, machine: Machine, cases: Sequence[_ComparisonCase], warning: str
) -> Finding:
    first_case = cases[0]
    row_lines = tuple(dict.fromkeys(case.row.line for case in cases))
    return Finding(
        Severity.SUSPECT,
        FindingKind.REFERENCE_MISMATCH,
        first_case.row.opcode,
        Span(isa.path, first_case.row.line),
        f"llvm-mc does not support {machine} ({warning}), so {len(row_lines):,} rows were not compared",
        build_encode_args(machine, first_case.line),
        row_lines,
    )
