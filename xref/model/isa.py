"""An instruction set: the composition of a target's match table with the parts that its `.td` defines."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, NamedTuple, override

from xref.model.instructions import Instruction, Layout, Operand, OperandBitRange, OperandType
from xref.model.match_table import ClassKind, ConversionStep, MatchClass, MatchTable, MnemonicAliases, Piece, Row
from xref.model.problems import Cause, Problem, ProblemSet
from xref.model.registers import Register
from xref.model.subtargets import Condition, Feature, Subtargets, Variant

# Plug-ins import all of these from this module.
__all__ = [
    "Cause", "ClassKind", "Condition", "ConversionStep", "Feature", "Instruction", "Isa", "Layout", "MatchClass",
    "Operand", "OperandBitRange", "OperandType", "Piece", "Problem", "Register", "Row", "Variant", "Wishes",
]  # fmt: skip


class Wishes(NamedTuple):
    """The additional `.td` fields that a plug-in requires."""

    details: tuple[str, ...] = ()
    """Fields of instructions. `A.B` is field B of the record in field A."""
    tables: tuple[tuple[str, tuple[str, ...]], ...] = ()
    """Classes, each with the fields to read from all of its records."""


@dataclass(frozen=True)
class Isa:
    """All that encoding and decoding need. The accessors of the parts are cached, as the matcher's loop reads them."""

    target: str
    path: str
    """The path of the match table."""
    match_table: MatchTable = field(default_factory=MatchTable)
    """With each row linked to the record that it was generated from."""
    instructions: Mapping[str, Instruction] = field(default_factory=dict)
    """The opcodes that have rows. `xref.store.isa.load_opcodes` returns all opcodes."""
    registers: Mapping[str, Register] = field(default_factory=dict)
    subtargets: Subtargets = field(default_factory=Subtargets)
    problem_set: ProblemSet = field(default_factory=ProblemSet)
    tables: Mapping[str, dict[str, dict[str, Any]]] = field(default_factory=dict)
    """The values that `Wishes.tables` requests, by class, record and field."""
    vocabulary: frozenset[str] = frozenset()
    """The words in the hand-written parser and emitter, which show the rules that this tree implements."""

    @override
    def __getstate__(self) -> dict[str, Any]:
        """Omit the cached properties."""
        return {data_field.name: getattr(self, data_field.name) for data_field in fields(self)}

    @cached_property
    def rows(self) -> Sequence[Row]:
        return self.match_table.rows

    @cached_property
    def classes(self) -> Mapping[str, MatchClass]:
        return self.match_table.classes

    @cached_property
    def conversions(self) -> Mapping[str, tuple[ConversionStep, ...]]:
        return self.match_table.conversions

    @cached_property
    def feature_sets(self) -> Mapping[str, tuple[str, ...]]:
        return self.match_table.feature_sets

    @cached_property
    def predicates(self) -> Mapping[str, Condition]:
        return self.match_table.predicates

    @cached_property
    def aliases(self) -> MnemonicAliases:
        return self.match_table.aliases

    @cached_property
    def stops_at_optional(self) -> bool:
        return self.match_table.stops_at_optional

    @cached_property
    def features(self) -> Mapping[str, Feature]:
        return self.subtargets.features

    @cached_property
    def cpus(self) -> Mapping[str, tuple[str, ...]]:
        return self.subtargets.cpus

    @cached_property
    def variants(self) -> Mapping[int, Variant]:
        return self.subtargets.variants

    @cached_property
    def modes(self) -> Sequence[Condition]:
        return self.subtargets.hardware_modes

    @cached_property
    def problems(self) -> Sequence[Problem]:
        return self.problem_set.problems

    @cached_property
    def blocker(self) -> Problem | None:
        return self.problem_set.blocker

    @cached_property
    def blocked_mnemonics(self) -> Mapping[str, Problem]:
        return self.problem_set.blocked_mnemonics

    @cached_property
    def blocked_registers(self) -> Mapping[str, Problem]:
        return self.problem_set.blocked_registers

    @cached_property
    def unread_syntax(self) -> Problem | None:
        return self.problem_set.unread_syntax

    @cached_property
    def emitter_problem(self) -> Problem | None:
        return self.problem_set.emitter_problem

    @property
    def skipped_checks(self) -> list[str]:
        return list(self.problem_set.skipped_checks)

    @cached_property
    def missing(self) -> str:
        """The reason that no row can be encoded, or empty."""
        return str(self.blocker) if self.blocker else self.problem_set.missing_input

    @cached_property
    def by_mnemonic(self) -> dict[str, list[Row]]:
        rows: dict[str, list[Row]] = {}
        for row in self.rows:
            rows.setdefault(row.mnemonic, []).append(row)
        return rows

    @cached_property
    def by_opcode(self) -> dict[str, list[Row]]:
        """The rows of each opcode, with the preferred one for printing first."""
        rows: dict[str, list[Row]] = {}
        for row in self.rows:
            rows.setdefault(row.opcode, []).append(row)
        for opcode_rows in rows.values():
            if len(opcode_rows) > 1:
                _sort_by_print_preference(opcode_rows)
        return rows

    @cached_property
    def by_line(self) -> dict[int, Row]:
        return {row.line: row for row in self.rows}

    @cached_property
    def register_classes(self) -> dict[str, str]:
        """The match class of each register class, by its name in the `.td`."""
        return {
            label: match_class.name
            for match_class in self.classes.values()
            if match_class.kind in (ClassKind.REGISTER, ClassKind.BY_MODE)
            for label in match_class.labels
        }

    @cached_property
    def _registers_by_smallest_class(self) -> dict[str, list[Register]]:
        registers: dict[str, list[Register]] = {}
        for register in self.registers.values():
            if register.match_class:
                registers.setdefault(register.match_class, []).append(register)
        return registers

    @cached_property
    def _member_cache(self) -> dict[str, list[Register]]:
        return {}

    def members(self, match_class: str) -> list[Register]:
        """Return the registers in `match_class`, sorted by encoding."""
        if match_class not in self._member_cache:
            members = []
            for class_name, registers in self._registers_by_smallest_class.items():
                if match_class in self.classes[class_name].supers:
                    members += registers
            self._member_cache[match_class] = sorted(members, key=lambda register: (register.encoding, register.name))
        return self._member_cache[match_class]

    @cached_property
    def patterns(self) -> list[tuple[int, int, dict[int, list[Instruction]]]]:
        """Each size and mask, with its instructions by their constant bits. Masks with more bits come first."""
        groups: dict[tuple[int, int], dict[int, list[Instruction]]] = {}
        for instruction in self.instructions.values():
            if instruction.layout.mask:
                group = groups.setdefault((instruction.layout.size, instruction.layout.mask), {})
                group.setdefault(instruction.bits, []).append(instruction)
        patterns = [(size, mask, group) for (size, mask), group in groups.items()]
        return sorted(patterns, key=lambda pattern: -pattern[1].bit_count())

    def mentions(self, word: str) -> bool:
        """Return whether the target's C++ contains `word`, or True if the snapshot has no C++."""
        return word in self.vocabulary or not self.vocabulary


def _sort_by_print_preference(rows: list[Row]) -> None:
    """Prefer a mnemonic without a suffix, then an instruction to an alias, then more operands."""
    mnemonics = {row.mnemonic for row in rows}
    rows.sort(
        key=lambda row: (row.mnemonic.rpartition("_")[0] in mnemonics, row.source != row.opcode, -len(row.classes))
    )
