"""Applies the `CompressPat` records in both directions, as the generated `compressInst` and `uncompressInst` do."""

from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import chain
from typing import Any

from xref.asm.operands import Form, Parsed, UnsupportedError, Values
from xref.model.isa import Instruction, Isa, MatchClass, Operand, Register

REQUIRED_TABLES = (
    ("CompressPat", ("Input", "Output", "Predicates", "isCompressOnly")),
    ("DAGOperand", ("ParserMatchClass.Name", "RegClass")),
)

type _DagArgument = tuple[str | int, str | None]
"""A constraint (an integer, a register or an operand type), and the `$name` that it binds."""
type _Dag = Sequence[Any]
"""An opcode followed by its `_DagArgument`s."""


@dataclass(frozen=True)
class SubtargetContext:
    """The queries about one subtarget that compression requires."""

    isa: Isa
    predicates: Set[str]
    is_feature_set_enabled: Callable[[str], bool]
    resolve_register_class: Callable[[MatchClass], str]
    accepts_operand: Callable[[MatchClass, Parsed], bool]


class Compressor:
    def __init__(self, context: SubtargetContext) -> None:
        self._context = context
        self._isa = context.isa
        self._patterns_by_opcode: dict[str, list[dict[str, Any]]] = {}
        for pattern in self._isa.tables.get("CompressPat", {}).values():
            if self._is_pattern_enabled(pattern):
                self._patterns_by_opcode.setdefault(pattern["Input"][0], []).append(pattern)

    def _is_pattern_enabled(self, pattern: dict[str, Any]) -> bool:
        assembler_predicates = self._isa.predicates.keys() & set(pattern["Predicates"])
        rows = self._isa.by_opcode.get(pattern["Output"][0], ())
        return assembler_predicates <= self._context.predicates and any(
            self._context.is_feature_set_enabled(row.features) for row in rows if row.source == row.opcode
        )

    def compress(self, instruction: Instruction, values: Values) -> tuple[Instruction, Values]:
        """Return the result of the first matching pattern, or the arguments if none matches."""
        for pattern in self._patterns_by_opcode.get(instruction.name, ()):
            if compressed := self._apply_pattern(pattern["Input"], pattern["Output"], values):
                return compressed
        return instruction, values

    def uncompress(self, instruction: Instruction, values: Values) -> Iterator[tuple[Instruction, Values]]:
        """Yield each instruction that compresses to `instruction`."""
        for pattern in chain.from_iterable(self._patterns_by_opcode.values()):
            source, result = pattern["Output"], pattern["Input"]
            if source[0] != instruction.name or pattern.get("isCompressOnly"):
                continue
            if result[0] in self._isa.instructions and (uncompressed := self._apply_pattern(source, result, values)):
                yield uncompressed

    def _apply_pattern(self, source: _Dag, result: _Dag, values: Values) -> tuple[Instruction, Values] | None:
        """Return the instruction of `result` if `values` match `source`, or None."""
        bindings = self._match_dag(source, values)
        if bindings is None:
            return None
        instruction = self._isa.instructions[result[0]]
        explicit_values = {}
        for operand, (constraint, name) in _zip_operands(instruction, result[1:]):
            value = bindings[name] if name in bindings else self._get_constant(constraint)
            if not self._satisfies_constraint(constraint, value):
                return None
            explicit_values[operand.name] = value
        result_values = {}
        for operand in instruction.layout.operands:
            operand_name = operand.name if operand.name in explicit_values else operand.tied_to
            if operand_name not in explicit_values:
                raise UnsupportedError(f"the CompressPat for {source[0]} gives {instruction.name} no ${operand.name}")
            result_values[operand.name] = explicit_values[operand_name]
        return instruction, result_values

    def _match_dag(self, dag: _Dag, values: Values) -> dict[str, int | Register] | None:
        """Return the value of each `$name` in `dag`, or None if `values` do not match it."""
        bindings: dict[str, int | Register] = {}
        for operand, (constraint, name) in _zip_operands(self._isa.instructions[dag[0]], dag[1:]):
            value = values[operand.name]
            if not self._satisfies_constraint(constraint, value):
                return None
            if name is not None and bindings.setdefault(name, value) != value:
                return None
        return bindings

    def _get_constant(self, constraint: str | int) -> object:
        return self._isa.registers.get(str(constraint), constraint)

    def _satisfies_constraint(self, constraint: str | int, value: object) -> bool:
        isa = self._isa
        if isinstance(constraint, int) or constraint in isa.registers:
            return value == self._get_constant(constraint)
        fields = isa.tables["DAGOperand"].get(constraint, {})
        if isinstance(value, Register):
            match_class = isa.classes.get(isa.register_classes.get(fields.get("RegClass") or constraint, ""))
            if match_class is None:
                return False
            return self._context.resolve_register_class(match_class) in isa.classes[value.match_class].supers
        match_class = isa.classes.get(f"MCK_{fields.get('ParserMatchClass.Name')}")
        return match_class is not None and self._context.accepts_operand(match_class, Parsed(Form.INTEGER, "", value))


def _zip_operands(
    instruction: Instruction, arguments: Sequence[_DagArgument]
) -> Iterator[tuple[Operand, _DagArgument]]:
    """Pair the operands of `instruction` with `arguments`, which may omit the tied operands."""
    operands: Sequence[Operand] = instruction.layout.operands
    if len(arguments) != len(operands):
        operands = [operand for operand in operands if not operand.tied_to]
    return zip(operands, arguments, strict=False)
