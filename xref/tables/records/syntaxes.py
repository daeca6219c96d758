"""Derives the rows that the `.td` should generate, from the assembly string of each instruction and alias."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from xref.model.isa import Isa
from xref.model.match_table import ClassKind, Piece
from xref.model.subtargets import Condition, Variant
from xref.tablegen.record_keeper import RecordKeeper
from xref.tablegen.records import Record
from xref.tablegen.values import Dag
from xref.tables.records.asm_strings import flatten_variants, split_mnemonic, split_tokens
from xref.tables.records.conversions import ExpectedStep, build_expected_steps
from xref.tables.records.fields import FieldError, OpcodeFailures, read_field
from xref.tables.records.operands import DeclaredOperand, OperandLists, OperandReader, read_operand_lists
from xref.tables.records.predicates import read_requirements

_OPERAND_REFERENCE = re.compile(r"\$\{?(\w+)")

type _Bindings = dict[str, list[tuple[str, str]]]
"""For each `$name`: the name and the match class of each operand that it supplies."""


class Syntax(NamedTuple):
    """An expected row, which LLVM calls a `MatchableInfo`."""

    source: Record
    opcode: str
    variant: int
    mnemonic: str
    pieces: tuple[Piece, ...]
    predicates: frozenset[Condition]
    """As `read_requirements` returns them."""
    converter: str
    """The C++ function that converts the operands, if any."""
    steps: tuple[ExpectedStep, ...] | None
    """The expected conversion, or None if it is not derived."""

    @property
    def needs_row(self) -> bool:
        """False if llvm-tblgen may skip it, as it names an operand twice, or if its opcode is anonymous."""
        operand_names = [piece.operand for piece in self.pieces if piece.operand]
        return len(set(operand_names)) == len(operand_names) and "anonymous_" not in self.opcode


class SyntaxReader:
    def __init__(self, records: RecordKeeper, isa: Isa, operand_reader: OperandReader) -> None:
        self._records = records
        self._variants = isa.variants
        self._operand_reader = operand_reader
        self._token_classes = {
            match_class.labels[0]: name
            for name, match_class in isa.classes.items()
            if match_class.kind is ClassKind.TOKEN
        }
        self._registers_by_asm_name = {
            register.spellings[0]: register for register in reversed(list(isa.registers.values())) if register.spellings
        }
        self._has_mnemonic_first = all(
            read_field(parser, "HasMnemonicFirst", 1) for parser in records.get_all_derived_definitions("AsmParser")
        )
        self._parse_operands = cache(self._parse_operands_uncached)
        self._read_requirements = cache(read_requirements)
        self._interned_pieces: dict[tuple[Piece, ...], tuple[Piece, ...]] = {}

    def read_syntaxes(self) -> tuple[list[Syntax], OpcodeFailures]:
        """Return all syntaxes, and the failure of each record that was skipped. An unknown opcode is ""."""
        syntaxes: list[Syntax] = []
        failures = []
        for record in self._records.get_all_derived_definitions("Instruction"):
            try:
                if not read_field(record, "isCodeGenOnly"):
                    syntaxes.extend(self._iter_record_syntaxes(record, record, None))
            except FieldError as failure:
                failures.append((record.name, failure))
        for record in self._records.get_all_derived_definitions("InstAlias"):
            result = None
            try:
                result = read_field(record, "ResultInst")
                if type(result) is Dag and isinstance(result.operator, Record):
                    # Without the operator, aliases of different instructions share a cache entry.
                    arguments = Dag(None, result.args, result.names)
                    syntaxes.extend(self._iter_record_syntaxes(record, result.operator, arguments))
            except FieldError as failure:
                failures.append((str(result.operator) if result else "", failure))
        return syntaxes, failures

    def _iter_record_syntaxes(self, source: Record, instruction: Record, alias_result: Dag | None) -> Iterator[Syntax]:
        variant_name = read_field(source, "AsmVariantName", "")
        for number, variant in self._variants.items():
            if variant_name not in ("", variant.name):
                continue
            text = flatten_variants(read_field(source, "AsmString", ""), number)
            if not text.strip() or "\n" in text or (variant.comment and variant.comment in text):
                continue
            mnemonic, operand_text = split_mnemonic(text, variant)
            if not self._has_mnemonic_first:
                operand_text = text
            if mnemonic.startswith("$"):
                mnemonic = ""
            pieces, steps = self._parse_operands(operand_text, variant, read_operand_lists(instruction), alias_result)
            predicates = self._read_requirements(read_field(source, "Predicates", ()))
            converter = read_field(instruction, "AsmMatchConverter", "")
            if not read_field(source, "UseInstAsmMatchConverter", 1):
                converter = ""
            syntax = Syntax(source, instruction.name, number, mnemonic.lower(), pieces, predicates, converter, steps)
            yield syntax
            if omitted_operand := _OPERAND_REFERENCE.search(read_field(source, "TwoOperandAliasConstraint", "")):
                remaining_pieces = tuple(piece for piece in pieces if piece.operand != omitted_operand[1])
                yield syntax._replace(pieces=remaining_pieces, steps=None)

    def _parse_operands_uncached(
        self, text: str, variant: Variant, operand_lists: OperandLists, alias_result: Dag | None
    ) -> tuple[tuple[Piece, ...], tuple[ExpectedStep, ...]]:
        outs, ins, constraints = operand_lists
        operands = self._operand_reader.read_operands(outs, ins, constraints)
        declarations = [*self._operand_reader.read_declarations(outs), *self._operand_reader.read_declarations(ins)]
        if alias_result is None:
            bindings = self._bind_instruction_operands(declarations)
        else:
            tied_names = {operand.name for operand in operands if operand.tied_to}
            untied_names = [declaration.name for declaration in declarations if declaration.name not in tied_names]
            bindings = self._bind_alias_operands(untied_names, alias_result)
        pieces: list[Piece] = []
        indices_by_name: dict[str, range] = {}
        for separator, token in split_tokens(text, variant):
            reference = _OPERAND_REFERENCE.match(token)
            if not reference or (variant.register_prefix and reference[1] not in bindings):
                pieces.append(Piece(separator, token, "", self._get_literal_class(token, variant)))
                continue
            bound_operands = bindings.get(reference[1], [("", "")])
            indices_by_name.setdefault(reference[1], range(len(pieces), len(pieces) + len(bound_operands)))
            for index, (operand_name, match_class) in enumerate(bound_operands):
                pieces.append(Piece(", " if index else separator, "", operand_name, match_class))
        steps = build_expected_steps(declarations, operands, indices_by_name, alias_result)
        return self._interned_pieces.setdefault(tuple(pieces), tuple(pieces)), steps

    def _get_literal_class(self, token: str, variant: Variant) -> str:
        """Return the match class of `token`, or "" if it has none or is both a register and a token class."""
        register = self._registers_by_asm_name.get(token.removeprefix(variant.register_prefix))
        if register and token.startswith(variant.register_prefix):
            return "" if token in self._token_classes else register.match_class
        return self._token_classes.get(token, "")

    def _bind_instruction_operands(self, declarations: Sequence[DeclaredOperand]) -> _Bindings:
        read_type = self._operand_reader.read_type
        bindings: _Bindings = {}
        for name, record, suboperands in reversed(declarations):
            bound_operands = []
            for suboperand_name, suboperand_record in suboperands:
                operand_name = name if suboperand_name == f"{name}.0" else suboperand_name
                bound_operand = operand_name, read_type(suboperand_record).match_class
                bound_operands.append(bound_operand)
                bindings[operand_name] = [bound_operand]
            match_class = read_type(record).match_class
            if len(bound_operands) == 1:
                bindings[name] = [(bound_operands[0][0], match_class)]
            elif match_class == "MCK_Imm":
                # A compound operand with the default class is parsed as its suboperands.
                bindings[name] = bound_operands
            else:
                bindings[name] = [(name, match_class)]
        return bindings

    def _bind_alias_operands(self, operand_names: Sequence[str], alias_result: Dag) -> _Bindings:
        """Bind the arguments of `alias_result` to `operand_names` by position or, if the counts differ, by name."""
        if len(operand_names) != len(alias_result.args):
            operand_names = [name or "" for name in alias_result.names]
        bindings: _Bindings = {}
        for argument, name, operand_name in zip(alias_result.args, alias_result.names, operand_names, strict=True):
            if name and isinstance(argument, Record) and name not in bindings:
                declarations = self._operand_reader.read_declarations(Dag(None, (argument,), (name,)))
                (_, match_class), *remaining_operands = self._bind_instruction_operands(declarations)[name]
                bindings[name] = [(operand_name, match_class), *remaining_operands]
            elif type(argument) is Dag:
                for nested_name, bound_operands in self._bind_alias_operands((), argument).items():
                    bindings.setdefault(nested_name, [("", match_class) for _, match_class in bound_operands])
        return bindings
