"""Frames: the run-time values of a scope's variables, each computed on first access."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any

from xref.tablegen.values import Value

type Evaluate = Callable[[Frame], Value]


class Frame(dict[Hashable, Value]):
    """One instantiation of a class, multiclass or loop body.

    A Variable key gives its value, and a SubClassReference key gives the frame of that parent class.
    """

    __slots__ = ("getters", "outer", "record")
    getters: dict[Hashable, Evaluate]
    """The function that computes each missing entry. Frames of the same statement share this table."""
    outer: Frame
    """The frame in which the arguments are evaluated, or the frame that encloses a loop or a def."""
    record: Any
    """The Record whose fields are in scope, or the StatementFrame outside a record."""

    def __missing__(self, key: Hashable) -> Value:
        value = self[key] = self.getters[key](self)
        return value

    __eq__, __ne__, __hash__ = object.__eq__, object.__ne__, object.__hash__  # type: ignore[assignment]

    def __bool__(self) -> bool:
        return True

    def get_outer_frame(self, distance: int) -> Frame:
        frame = self
        for _ in range(distance):
            frame = frame.outer
        return frame

    def get_parent_frame(self, path: Iterable[Hashable]) -> Frame:
        """Return the frame of the superclass that the SubClassReferences in `path` lead to."""
        frame = self
        for parent in path:
            frame = frame[parent]
        return frame


class StatementFrame(Frame):
    """A frame in which statements are expanded."""

    __slots__ = ("index",)
    index: int
    """The number of records that were defined before it. `!exists` and `!instances` see only those."""
