"""Reads `InstBits`, the constant bits of each instruction, to compare them with `Inst` in the `.td`."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import override

from xref.model.instructions import Instruction
from xref.model.tables import ParseResult, Table, TableSet
from xref.tables.checks.context import CheckContext
from xref.tables.checks.results import CheckResult, Impact, RowInconsistency, SkippedCheck, UnverifiedBaseBits
from xref.tables.reader import TableReader
from xref.tables.readers.sections import Section

type BaseBits = Mapping[str, int]
"""By opcode."""

_INST_BITS = Section(" InstBits[] = {", "};")
_ENTRY = re.compile(r"^ +((?:UINT64_C\(\d+\), ?)+)\s*// (\w+)$", re.M)
_WORD = re.compile(r"\((\d+)")
_PADDING = re.compile(r"(?:\s|UINT64_C\(0\),?)*")


class CodeEmitterReader(TableReader[BaseBits]):
    suffix = "MCCodeEmitter"
    tblgen_flag = "-gen-emitter"

    @override
    def read_table(self, text: str, tables: TableSet) -> ParseResult[BaseBits]:
        body = _INST_BITS.extract_body(text)
        base_bits = {opcode: _parse_words(words) for words, opcode in _ENTRY.findall(body)}
        if not base_bits:
            return ParseResult(base_bits, "`InstBits` is missing or has no readable entry")
        for line in body.split("\n"):
            if not (_ENTRY.match(line) or _PADDING.fullmatch(line)):
                return ParseResult(base_bits, f"`{line.strip()[:80]}` is not a valid entry of `InstBits`")
        return ParseResult(base_bits)

    @override
    def report_damage(self, table: Table[BaseBits], tables: TableSet) -> Iterable[Impact]:
        """Leave it to `check_table`: a target without `Inst` bits has no use for this table."""
        return ()

    @override
    def check_table(self, table: Table[BaseBits], context: CheckContext) -> Iterator[CheckResult]:
        isa = context.isa
        if table.data is None:
            yield SkippedCheck(f"base bits were not compared: the snapshot has no {isa.target}Gen{self.suffix}.inc")
            return
        if table.damage:
            yield UnverifiedBaseBits(table.damage)
            return
        differences = {}
        for opcode, instruction in isa.instructions.items():
            if difference := _find_difference(instruction, table.data.get(opcode)):
                differences[opcode] = difference
        for row in isa.rows:
            if row.opcode in differences:
                yield RowInconsistency(row.line, f"{differences[row.opcode]}; {table.regeneration_hint}")


def _parse_words(text: str) -> int:
    """Return the value of the 64-bit words in `text`, of which the least significant is first."""
    value = 0
    for word in reversed(_WORD.findall(text)):
        value = (value << 64) + int(word)
    return value


def _find_difference(instruction: Instruction, base_bits: int | None) -> str:
    layout = instruction.layout
    if not layout.size or "isPseudo" in layout.flags:
        return ""
    if base_bits is None:
        return "the emitter has no base bits for it"
    if base_bits % (1 << 8 * layout.size) != instruction.bits:
        return f"the emitter's base bits are {base_bits:#x} where the .td has {instruction.bits:#x}"
    return ""


READER = CodeEmitterReader()
