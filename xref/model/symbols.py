"""What every reader of a source language emits: symbols, their occurrences and their relations."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from xref.model.locations import Diagnostic, Span


class SymbolKind(StrEnum):
    # TableGen
    CLASS = "class"
    MULTICLASS = "multiclass"
    DEF = "def"
    DEFM = "defm"
    FIELD = "field"
    ARGUMENT = "argument"
    VARIABLE = "variable"
    FLAG = "flag"
    FILE = "file"
    UNRESOLVED = "unresolved"
    # C++, generated or hand-written
    ENUMERATOR = "enumerator"
    TABLE = "table"
    FUNCTION = "function"
    MACRO = "macro"
    TYPE = "type"
    MEMBER = "member"
    CONSTANT = "constant"


CPP_KINDS = frozenset(map(SymbolKind, ("enumerator", "table", "function", "macro", "type", "member", "constant")))


class Symbol(NamedTuple):
    """One definition. Several symbols may have one name, and one token may define several symbols."""

    name: str
    kind: SymbolKind
    span: Span
    owner: str = ""
    """The name of the enclosing class, multiclass, record or enumeration."""


class Role(StrEnum):
    DEFINITION = "definition"
    DECLARATION = "declaration"
    REFERENCE = "reference"


class Occurrence(NamedTuple):
    """A token that resolves to `symbol`, other than the symbol's own span."""

    symbol: Symbol
    span: Span
    role: Role = Role.REFERENCE


class NameOccurrence(NamedTuple):
    """A token that is resolved by spelling alone, to the target's C++ symbols called `name`."""

    name: str
    span: Span
    role: Role = Role.REFERENCE


class NameFragment(NamedTuple):
    """One word of a pasted name. It resolves like the token at `head`, and does not count as an occurrence."""

    span: Span
    head: Span
    role: Role


class RelationKind(StrEnum):
    DERIVES = "derives"
    OVERRIDES = "overrides"
    GENERATES = "generates"
    NAMES = "names"


class Relation(NamedTuple):
    """A string as `subject` or `object` stands for the target's C++ symbols of that name."""

    subject: Symbol | str
    kind: RelationKind
    object: Symbol | str


@dataclass
class IndexData:
    """The output of one reader."""

    symbols: list[Symbol] = field(default_factory=list)
    occurrences: list[Occurrence] = field(default_factory=list)
    name_occurrences: list[NameOccurrence] = field(default_factory=list)
    fragments: list[NameFragment] = field(default_factory=list)
    relations: list[Relation] = field(default_factory=list)
    mnemonics: list[str] = field(default_factory=list)
    summaries: dict[Symbol, str] = field(default_factory=dict)
    """The searchable text of a symbol: its comment or assembly string."""
    last_lines: dict[Symbol, int] = field(default_factory=dict)
    """Of each symbol whose body spans several lines, for outlines and sticky scope lines."""
    anonymous_scopes: list[tuple[Span, int]] = field(default_factory=list)
    """The start and last line of each scope that has no name, such as a `let` or a `foreach`."""
    diagnostics: list[Diagnostic] = field(default_factory=list)
