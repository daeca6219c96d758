"""Classify field assignments, and select those that determine the final value."""

from xref.tablegen.frames import Frame
from xref.tablegen.scopes import FieldAssignment
from xref.tablegen.syntax import Assignment, Declaration


def is_slice(assignment: FieldAssignment) -> bool:
    return isinstance(assignment.node, Assignment) and assignment.node.bits is not None


def is_partial(node: Declaration | Assignment) -> bool:
    """Return whether `node` keeps part of the previous value: it is a slice, `let append` or `let prepend`."""
    return isinstance(node, Assignment) and (node.bits is not None or node.mode is not None)


def get_effective_assignments(assignments: list[FieldAssignment]) -> list[FieldAssignment]:
    """Return the last of `assignments` that replaces the entire value, and the partial ones after it."""
    start = len(assignments) - 1
    while start and is_partial(assignments[start].node):
        start -= 1
    return assignments[start:]


def get_assignment_frame(assignment: FieldAssignment, record: Frame) -> Frame:
    """Return the frame in which the value of `assignment` is evaluated for `record`."""
    frame = record.get_outer_frame(assignment.frame_distance) if assignment.frame_distance else record
    return frame.get_parent_frame(assignment.path)
