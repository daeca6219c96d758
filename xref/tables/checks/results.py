"""The results that a check can return. `xref.tables.problems` applies them to the rows."""

from collections.abc import Collection
from typing import NamedTuple

from xref.model.problems import Problem


class Impact(NamedTuple):
    """A problem, with the names that it invalidates. With no names it is only reported."""

    problem: Problem
    classes: Collection[str] = ()
    predicates: Collection[str] = ()
    mnemonics: Collection[str] = ()
    registers: Collection[str] = ()
    is_blocking: bool = False
    """Whether it invalidates every row."""


class StaleRow(NamedTuple):
    """A row that must not be used. `problem` is dropped if an `Impact` already explains the row."""

    line: int
    inconsistency: str
    problem: Problem


class MissingRow(NamedTuple):
    """A syntax of the `.td` that has no row. `problem` is dropped if `mnemonic` is already blocked."""

    mnemonic: str
    problem: Problem


class RowInconsistency(NamedTuple):
    """A row that validation reports as faulty, although xref can still encode with it."""

    line: int
    message: str


class UnverifiedBaseBits(NamedTuple):
    """A problem that leaves encoding possible, but prevents any row from being validated."""

    problem: Problem


class SkippedCheck(NamedTuple):
    message: str


type CheckResult = Impact | StaleRow | MissingRow | RowInconsistency | UnverifiedBaseBits | SkippedCheck
