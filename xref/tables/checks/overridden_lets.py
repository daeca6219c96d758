"""Finds a `let` in a multiclass that an outer `let … in defm` overrides without a warning."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from xref.model.verdicts import Finding, FindingKind, Severity
from xref.tablegen.assignments import is_partial
from xref.tablegen.record_keeper import RecordKeeper
from xref.tablegen.records import EVALUATION_ERRORS, Record, RecordLayout
from xref.tablegen.scopes import FieldAssignment, MultiClass
from xref.tablegen.syntax import Assignment
from xref.tablegen.values import format_short_value

_MAX_LISTED_RECORDS = 12


class _Override(NamedTuple):
    record: Record
    description: str


def find_overridden_lets(records: RecordKeeper) -> Iterator[Finding]:
    # By the token indices of the inner and the outer `let`.
    overrides_by_lets: dict[tuple[int, int], list[_Override]] = {}
    for layout in records.all_layouts:
        if not (layout.defm_assigned_fields and "Instruction" in layout.class_set):
            continue
        for field, inner_let, outer_let in _iter_conflicting_lets(records, layout):
            for record in layout.records:
                with suppress(*EVALUATION_ERRORS):
                    inner_value = records.field_compiler.compile_assignment(inner_let)(record)
                    outer_value = records.field_compiler.compile_assignment(outer_let)(record)
                    if inner_value != outer_value:
                        text = f"{field} is {format_short_value(outer_value)}, not {format_short_value(inner_value)}"
                        token_indices = inner_let.node.token_index, outer_let.node.token_index
                        overrides_by_lets.setdefault(token_indices, []).append(_Override(record, text))
    for (inner_token_index, outer_token_index), overrides in overrides_by_lets.items():
        yield _build_finding(records, inner_token_index, outer_token_index, overrides)


def _iter_conflicting_lets(
    records: RecordKeeper, layout: RecordLayout
) -> Iterator[tuple[str, FieldAssignment, FieldAssignment]]:
    """Yield each field of `layout` that both a multiclass and an outer `let` assign, with the two assignments."""
    inner_fields = {let.name for let, scope in records.scopes.statement_scopes[layout.body.node].lets if scope.owner}
    inner_fields |= {item.name for item in layout.body.node.items if isinstance(item, Assignment)}
    inner_fields |= {
        let.name for layer in layout.defm_levels for let, scope in layer.reference.scope.lets if scope.owner
    }
    for field in inner_fields & layout.defm_assigned_fields:
        *earlier_assignments, outer_let = layout.get_assignments(field)
        if (
            outer_let.path
            or is_partial(outer_let.node)
            or len(earlier_assignments) < len(layout.body.get_assignments(field))
        ):
            continue
        inner_lets = [
            assignment
            for assignment in earlier_assignments
            if _is_in_multiclass(assignment) and not _encloses_same_defm(assignment, outer_let)
        ]
        if inner_lets:
            yield field, inner_lets[-1], outer_let


def _encloses_same_defm(assignment: FieldAssignment, final_let: FieldAssignment) -> bool:
    """Return whether both enclose one `defm`, in which case the override is intended."""
    return any(let is assignment.node for let, _ in final_let.scope.lets) or assignment.scope is final_let.scope


def _is_in_multiclass(assignment: FieldAssignment) -> bool:
    """Return whether `assignment` is a `let` in a multiclass or in one of its defs. A class only sets defaults."""
    if assignment.path or not isinstance(assignment.node, Assignment):
        return False
    owner = assignment.scope.owner
    scope = assignment.scope.outer if owner and not owner.name else assignment.scope
    return bool(scope and isinstance(scope.owner, MultiClass))


def _build_finding(
    records: RecordKeeper, inner_token_index: int, outer_token_index: int, overrides: list[_Override]
) -> Finding:
    overrides = sorted(overrides, key=lambda override: override.record.index)
    record, description = overrides[0]
    field = records.stream.tokens[inner_token_index]
    outer_span = records.stream.get_span(outer_token_index)
    outer_location = f"{outer_span.path.rpartition('/')[2]}:{outer_span.line}"
    message = f"this let is overridden by the outer one at {outer_location}: in {record.name}, {description}"
    if len(overrides) > 1:
        message += f"; also in {', '.join(override.record.name for override in overrides[1:_MAX_LISTED_RECORDS])}"
    if len(overrides) > _MAX_LISTED_RECORDS:
        message += f" and {len(overrides) - _MAX_LISTED_RECORDS} more"
    severity = Severity.SUSPECT if "Predicate" in field else Severity.HARMLESS
    span = records.stream.get_span(inner_token_index)
    command = ("record", record.name, "--field", field)
    return Finding(severity, FindingKind.OVERRIDDEN_LET, record.name, span, message, command)
