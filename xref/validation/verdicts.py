"""Assigns a verdict to a row by assembling examples that are built from its match classes.

1. Find the subtargets that have the row's features.
2. On each, assemble the dialect's examples until the matcher selects the row. If none does, try again with one
   operand varied at a time. A row that is never selected is `shadowed`, `unreachable` or `unchecked`.
3. Vary each operand of the selected example. The row is `faulty` if two different operands give equal bytes, or if
   the bytes do not decode to the operands. Otherwise it is `ok`.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple

from xref.asm.assembler import Assembler, Encoding
from xref.asm.dialect import Dialect
from xref.asm.operands import Form, Parsed, RejectedError, UnsupportedError
from xref.asm.toolchain import Toolchain
from xref.model.isa import Cause, Row
from xref.model.verdicts import FindingKind, Machine, RowFault, ValidationResult, Verdict, VerdictStatus


class _TestCase(NamedTuple):
    """An example that assembled."""

    machine: Machine
    operand_texts: Sequence[str]
    line: str
    encoding: Encoding


@dataclass
class _SearchFailures:
    """The first failure of each type in the search for an example that selects a row."""

    shadowed_case: _TestCase | None = None
    """An example that selected another row."""
    rejected_example: tuple[str, RejectedError] | None = None
    constraint_error: RejectedError | None = None
    """The dialect's reason why no example can exist."""


def validate_rows(toolchain: Toolchain, rows: Iterable[Row]) -> list[ValidationResult]:
    return list(map(_Validator(toolchain).validate_row, rows))


def iter_operand_variations(dialect: Dialect, row: Row, base_texts: Sequence[str]) -> Iterator[tuple[int, list[str]]]:
    """Yield each copy of `base_texts` in which one operand is another sample, with the index of that operand."""
    for index, base_text in enumerate(base_texts):
        for text in dialect.samples(row, index):
            if text != base_text:
                yield index, [*base_texts[:index], text, *base_texts[index + 1 :]]


class _Validator:
    def __init__(self, toolchain: Toolchain) -> None:
        self._toolchain = toolchain
        self._isa = toolchain.isa
        self._variation_faults: dict[object, RowFault | None] = {}

    def validate_row(self, row: Row) -> ValidationResult:
        isa = self._isa
        if problem := isa.blocker or row.problem:
            # The table reader creates the finding, because it has the cause.
            is_stale = problem.cause is Cause.STALE_TABLE and not isa.blocker
            is_faulty = is_stale or problem.cause is Cause.EVALUATION_ERROR
            return _build_result(row, VerdictStatus.FAULTY if is_faulty else VerdictStatus.UNCHECKED, str(problem))
        if isa.missing:
            return _build_result(row, VerdictStatus.UNCHECKED, isa.missing)
        if row.flaw:
            fault = RowFault(FindingKind.STALE_TABLE, row.opcode, row.flaw, "")
            return ValidationResult(Verdict(row.line, VerdictStatus.FAULTY, row.flaw), fault)
        if row.pieces is None:
            return _build_result(row, VerdictStatus.UNCHECKED, f"{row.opcode} has no name in the .td")
        try:
            result = self._validate_on_subtargets(row)
        except UnsupportedError as error:
            return _build_result(row, VerdictStatus.UNCHECKED, str(error))
        if isa.emitter_problem and result.verdict.status is VerdictStatus.OK:
            return _build_result(row, VerdictStatus.UNCHECKED, str(isa.emitter_problem))
        return result

    def _validate_on_subtargets(self, row: Row) -> ValidationResult:
        enabling_machines = self._toolchain.enabling(row.features)
        if not enabling_machines:
            predicates = ", ".join(self._isa.feature_sets[row.features])
            return _build_result(row, VerdictStatus.UNREACHABLE, f"no subtarget satisfies all of {predicates}")
        modelled_machines = list(filter(self._toolchain.is_modelled, enabling_machines))
        if not modelled_machines:
            reason = f"no CPU has its features, and the synthetic subtarget {enabling_machines[0]} is not modelled"
            return _build_result(row, VerdictStatus.UNCHECKED, reason)
        failures = _SearchFailures()
        for iter_examples in (_iter_plain_examples, _iter_varied_examples):
            for machine in modelled_machines:
                assembler = self._toolchain.assembler(machine)
                try:
                    examples = iter_examples(assembler.dialect, row)
                    if case := _find_selecting_case(assembler, machine, row, examples, failures):
                        return self._check_encoding(row, case)
                except RejectedError as error:
                    failures.constraint_error = failures.constraint_error or error
        return _build_unselected_result(row, failures)

    def _check_encoding(self, row: Row, case: _TestCase) -> ValidationResult:
        # The variations do not depend on the opcode bits, so their result is cached for each layout.
        cache_key = id(case.encoding.instruction.layout), row.classes, row.converter, case.machine
        if cache_key not in self._variation_faults:
            self._variation_faults[cache_key] = self._find_variation_fault(row, case)
        fault = self._variation_faults[cache_key] or self._find_round_trip_fault(case)
        status = VerdictStatus.FAULTY if fault else VerdictStatus.OK
        reason = fault.message if fault else ""
        verdict = Verdict(row.line, status, reason, case.machine, case.line, case.encoding.code.hex())
        return ValidationResult(verdict, fault)

    def _find_variation_fault(self, row: Row, case: _TestCase) -> RowFault | None:
        assembler = self._toolchain.assembler(case.machine)
        round_trip_fault = None
        text_by_encoding = {(index, case.encoding.code): text for index, text in enumerate(case.operand_texts)}
        for index, texts in iter_operand_variations(assembler.dialect, row, case.operand_texts):
            line = assembler.dialect.spell(row, texts)
            try:
                encoding = assembler.assemble(line)
            except RejectedError, UnsupportedError:
                continue
            if encoding.row is not row or encoding.instruction is not case.encoding.instruction:
                continue
            text = texts[index]
            previous_text = text_by_encoding.setdefault((index, encoding.code), text)
            if previous_text != text and row.pieces:
                operand = row.pieces[index].operand
                previous = f"'{previous_text}'" if previous_text else "an omitted operand"
                message = f"operand ${operand} is not fully encoded: '{text}' encodes like {previous}"
                group_key = f"{encoding.instruction.format} {operand}"
                return RowFault(FindingKind.UNENCODED_OPERAND, group_key, message, line)
            if round_trip_fault is None:
                round_trip_fault = self._find_round_trip_fault(_TestCase(case.machine, texts, line, encoding))
        return round_trip_fault

    def _find_round_trip_fault(self, case: _TestCase) -> RowFault | None:
        code = case.encoding.code
        instruction = case.encoding.instruction
        with suppress(RejectedError):
            for decoding in self._toolchain.decoder(case.machine).readings(instruction, code):
                if _is_equivalent_encoding(case.encoding, decoding.encoding):
                    return None
        message = f"the bytes {code.hex()} do not decode back to `{case.line}`"
        return RowFault(FindingKind.ROUND_TRIP, instruction.format, message, case.line)


def _iter_plain_examples(dialect: Dialect, row: Row) -> Iterator[list[str]]:
    return dialect.examples(row)


def _iter_varied_examples(dialect: Dialect, row: Row) -> Iterator[list[str]]:
    for base_texts in islice(dialect.examples(row), 1):
        for _, texts in iter_operand_variations(dialect, row, base_texts):
            yield texts


def _find_selecting_case(
    assembler: Assembler, machine: Machine, row: Row, examples: Iterable[list[str]], failures: _SearchFailures
) -> _TestCase | None:
    """Return the first of `examples` that selects `row` and is not rewritten, or None. Update `failures`."""
    for texts in examples:
        line = assembler.dialect.spell(row, texts)
        try:
            encoding = assembler.assemble(line)
        except RejectedError as error:
            failures.rejected_example = failures.rejected_example or (line, error)
            continue
        if encoding.instruction.name != encoding.row.opcode:
            continue
        case = _TestCase(machine, texts, line, encoding)
        if encoding.row is row:
            return case
        failures.shadowed_case = failures.shadowed_case or case
    return None


def _build_result(row: Row, status: VerdictStatus, reason: str) -> ValidationResult:
    return ValidationResult(Verdict(row.line, status, reason))


def _build_unselected_result(row: Row, failures: _SearchFailures) -> ValidationResult:
    if case := failures.shadowed_case:
        selected_row = case.encoding.row
        if selected_row.mnemonic != row.mnemonic:
            reason = f"a mnemonic alias replaces '{row.mnemonic}' with '{selected_row.mnemonic}' before matching"
            return _build_result(row, VerdictStatus.UNREACHABLE, reason)
        reason = f"the row of {selected_row.opcode} comes first and matches every example tried"
        encoding_hex = case.encoding.code.hex()
        return ValidationResult(
            Verdict(row.line, VerdictStatus.SHADOWED, reason, case.machine, case.line, encoding_hex, selected_row.line)
        )
    if failures.rejected_example:
        line, error = failures.rejected_example
        return _build_result(row, VerdictStatus.UNCHECKED, f"no example was found; `{line}`: {error}")
    if failures.constraint_error:
        return _build_result(row, VerdictStatus.UNREACHABLE, str(failures.constraint_error))
    return _build_result(row, VerdictStatus.UNCHECKED, "the assembler rewrites every example into another instruction")


def _is_equivalent_encoding(original: Encoding, decoded: Encoding) -> bool:
    """Compare the operands as well as the bytes, because a truncated operand encodes to the same bytes again."""
    if original.code != decoded.code:
        return False
    if original.row.classes != decoded.row.classes:
        return True
    return all(map(_is_equivalent_operand, original.given, decoded.given, strict=True))


def _is_equivalent_operand(original: Parsed | None, decoded: Parsed | None) -> bool:
    if original is None or decoded is None or original.form is not decoded.form:
        return True
    if original.form is Form.REGISTER:
        return original.register == decoded.register
    if original.form is Form.INTEGER and original.value != decoded.value:
        # The signed and the unsigned interpretation of one bit pattern differ by a power of two.
        has_opposite_sign: bool = original.value * decoded.value < 0
        return has_opposite_sign and abs(original.value - decoded.value).bit_count() == 1
    return True
