"""Reads the operand lists of instructions, and flattens them into `MCInst` operands."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from xref.model.instructions import Operand, OperandType
from xref.tablegen.records import Record
from xref.tablegen.values import Dag
from xref.tables.records.fields import read_field
from xref.tables.records.operand_classes import read_match_class_name

_EMPTY_DAG = Dag(None, (), ())
_TIE_CONSTRAINT = re.compile(r"\$([\w.]+)\s*=\s*\$([\w.]+)")


class DeclaredOperand(NamedTuple):
    """An argument of `outs` or `ins`."""

    name: str
    record: Record
    suboperands: tuple[tuple[str, Record], ...]
    """The name and type of each `MCInst` operand that it expands to. A simple operand has only itself."""


type OperandLists = tuple[Dag, Dag, str]
"""An instruction's `OutOperandList`, `InOperandList` and `Constraints`."""


def read_operand_lists(instruction: Record) -> OperandLists:
    return (
        read_field(instruction, "OutOperandList", _EMPTY_DAG),
        read_field(instruction, "InOperandList", _EMPTY_DAG),
        read_field(instruction, "Constraints", ""),
    )


class OperandReader:
    """Caches its results, as thousands of instructions share each operand list."""

    def __init__(self, register_classes: Mapping[str, str]) -> None:
        self._register_classes = register_classes
        self.read_type = cache(self._read_type)
        self.read_declarations = cache(_read_declarations)
        self.read_operands = cache(self._read_operands)

    def _read_operands(self, outs: Dag, ins: Dag, constraints: str) -> tuple[Operand, ...]:
        operands: dict[str, Operand] = {}
        # From each name that a constraint may use to the key in `operands`.
        keys_by_name: dict[str, str] = {}
        for name, record, suboperands in (*self.read_declarations(outs), *self.read_declarations(ins)):
            for index, (suboperand_name, suboperand_record) in enumerate(suboperands):
                key = suboperand_name
                # The encoder of a compound operand receives its first suboperand, under the compound's name.
                if index == 0 and (read_field(record, "EncoderMethod") or suboperand_name == f"{name}.0"):
                    key = name
                if key in operands:
                    key = f"{key}'{len(operands)}"
                operand_type = self.read_type(suboperand_record)
                encoder = self.read_type(record).encoder
                if encoder and encoder != operand_type.encoder:
                    operand_type = operand_type._replace(encoder=encoder)
                operands[key] = Operand(key, operand_type)
                keys_by_name[suboperand_name] = keys_by_name[f"{name}.{suboperand_name}"] = key
                if index == 0:
                    keys_by_name[name] = key
        ordered_keys = list(operands)
        for tied_names in _TIE_CONSTRAINT.findall(constraints):
            # An operand with a single suboperand is known only by its outer name.
            keys = [keys_by_name.get(name) or keys_by_name.get(name.partition(".")[0], "") for name in tied_names]
            if all(keys):
                first_key, second_key = sorted(keys, key=ordered_keys.index)
                operands[second_key] = operands[second_key]._replace(tied_to=first_key)
        return tuple(operands.values())

    def _read_type(self, record: Record) -> OperandType:
        class_record = read_field(record, "RegClass", record)
        register_class = self._register_classes.get(class_record.name, "")
        is_named_class = class_record.is_subclass_of("RegisterClass") and not class_record.name.startswith("anonymous_")
        if is_named_class and not register_class:
            register_class = f"MCK_{class_record.name}"  # The name that a regenerated table would have.
        operand_class = read_field(record, "ParserMatchClass")
        return OperandType(
            record.name,
            match_class=read_match_class_name(operand_class) if operand_class else register_class,
            register_class=register_class,
            kind=read_field(record, "OperandType", ""),
            encoder=read_field(record, "EncoderMethod", ""),
            printer=read_field(record, "PrintMethod", ""),
        )


def _read_declarations(operand_list: Dag) -> tuple[DeclaredOperand, ...]:
    declarations = []
    for argument, argument_name in zip(operand_list.args, operand_list.names, strict=True):
        # In `(Memory $base, $offset):$address`, the argument is a dag that names the suboperands.
        is_dag = type(argument) is Dag
        record = argument.operator if is_dag else argument
        if not isinstance(record, Record) or record.name == "variable_ops":
            continue
        operand_info: Dag = read_field(record, "MIOperandInfo", _EMPTY_DAG)
        suboperand_names = argument.names if is_dag else operand_info.names
        name = argument_name or "_".join(filter(None, suboperand_names))
        suboperands = tuple(
            (suboperand_name or f"{name}.{index}", suboperand)
            for index, (suboperand, suboperand_name) in enumerate(
                zip(operand_info.args, suboperand_names, strict=False)
            )
        )
        if len(suboperands) < 2 and not (suboperands and is_dag):
            suboperands = ((name, record),)
        declarations.append(DeclaredOperand(name, record, suboperands))
    return tuple(declarations)
