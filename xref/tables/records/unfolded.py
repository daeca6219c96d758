"""Evaluates an `Inst` in which llvm-tblgen leaves the bits of an absent operand unfolded."""

from collections.abc import Collection

from xref.tablegen import syntax
from xref.tablegen.assignments import get_effective_assignments
from xref.tablegen.conversions import to_bits
from xref.tablegen.record_keeper import RecordKeeper
from xref.tablegen.records import EVALUATION_ERRORS, Record
from xref.tablegen.values import Bits, OutOfRangeError, Value


def evaluate_unfolded_bits(records: RecordKeeper, record: Record, operand_names: Collection[str]) -> Bits | None:
    """Return the `Inst` of `record`, or None unless each assignment that fails is for an operand that it lacks.

    In `let Inst{58-50} = !if(P.HasSrc2, src2, 0)`, older trees compute `HasSrc2` from a list index that is out of
    range if there is no `src2`. llvm-tblgen accepts that in a `field`, and its emitter leaves those bits 0.
    """
    declaration = record.layout.find_field("Inst")
    if not (declaration and declaration.node.has_field_keyword):
        return None
    bits: list[Value] = [None] * declaration.node.type.width
    for assignment in get_effective_assignments(record.layout.get_assignments("Inst")):
        if assignment.node.value is None:
            continue
        try:
            bit_indices = records.field_compiler.get_assigned_bits(assignment, len(bits))
            values = to_bits(records.field_compiler.compile_assignment(assignment)(record), len(bit_indices))
        except OutOfRangeError:
            names = {reference.name for reference in syntax.iter_names(assignment.node.value)}
            fields = {name for name in names if _is_operand_field(record, name)}
            if not fields or not fields.isdisjoint(operand_names):
                return None
            continue
        except EVALUATION_ERRORS:
            return None
        for index, value in zip(bit_indices, values, strict=True):
            bits[index] = value
    return Bits(bits)


def _is_operand_field(record: Record, name: str) -> bool:
    return record.has_field(name) and all(
        assignment.node.value is None for assignment in record.layout.get_assignments(name)
    )
