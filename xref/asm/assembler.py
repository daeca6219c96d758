"""Selects a match table row for a line, as LLVM's generated `MatchInstructionImpl` does, and encodes it.

1. The dialect parses the line into a mnemonic and operands.
2. The candidates are the rows of that mnemonic, after mnemonic aliases, whose features the subtarget has. They are
   tried in table order.
3. `Assembler.fit` pairs the operands with the row's match classes from left to right, without backtracking. An
   optional class that does not accept the next operand is skipped.
4. The operands are converted to the instruction's. If `Dialect.refusal` gives a reason, the next row is tried.
5. The row is now final: an error from `Dialect.check` rejects the line. Otherwise the instruction is encoded.

For example, with these rows, `op r1, 5` fails on the second class of row 1, and selects row 2 with the operands
`[r1, 5, None]`:

    1  op  OP_rr  MCK_Reg, MCK_Reg
    2  op  OP_ri  MCK_Reg, MCK_Imm, MCK_Flag (optional)

`Assembler.assemble` is the hot path and records no diagnostics. `Assembler.attempts` repeats the search to report why
each row failed.
"""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, lru_cache
from typing import NamedTuple, override

from xref.asm.dialect import Dialect, Given
from xref.asm.operands import Form, Parsed, RejectedError, Statement, UnsupportedError, Values
from xref.model.isa import ClassKind, Instruction, MatchClass, Row

LONGEST_LINE = 2000
_MAX_CACHED_MNEMONICS = 8192

# Values of `Attempt.progress`, in the order of the matcher's steps.
_PROGRESS_MISSING_FEATURE = 0
_PROGRESS_ONLY_MISSING_FEATURE = 1
_PROGRESS_FIRST_OPERAND = 2
_PROGRESS_MATCH_PREDICATE = 90
_PROGRESS_VALIDATION = 100


class Encoding(NamedTuple):
    """The result of assembling one line."""

    row: Row
    instruction: Instruction
    """The instruction that was emitted, which `Dialect.rewrite` may have substituted for that of `row`."""
    code: bytes
    given: Given
    values: Values


class Attempt(NamedTuple):
    """The result of matching one row against a line, like LLVM's `NearMissInfo`."""

    row: Row
    failure: str
    """Empty for the selected row."""
    progress: int = 0
    """Higher for a failure at a later step. The failure with the highest value becomes the error message."""
    match_class: str = ""
    """The class that rejected an operand."""
    predicates: tuple[str, ...] = ()
    """The predicates that the subtarget lacks."""


class Assembler:
    """The assembler for one subtarget."""

    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.isa = dialect.isa
        self.candidates = lru_cache(_MAX_CACHED_MNEMONICS)(self._find_candidates)
        self._get_match_classes = cache(self._resolve_match_classes)

    def assemble(self, line: str) -> Encoding:
        """Return the encoding of `line`, or raise RejectedError or UnsupportedError."""
        statement = self.parse(line)
        second_mnemonic = _get_second_mnemonic(statement)
        partial_match = None
        for row, classes in self.candidates(statement.mnemonic, statement.variants, second_mnemonic):
            matched_operands, failed_index = self.fit(classes, statement.operands)
            if failed_index is None:
                if encoding := self._encode_match(row, matched_operands, statement):
                    return encoding
            elif partial_match is None and self._is_partial_match(classes, matched_operands, statement):
                omitted_count = len(classes) - len(matched_operands)
                partial_match = row, [*matched_operands, *[None] * omitted_count]
        if partial_match and (encoding := self._encode_match(*partial_match, statement)):
            return encoding
        raise NoMatchError(self, statement)

    def parse(self, line: str) -> Statement:
        """Parse `line`. Raise UnsupportedError if the result depends on a problem in the inputs."""
        if self.isa.missing:
            raise UnsupportedError(self.isa.missing)
        if len(line) > LONGEST_LINE:
            raise RejectedError(f"the line is longer than the limit of {LONGEST_LINE:,} characters")
        if not self.isa.problems:
            return self.dialect.parse(line)
        # The parser also consults the rows, and may reject the line or rename its mnemonic.
        self._check_mnemonic(self._guess_mnemonic(line))
        statement = self.dialect.parse(line)
        self._check_mnemonic(statement.mnemonic)
        for operand in statement.operands:
            if operand.register and (problem := self.isa.blocked_registers.get(operand.register.name)):
                raise UnsupportedError(str(problem))
        if self.isa.unread_syntax and not any(self.rows(statement.mnemonic, statement.variants)):
            raise UnsupportedError(str(self.isa.unread_syntax))
        return statement

    def _guess_mnemonic(self, line: str) -> str:
        """Return the first word of `line`, without the `_` suffixes that are not part of a mnemonic or alias."""
        word = prefix = "".join(line.lower().split()[:1])
        while prefix and not self._is_mnemonic(prefix):
            prefix = prefix.rpartition("_")[0]
        return prefix or word

    def _is_mnemonic(self, word: str) -> bool:
        isa = self.isa
        is_alias = any((variant, word) in isa.aliases for variant in (None, *isa.variants))
        return is_alias or word in isa.by_mnemonic or word in isa.blocked_mnemonics

    def _check_mnemonic(self, mnemonic: str) -> None:
        """Raise UnsupportedError if the choice of a row for `mnemonic` depends on a problem in the inputs."""
        for name in (mnemonic, "", *(self.dialect.unalias(mnemonic, variant) for variant in self.isa.variants)):
            if problem := self.isa.blocked_mnemonics.get(name):
                raise UnsupportedError(str(problem))

    def rows(self, mnemonic: str, variants: Sequence[int]) -> Iterator[Row]:
        """Yield the rows of `mnemonic` and then the rows without a mnemonic, for each of `variants` in turn."""
        for variant in variants:
            rows = self.isa.by_mnemonic.get(self.dialect.unalias(mnemonic, variant), ())
            yield from (row for row in rows if row.variant == variant)
            if mnemonic:
                yield from (row for row in self.isa.by_mnemonic.get("", ()) if row.variant == variant)

    def _find_candidates(
        self, mnemonic: str, variants: Sequence[int], second_mnemonic: str
    ) -> list[tuple[Row, tuple[MatchClass, ...]]]:
        """Return the enabled rows with their classes. If `second_mnemonic` is set, a row must have it as a token."""
        candidates = []
        for row in self.rows(mnemonic, variants):
            if not self.dialect.enables(row.features):
                continue
            classes = self._get_match_classes(row.classes)
            if not second_mnemonic or any(match_class.labels == (second_mnemonic,) for match_class in classes):
                candidates.append((row, classes))
        return candidates

    def _resolve_match_classes(self, names: tuple[str, ...]) -> tuple[MatchClass, ...]:
        """Return the class for each of `names`. An undefined name gives an empty register class."""
        return tuple(
            self.isa.classes.get(name) or MatchClass(name, ClassKind.REGISTER, (), frozenset()) for name in names
        )

    def fit(self, classes: Sequence[MatchClass], operands: Sequence[Parsed]) -> tuple[list[Parsed | None], int | None]:
        """Match `operands` against `classes`, as the operand loop of `MatchInstructionImpl` does.

        Return the operand for each class up to the first failure, and the index of the operand that failed, or None.
        """
        matched_operands: list[Parsed | None] = []
        index, operand_count = 0, len(operands)
        for match_class in classes:
            if index < operand_count:
                operand = operands[index]
                is_accepted = operand.fits.get(match_class.name)
                if is_accepted is None:
                    is_accepted = operand.fits[match_class.name] = self.dialect.accepts(match_class, operand)
                if is_accepted:
                    matched_operands.append(operand)
                    index += 1
                    continue
            if "OptionalMatchClass" not in match_class.supers:  # `is_optional`, inlined for speed.
                return matched_operands, index
            matched_operands.append(None)
        return matched_operands, index if index < operand_count else None

    def _is_partial_match(self, classes: Sequence[MatchClass], matched_operands: Given, statement: Statement) -> bool:
        """Return whether an older matcher accepts the row, because the operands end at an optional class."""
        if not (self.isa.stops_at_optional and 0 < len(matched_operands) < len(classes)):
            return False
        if matched_operands[-1] is not None:
            return False
        return sum(operand is not None for operand in matched_operands) == len(statement.operands)

    def _encode_match(self, row: Row, matched_operands: Given, statement: Statement) -> Encoding | None:
        """Return the encoding for `row`, or None if `Dialect.refusal` skips it."""
        if row.problem:
            raise UnsupportedError(str(row.problem))
        instruction = self.isa.instructions.get(row.opcode)
        if instruction is None or not instruction.layout.size:
            raise UnsupportedError(f"{row.opcode} has no `Inst` bits: C++ expands or encodes it")
        values = self.dialect.convert(row, matched_operands)
        if self.dialect.refusal(row, values, statement):
            return None
        self.dialect.check(instruction, values)
        instruction, values = self.dialect.rewrite(instruction, values)
        return Encoding(row, instruction, self.dialect.emit(instruction, values), matched_operands, values)

    def attempts(self, statement: Statement) -> Iterator[Attempt]:
        """Yield the result for each row of the mnemonic, up to the row at which the matcher stops."""
        for row in self.rows(statement.mnemonic, statement.variants):
            if feature_failure := self._find_feature_failure(row, statement):
                yield feature_failure
                continue
            matched_operands, failed_index = self.fit(self._get_match_classes(row.classes), statement.operands)
            if failed_index is not None:
                yield self._build_operand_failure(row, len(matched_operands), statement.operands, failed_index)
                continue
            try:
                if self._encode_match(row, matched_operands, statement):
                    yield Attempt(row, "")
                    return
                reason = self.dialect.refusal(row, self.dialect.convert(row, matched_operands), statement)
                yield Attempt(row, reason, _PROGRESS_MATCH_PREDICATE)
            except RejectedError as error:
                yield Attempt(row, str(error), _PROGRESS_VALIDATION)
                return

    def _find_feature_failure(self, row: Row, statement: Statement) -> Attempt | None:
        required_predicates = self.isa.feature_sets.get(row.features, ())
        missing_predicates = tuple(name for name in required_predicates if name not in self.dialect.predicates)
        if not missing_predicates:
            return None
        progress = _PROGRESS_MISSING_FEATURE
        with suppress(UnsupportedError):
            _, failed_index = self.fit(self._get_match_classes(row.classes), statement.operands)
            if failed_index is None:
                progress = _PROGRESS_ONLY_MISSING_FEATURE
        return Attempt(row, f"needs {', '.join(missing_predicates)}", progress, predicates=missing_predicates)

    def _build_operand_failure(
        self, row: Row, class_index: int, operands: Sequence[Parsed], failed_index: int
    ) -> Attempt:
        classes = self._get_match_classes(row.classes)
        progress = _PROGRESS_FIRST_OPERAND + failed_index
        label = f"operand {failed_index + 1}"
        if class_index == len(classes):
            operand = operands[failed_index]
            follows_named_operand = any(previous.form is Form.NAMED for previous in operands[:failed_index])
            is_out_of_order = follows_named_operand and any(
                self.dialect.accepts(match_class, operand) for match_class in classes if match_class.is_optional
            )
            reason = "is out of order or repeated" if is_out_of_order else "is not expected in this form"
            return Attempt(row, f"{label}, '{operand.text}', {reason}", progress)
        match_class = classes[class_index]
        expected = f"{match_class.name}, {self.dialect.describe(match_class)}"
        if failed_index == len(operands):
            return Attempt(row, f"{label} is missing: it must be {expected}", progress, match_class.name)
        return Attempt(row, f"{label}, '{operands[failed_index].text}', must be {expected}", progress, match_class.name)


def _get_second_mnemonic(statement: Statement) -> str:
    """Return the second mnemonic of a line that issues two operations, or ""."""
    for operand in statement.operands:
        if operand.key == "mnemonic":
            return operand.text
    return ""


class NoMatchError(RejectedError):
    """No row matches `statement`. The message is computed on demand, because most callers never read it."""

    def __init__(self, assembler: Assembler, statement: Statement) -> None:
        self.assembler = assembler
        self.statement = statement

    @override
    def __str__(self) -> str:
        statement = self.statement
        mnemonic = statement.mnemonic + statement.suffix
        attempts = []
        with suppress(UnsupportedError):
            for attempt in self.assembler.attempts(statement):
                attempts.append(attempt)
        if not attempts:
            if statement.mnemonic in self.assembler.isa.by_mnemonic:
                return f"'{statement.mnemonic}' has no {statement.suffix} form"
            return f"there is no instruction '{mnemonic}'"
        closest_attempt = max(reversed(attempts), key=lambda attempt: attempt.progress)
        if closest_attempt.predicates:
            machine = self.assembler.dialect.machine
            return f"'{mnemonic}' is not available on {machine or 'the default CPU'}: it {closest_attempt.failure}"
        return closest_attempt.failure
