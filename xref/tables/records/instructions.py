"""Reads the encoding of an instruction: its constant bits, and the position of each operand in `Inst`."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from xref.model.instructions import Instruction, Layout, Operand, OperandBitRange
from xref.model.isa import Wishes
from xref.model.locations import Span
from xref.tablegen import syntax
from xref.tablegen.assignments import get_effective_assignments, is_slice
from xref.tablegen.record_keeper import RecordKeeper
from xref.tablegen.records import Record
from xref.tablegen.values import Bits, EvaluationError, OutOfRangeError, Unset, Value
from xref.tables.records.fields import FieldError, OpcodeFailures, read_field, read_raw_field
from xref.tables.records.operands import OperandReader, read_operand_lists
from xref.tables.records.plugin_fields import read_details
from xref.tables.records.unfolded import evaluate_unfolded_bits

_FLAG_FIELDS = ("mayLoad", "mayStore", "isAsmParserOnly", "isPseudo")


class _Encoding(NamedTuple):
    base_bits: int
    constant_mask: int
    unset_mask: int
    bit_ranges: tuple[OperandBitRange, ...]


class InstructionReader:
    def __init__(self, records: RecordKeeper, operand_reader: OperandReader, required_fields: Wishes) -> None:
        self._records = records
        self._operand_reader = operand_reader
        self._detail_paths = required_fields.details
        self._get_span = cache(records.stream.get_span)
        self._parse_encoding = cache(_parse_encoding)
        self._list_flag_bits = cache(self._list_flag_bits_uncached)
        self._interned_layouts: dict[Layout, Layout] = {}
        instr_info = next(iter(records.get_all_derived_definitions("InstrInfo")), None)
        self._is_bit_order_reversed = bool(instr_info and read_field(instr_info, "isLittleEndianEncoding"))
        self._skips_named_operands = bool(instr_info and read_field(instr_info, "noNamedPositionallyEncodedOperands"))

    def read_instructions(self, opcodes: Iterable[str]) -> tuple[dict[str, Instruction], OpcodeFailures]:
        """Return those of `opcodes` that the `.td` defines, and the failures of those that cannot be read."""
        instructions = {}
        failures = []
        for opcode in opcodes:
            if record := self._records.records.get(opcode):
                try:
                    instructions[opcode] = self._read_instruction(record)
                except FieldError as failure:
                    failures.append((opcode, failure))
        return instructions, failures

    def _read_instruction(self, record: Record) -> Instruction:
        outs, ins, constraints = read_operand_lists(record)
        operands = self._operand_reader.read_operands(outs, ins, constraints)
        operand_names = {operand.name for operand in operands}
        bits = self._read_bits(record, operand_names)
        size = read_field(record, "Size") or len(bits) // 8
        base_bits, constant_mask, unset_mask, bit_ranges = self._parse_encoding(bits[: size * 8])
        if any(bit_range.operand not in operand_names for bit_range in bit_ranges):
            bit_ranges = self._bind_positional_fields(record, bit_ranges, operands)
        layout = Layout(
            size=size if bits else 0,
            operands=operands,
            outputs=sum(len(output.suboperands) for output in self._operand_reader.read_declarations(outs)),
            runs=bit_ranges,
            mask=constant_mask,
            implicit_uses=tuple(register.name for register in read_field(record, "Uses", ())),
            post_encoder=read_field(record, "PostEncoderMethod", ""),
            namespace=read_field(record, "DecoderNamespace", ""),
            flags=self._read_flags(record, constraints),
        )
        layout = self._interned_layouts.setdefault(layout, layout)
        details = read_details(record, self._detail_paths)
        span = self._get_span(record.layout.body.node.token_index)
        if not bits:
            return Instruction(record.name, layout, base_bits, record.name, span, span, 0, details)
        format_name, format_span, unassigned_mask = self._find_format(record, unset_mask, len(bits))
        return Instruction(record.name, layout, base_bits, format_name, span, format_span, unassigned_mask, details)

    def _read_bits(self, record: Record, operand_names: set[str]) -> tuple[Value, ...]:
        try:
            bits = read_raw_field(record, "Inst")
        except FieldError as failure:
            is_unfolded = isinstance(failure.error, OutOfRangeError)
            if not (is_unfolded and (bits := evaluate_unfolded_bits(self._records, record, operand_names))):
                raise
        if type(bits) is not Bits:
            return ()
        return bits[::-1] if self._is_bit_order_reversed else bits

    def _find_format(self, record: Record, unset_mask: int, width: int) -> tuple[str, Span, int]:
        """Return the name and span of the last class to assign `Inst`, and the unset bits that no `let` sets to `?`."""
        assignments = get_effective_assignments(record.layout.get_assignments("Inst"))
        if unset_mask and not self._is_bit_order_reversed:
            for assignment in filter(is_slice, assignments):
                unset_mask &= ~sum(
                    1 << bit for bit in self._records.field_compiler.get_assigned_bits(assignment, width)
                )
        for assignment in reversed(assignments):
            if (owner := assignment.scope.owner) and owner.name:
                return owner.name, self._get_span(owner.node.token_index), unset_mask
        return record.name, self._get_span(record.layout.body.node.token_index), unset_mask

    def _read_flags(self, record: Record, constraints: str) -> frozenset[str]:
        flags = [field for field in _FLAG_FIELDS if read_field(record, field)]
        if "@earlyclobber" in constraints:
            flags.append("earlyclobber")
        if self._detail_paths and record.has_field("TSFlags"):
            if (value := read_field(record, "TSFlags")) is None:
                raise FieldError(EvaluationError("a bit of TSFlags has no value"), record, "TSFlags")
            flags += [name for bit, name in self._list_flag_bits(record.layout.class_set) if value >> bit & 1]
        return frozenset(flags)

    def _list_flag_bits_uncached(self, class_names: frozenset[str]) -> list[tuple[int, str]]:
        """Return the bit and name of each `let TSFlags{bit} = name` in `class_names`.

        A real instruction often copies all of `TSFlags` from its pseudo, so the field `name` itself may be unset.
        """
        flag_bits = []
        for class_name in sorted(class_names):
            if not (body := self._records.scopes.classes.get(class_name)):
                continue
            for item in body.node.items:
                if not (isinstance(item, syntax.Assignment) and item.name == "TSFlags" and item.bits):
                    continue
                bounds = item.bits.pieces[0]
                if isinstance(item.value, syntax.Name) and len(bounds) == 1 and isinstance(bounds[0], syntax.Literal):
                    flag_bits.append((bounds[0].value, item.value.name))
        return flag_bits

    def _bind_positional_fields(
        self, record: Record, bit_ranges: Sequence[OperandBitRange], operands: Sequence[Operand]
    ) -> tuple[OperandBitRange, ...]:
        """Bind each field of `Inst` that names no operand to the next operand, as older releases do."""
        operand_names = [operand.name for operand in operands]
        fields = record.layout.fields
        encoded_fields = {bit_range.operand for bit_range in bit_ranges}
        skipped_names = set(re.findall(r"\$(\w+)", read_field(record, "DisableEncoding", "")))
        if self._skips_named_operands:
            skipped_names.update(fields)
        positional_operands = (name for name in operand_names if name not in skipped_names)
        positional_fields = (
            name
            for name, field in fields.items()
            if name in encoded_fields and name not in operand_names and not field.node.has_field_keyword
        )
        operand_by_field = {name: name for name in operand_names}
        operand_by_field.update(zip(positional_fields, positional_operands, strict=False))
        return tuple(
            bit_range._replace(operand=operand_by_field[bit_range.operand])
            for bit_range in bit_ranges
            if bit_range.operand in operand_by_field
        )


def _parse_encoding(bits: tuple[Value, ...]) -> _Encoding:
    base_bits = constant_mask = unset_mask = 0
    # Each is the fields of an OperandBitRange, in a list so that the width can grow.
    ranges: list[list[Value]] = []
    expected_continuation = None
    for index, bit in enumerate(bits):
        if type(bit) is int:
            base_bits |= bit << index
            constant_mask |= 1 << index
        elif type(bit) is not Unset:
            unset_mask |= 1 << index
        else:
            if (bit.field, bit.bit, index) == expected_continuation:
                ranges[-1][-1] += 1
            else:
                ranges.append([bit.field, bit.bit or 0, index, 1])
            expected_continuation = bit.field, (bit.bit or 0) + 1, index + 1
    return _Encoding(base_bits, constant_mask, unset_mask, tuple(map(OperandBitRange._make, ranges)))
