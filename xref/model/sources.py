"""The files of a snapshot, and the include structure of its `.td` files."""

from array import array
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from xref.model.symbols import IndexData

# The tables that are also located without their readers, which are slow to import. See `xref.tables.registry`.
MATCH_TABLE_SUFFIX = "AsmMatcher"
SUBTARGET_TABLE_SUFFIX = "SubtargetInfo"


class Language(StrEnum):
    TABLEGEN = "td"
    GENERATED = "inc"
    CPP = "cpp"


class Blob(NamedTuple):
    """The SHA-256 digest and the size in bytes of a stored object."""

    digest: str
    size: int


class SourceFile(NamedTuple):
    path: str
    language: Language
    target: str
    """Empty for a file that all targets share, such as `Target.td`."""
    blob: Blob
    line_count: int
    is_sparse: bool = False
    """Merged from saved listings. An empty line is one that no listing contained."""
    version: str = ""
    """Changes whenever the original may have changed, so that an unmodified file is not read again."""

    @property
    def may_be_match_table(self) -> bool:
        return self.is_sparse or self.path.lower().endswith(f"gen{MATCH_TABLE_SUFFIX}.inc".lower())


def get_listing_key(file: SourceFile) -> tuple[int, bool, bool, str]:
    """Sort sources before tables, a target's files before shared ones, and the match table before other tables."""
    languages = (Language.TABLEGEN, Language.CPP, Language.GENERATED)
    return languages.index(file.language), not file.target, MATCH_TABLE_SUFFIX not in file.path, file.path


class Root(NamedTuple):
    """A `.td` file that TableGen is run on. An included file cannot be evaluated on its own."""

    path: str
    target: str
    includes: dict[str, str]
    """From the argument of each `include` to the path of the file."""

    @property
    def files(self) -> list[str]:
        return list(dict.fromkeys([self.path, *self.includes.values()]))


def find_main_root(roots: Iterable[Root], target: str) -> Root | None:
    """Return the root from which the assembler's tables of `target` are generated."""
    return next((root for root in roots if root.target == target), None)


class Block(NamedTuple):
    """The start of a range of whole lines in a generated file. No block starts inside a comment."""

    offset: int
    line: int


@dataclass(frozen=True)
class TableScan:
    """The names in a generated file. Its references are too many to list, so they are counted by block."""

    index_data: IndexData
    blocks: list[Block]
    uses: dict[str, array[int]]
    """By name: pairs of a block's index and the reference count in that block, flattened."""
