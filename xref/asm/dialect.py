"""The interface to the behaviour that LLVM implements in a target's hand-written C++."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cache
from typing import ClassVar, Literal

from xref.asm.features import features_of, holds
from xref.asm.operands import Parsed, Statement, Values
from xref.model.isa import ClassKind, Instruction, Isa, MatchClass, Piece, Row, Wishes
from xref.model.verdicts import Machine

Given = Sequence[Parsed | None]
"""The matched operands: one for each class of a row, with None for an omitted optional operand."""


class Dialect(ABC):
    """The base class of plug-ins. An instance is the parser, code emitter and printer of one subtarget.

    Any hook may raise RejectedError for invalid input, or UnsupportedError for input that it does not model.
    """

    wishes: ClassVar[Wishes] = Wishes()
    """The additional `.td` fields that the plug-in requires."""
    fixed_features: ClassVar[frozenset[str]] = frozenset()
    """The features that the triple determines, which examples must not override."""
    free_flags: ClassVar[str] = ".*"
    """A regular expression for the flags that examples may override. A row that requires others is `unchecked`."""
    companions: ClassVar[Mapping[str, str]] = {}
    """Maps a regular expression over a feature string to a flag that llvm-mc then also requires."""
    encoding_suffixes: ClassVar[tuple[str, ...]] = ()
    """The suffixes of a mnemonic that select one of its encodings."""
    data_blocks: ClassVar[Mapping[str, str]] = {}
    """Maps each directive that opens a block without instructions to the directive that closes it."""
    modifier_suffix: ClassVar[str] = ""
    """The suffix of the name of an operand that holds another operand's modifiers."""
    featured_class: ClassVar[str] = ""
    """A match class to offer as a starting point, if the table has it."""
    byte_order: Literal["little", "big"] = "little"
    knows_all_lines = True
    """False if the target's C++ may accept a line that matches no row."""

    def __init__(self, isa: Isa, machine: Machine) -> None:
        self.isa = isa
        self.machine = machine
        self.features = self.resolve_features()
        self.predicates = frozenset(
            name for name, condition in isa.predicates.items() if holds(condition, self.features)
        )
        self.mode = self._find_hardware_mode()
        self.enables = cache(self._is_feature_set_enabled)

    @classmethod
    def comment_mark(cls, isa: Isa) -> str:
        """Return `MCAsmInfo::CommentString`. `//` always starts a comment, and `;` otherwise separates statements."""
        return "#"

    # Subtargets

    @classmethod
    @abstractmethod
    def machines(cls, isa: Isa) -> list[Machine]:
        """Return the subtargets to list in comparisons, and to try first when validating a row."""

    @classmethod
    def resolve_machine(cls, isa: Isa, machine: Machine) -> Machine:
        """Return `machine` with its triple normalized as in `machines`, and with the CPU that the triple implies."""
        return machine

    @classmethod
    def variations(cls, isa: Isa, machine: Machine) -> list[Machine]:
        """Return the alternative modes of `machine`, which differ from it only in `mattr`."""
        return []

    @classmethod
    def generation(cls, cpu: str) -> str:
        """Return the name of the processor generation under which `cpu` is grouped."""
        return cpu

    @classmethod
    def family(cls, instruction: Instruction) -> str:
        """Return the name of the encoding family under which `instruction` is grouped."""
        return instruction.format

    def resolve_features(self) -> set[str]:
        """Return the record names of the enabled features, like `MCSubtargetInfo::getFeatureBits`."""
        return features_of(self.isa, self.machine.cpu, self.machine.mattr)

    def _find_hardware_mode(self) -> int:
        """Return the index of the first enabled `HwMode`, or 0 for the default mode."""
        for mode, condition in enumerate(self.isa.modes, 1):
            if holds(condition, self.features):
                return mode
        return 0

    def _is_feature_set_enabled(self, feature_set: str) -> bool:
        required_predicates = self.isa.feature_sets.get(feature_set)
        return required_predicates is not None and self.predicates.issuperset(required_predicates)

    def unalias(self, mnemonic: str, variant: int) -> str:
        """Return `mnemonic` after `applyMnemonicAliases`."""
        aliases = self.isa.aliases.get((variant, mnemonic)) or self.isa.aliases.get((None, mnemonic)) or []
        for required_predicates, replacement in aliases:
            if self.predicates.issuperset(required_predicates):
                return replacement
        return mnemonic

    def has_register(self, name: str) -> bool:
        """Return whether this subtarget has the register whose record is `name`."""
        return True

    def registers_of(self, match_class: MatchClass) -> str:
        """Return the name of `match_class`, with a `RegClassByHwMode` resolved for this subtarget."""
        class_names = match_class.by_mode
        if not class_names:
            return match_class.name
        return class_names[self.mode if self.mode < len(class_names) else 0]

    # Assembling

    @abstractmethod
    def parse(self, line: str) -> Statement:
        """`parseInstruction`: split `line` into its mnemonic and operands."""

    @abstractmethod
    def accepts(self, match_class: MatchClass, operand: Parsed) -> bool:
        """`validateOperandClass`: return whether `operand` belongs to `match_class`."""

    @abstractmethod
    def convert(self, row: Row, matched_operands: Given) -> Values:
        """`convertToMCInst`: return the operands of the instruction of `row`."""

    def refusal(self, row: Row, values: Values, statement: Statement) -> str:
        """`checkTargetMatchPredicate`: return the reason to skip `row` after its operands matched, or ""."""
        return ""

    def check(self, instruction: Instruction, values: Values) -> None:  # noqa: B027
        """`validateInstruction`: raise RejectedError if `values` violate a constraint of `instruction`."""

    def rewrite(self, instruction: Instruction, values: Values) -> tuple[Instruction, Values]:
        """`processInstruction`: return the instruction and operands to emit, such as a compressed form."""
        return instruction, values

    @abstractmethod
    def emit(self, instruction: Instruction, values: Values) -> bytes:
        """`encodeInstruction`: return the bytes of `instruction` with the operands `values`."""

    # Disassembling

    def word(self, code: bytes) -> int:
        """Return `code` as the integer that `Inst` describes."""
        return int.from_bytes(code, self.byte_order)

    @abstractmethod
    def operand_texts(self, row: Row, code: bytes) -> list[str]:
        """`decodeToMCInst` and `printOperand`: return the text for each class of `row`, or "" for a default value.

        `code` may continue past the end of the instruction.
        """

    def generate_preferred_texts(self, instruction: Instruction, values: Values) -> Iterator[str]:
        """`printAliasInstr`: yield lines to print instead of the instruction's own, such as the uncompressed form."""
        return iter(())

    def spell(self, row: Row, texts: Sequence[str]) -> str:
        """`printInstruction`: return the line for `row` with the operands `texts`, skipping the empty ones."""
        pieces = row.pieces or ()
        operand_text = "".join(piece.glue + text for piece, text in zip(pieces, texts, strict=True) if text)
        if pieces and pieces[0].text and not pieces[0].glue:
            return row.mnemonic + operand_text
        return f"{row.mnemonic} {operand_text.lstrip(', ')}".rstrip()

    # Validating and explaining

    @abstractmethod
    def samples(self, row: Row, index: int) -> list[str]:
        """Return texts with distinct values for operand `index` of `row`: a typical one, then boundary values."""

    def examples(self, row: Row) -> Iterator[list[str]]:
        """Yield operand lists that may select `row`, the most likely first. Raise RejectedError if none can."""
        yield [self.samples(row, index)[0] for index in range(len(row.classes))]

    def mendings(self, line: str) -> Iterator[str]:
        """Yield suggested corrections of the rejected `line`."""
        return iter(())

    def signature(self, match_class: MatchClass) -> Hashable:
        """Return a key for the operands that `match_class` accepts. It has no record names, so snapshots compare."""
        if match_class.kind is ClassKind.TOKEN:
            return match_class.labels
        registers = self.isa.members(self.registers_of(match_class))
        return match_class.is_optional, frozenset((register.spellings[:1], register.encoding) for register in registers)

    def describe(self, match_class: MatchClass) -> str:
        """Return a noun phrase for the operands that `match_class` accepts."""
        if match_class.kind is ClassKind.TOKEN:
            return f"the word '{match_class.labels[0]}'"
        if match_class.kind is ClassKind.USER:
            return f"what {match_class.predicate} accepts"
        register_class = self.isa.classes.get(self.registers_of(match_class))
        if register_class is None:
            return "no register in this hardware mode"
        description = f"a register of {register_class.labels[0] if register_class.labels else register_class.name}"
        if match_class.by_mode:
            description += " (the class for this hardware mode)"
        return description


def pieces_of(row: Row) -> tuple[Piece, ...]:
    """Return `row.pieces`, or placeholders if no record defines the assembly string of `row`."""
    return row.pieces or tuple(Piece("", "", "", name) for name in row.classes)
