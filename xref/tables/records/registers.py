"""Reads a target's registers, including the tuples that have no def."""

from collections.abc import Mapping

from xref.model.registers import Register
from xref.tablegen.record_keeper import RecordKeeper
from xref.tables.records.fields import read_field, read_raw_field
from xref.tables.records.sets import SetEvaluator


def read_registers(records: RecordKeeper, class_by_register: Mapping[str, str]) -> dict[str, Register]:
    registers = {}
    for record in records.get_all_derived_definitions("Register"):
        name = record.name
        asm_names = tuple(filter(None, (read_field(record, "AsmName"), *read_field(record, "AltNames", ()))))
        encoding = read_raw_field(record, "HWEncoding").ones if record.has_field("HWEncoding") else 0
        registers[name] = Register(name, asm_names, encoding, class_by_register.get(name, ""), (), name)
    evaluator = SetEvaluator(records)
    for record in records.get_all_derived_definitions("RegisterTuples"):
        tuple_asm_names = iter(read_field(record, "RegAsmNames", ()))
        for subregisters in evaluator.expand_tuples(record):
            name = "_".join(subregisters)
            asm_name = next(tuple_asm_names, "")
            asm_names = (asm_name,) if asm_name else ()
            encoding = registers[subregisters[0]].encoding if subregisters[0] in registers else 0
            match_class = class_by_register.get(name, "")
            registers.setdefault(name, Register(name, asm_names, encoding, match_class, subregisters, record.name))
    return registers
