"""The data that LLVM's assembly matcher runs on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from xref.model.problems import Problem
from xref.model.subtargets import Condition


class Piece(NamedTuple):
    """One token of an assembly string, after the mnemonic."""

    glue: str
    """The separator characters before it, such as `, `."""
    text: str
    """The literal token, or empty for an operand."""
    operand: str
    """The name of the instruction's operand that it supplies, or empty if that is unknown."""
    match_class: str


class Row(NamedTuple):
    """One `MatchEntry`. The fields from `source` on are set by comparing it with the `.td`."""

    line: int
    variant: int
    mnemonic: str
    opcode: str
    converter: str
    features: str
    classes: tuple[str, ...]
    source: str = ""
    """The instruction or alias that it was generated from."""
    pieces: tuple[Piece, ...] | None = None
    """One for each class. None if no record of the `.td` generates this row."""
    flaw: str = ""
    """Its inconsistency with the `.td` or with another table."""
    problem: Problem | None = None
    """The reason that it must not be used to encode or decode."""


class ClassKind(StrEnum):
    TOKEN = "token"
    REGISTER = "register"
    BY_MODE = "register by hardware mode"
    USER = "operand"


class MatchClass(NamedTuple):
    """An enumerator of `MatchClassKind`. The method names come from its `AsmOperandClass` record."""

    name: str
    kind: ClassKind
    labels: tuple[str, ...]
    """The token, the register classes or the record that the table's comment names."""
    supers: frozenset[str]
    """Its superclasses, including itself."""
    by_mode: tuple[str, ...] = ()
    """The match class that it resolves to in each hardware mode."""
    predicate: str = ""
    parser: str = ""
    render: str = ""
    default: str = ""

    @property
    def is_optional(self) -> bool:
        return "OptionalMatchClass" in self.supers


class ConversionStep(NamedTuple):
    """One step of a conversion from parsed operands to `MCInst` operands."""

    name: str
    action: str
    """`operand`, `tied`, `immediate`, `register` or `custom`."""
    position: int
    """The index of the parsed operand (0 is the first after the mnemonic), or of the `MCInst` operand to copy."""
    detail: str
    """The render method, the number, the register or the function."""
    same: tuple[int, int] = (0, 0)
    """The indices of two parsed operands that must be equal."""
    default: str = ""
    """The method that supplies an omitted optional operand."""


type MnemonicAliases = Mapping[tuple[int | None, str], Sequence[tuple[tuple[str, ...], str]]]
"""By variant (None for all) and mnemonic: the required predicates and the replacement of each alias."""


@dataclass(frozen=True)
class MatchTable:
    rows: tuple[Row, ...] = ()
    classes: Mapping[str, MatchClass] = field(default_factory=dict)
    conversions: Mapping[str, tuple[ConversionStep, ...]] = field(default_factory=dict)
    feature_sets: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The predicates of each `AMFBS_` enumerator."""
    predicates: Mapping[str, Condition] = field(default_factory=dict)
    aliases: MnemonicAliases = field(default_factory=dict)
    stops_at_optional: bool = False
    """Older matchers accept a statement that ends where an optional operand could follow."""
