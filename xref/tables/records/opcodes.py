"""Summarizes every `Instruction` record, including those that have no row in the match table."""

from functools import cache

from xref.model.instructions import Opcode
from xref.model.isa import Isa
from xref.tablegen.record_keeper import RecordKeeper
from xref.tables.records.fields import FieldError, read_field
from xref.tables.records.operands import OperandReader, read_operand_lists

_FLAG_FIELDS = ("isPseudo", "isCodeGenOnly", "isAsmParserOnly")


def read_opcodes(records: RecordKeeper, isa: Isa) -> dict[str, Opcode]:
    """Return all opcodes in definition order. A failed field sets `Opcode.error`, and is not a problem of `isa`."""
    operand_reader = OperandReader(isa.register_classes)
    get_span = cache(records.stream.get_span)
    intern_flags = cache(frozenset[str])
    opcodes = {}
    for record in records.get_all_derived_definitions("Instruction"):
        name = record.name
        instruction = isa.instructions.get(name)
        span = get_span(record.layout.body.node.token_index)
        try:
            flags = intern_flags(tuple(field for field in _FLAG_FIELDS if read_field(record, field)))
            if instruction:
                operands = instruction.layout.operands
            else:
                operands = operand_reader.read_operands(*read_operand_lists(record))
            opcodes[name] = Opcode(name, span, operands, flags)
        except FieldError as failure:
            opcodes[name] = Opcode(name, span, None, None, str(failure))
    return opcodes
