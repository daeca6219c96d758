"""Decodes bytes to text. Each result is assembled again, so that decoding is consistent with encoding."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from xref.asm.assembler import Assembler, Encoding
from xref.asm.operands import RejectedError, TruncatedError, UnsupportedError
from xref.model.isa import Cause, Instruction


class Decoding(NamedTuple):
    text: str
    encoding: Encoding
    """The encoding of `text`. It differs from the input only in bits that the instruction ignores."""


class Decoder:
    """LLVM's `MCDisassembler` and `MCInstPrinter` for one subtarget."""

    def __init__(self, assembler: Assembler) -> None:
        self.assembler = assembler
        self.dialect = assembler.dialect
        self.isa = assembler.isa

    def _is_enabled(self, instruction: Instruction) -> bool:
        return any(self.dialect.enables(row.features) for row in self.isa.by_opcode[instruction.name])

    def candidates(self, code: bytes) -> Iterator[Instruction]:
        """Yield the instructions of this subtarget whose fixed bits match `code`."""
        return filter(self._is_enabled, self._match_patterns(code))

    def _match_patterns(self, code: bytes) -> Iterator[Instruction]:
        """Yield the instructions of any subtarget whose fixed bits match `code`."""
        word_by_size: dict[int, int] = {}
        for size, mask, instructions_by_bits in self.isa.patterns:
            if size <= len(code):
                if size not in word_by_size:
                    word_by_size[size] = self.dialect.word(code[:size])
                yield from instructions_by_bits.get(word_by_size[size] & mask, ())

    def readings(self, instruction: Instruction, code: bytes) -> Iterator[Decoding]:
        """Yield the decoding of `code` by each row of `instruction`. Raise TruncatedError if `code` is too short."""
        for row in self.isa.by_opcode[instruction.name]:
            if row.pieces is not None and not row.problem and self.dialect.enables(row.features):
                try:
                    text = self.dialect.spell(row, self.dialect.operand_texts(row, code))
                    yield Decoding(text, self.assembler.assemble(text))
                except TruncatedError:
                    raise
                except RejectedError:
                    continue

    def decode(self, code: bytes) -> Decoding:
        """Return the first instruction in `code`, preferring a decoding that encodes to the same bytes."""
        if self.isa.missing:
            raise UnsupportedError(self.isa.missing)
        if self.isa.problems:
            self._check_rows(code)
        inexact_decoding: Decoding | None = None
        first_error: Exception | None = None
        candidates = sorted(self.candidates(code), key=lambda candidate: "isAsmParserOnly" in candidate.layout.flags)
        for instruction in candidates:
            try:
                for decoding in self.readings(instruction, code):
                    encoding = decoding.encoding
                    if code.startswith(encoding.code):
                        return decoding
                    if encoding.instruction.bits == instruction.bits and len(encoding.code) <= len(code):
                        inexact_decoding = inexact_decoding or decoding
            except (TruncatedError, UnsupportedError) as error:
                first_error = first_error or error
        if inexact_decoding:
            return inexact_decoding
        raise first_error or self._build_error(code)

    def _check_rows(self, code: bytes) -> None:
        """Raise UnsupportedError if a row with a problem matches `code`. Its features may be wrong, so ignore them."""
        for instruction in self._match_patterns(code):
            for row in self.isa.by_opcode[instruction.name]:
                if row.problem:
                    raise UnsupportedError(str(row.problem))

    def _build_error(self, code: bytes) -> Exception:
        for problem in self.isa.problems:
            # An instruction that failed to evaluate, or that the table lacks, may have any bits.
            if problem.cause is not Cause.DAMAGED_TABLE:
                return UnsupportedError(f"no usable row encodes to these bytes; {problem}")
        if not self.dialect.knows_all_lines:
            return UnsupportedError("no row encodes to these bytes, but the target's hand-written C++ may")
        if size := self._find_untruncated_size(code):
            return TruncatedError(f"the bytes are truncated: they end after {len(code)} of {size}")
        return RejectedError("these bytes are not a valid instruction")

    def _find_untruncated_size(self, code: bytes) -> int | None:
        """Return the size of an enabled instruction that `code` is a proper prefix of, or None."""
        for size, mask, instructions_by_bits in self.isa.patterns:
            if size <= len(code):
                continue
            with suppress(OverflowError):
                prefix_mask = mask & self.dialect.word(b"\xff" * len(code) + bytes(size - len(code)))
                prefix_bits = prefix_mask & self.dialect.word(code.ljust(size, b"\0"))
                for bits, instructions in instructions_by_bits.items():
                    if bits & prefix_mask == prefix_bits and any(map(self._is_enabled, instructions)):
                        return size
        return None
