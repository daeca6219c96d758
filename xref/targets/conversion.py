"""Runs a row's entry of the `ConversionTable`, as the generated `convertToMCInst` does."""

from collections.abc import Callable, Iterable, Sequence

from xref.asm.dialect import Given
from xref.asm.operands import Parsed, UnsupportedError, Values
from xref.model.isa import ConversionStep, Instruction, Isa, MatchClass, Row

type RenderMethod = Callable[[MatchClass, Parsed | None], list[object]]


def convert_operands(isa: Isa, row: Row, matched_operands: Given, render_operand: RenderMethod) -> Values:
    """Return the operands of the instruction of `row` by name."""
    instruction = isa.instructions[row.opcode]
    if row.converter not in isa.conversions:
        raise UnsupportedError(f"the conversion table has no entry for {row.converter}")
    values: list[object] = []
    for step in isa.conversions[row.converter]:
        if step.action == "operand":
            values += render_operand(isa.classes[row.classes[step.position]], matched_operands[step.position])
        elif step.action == "tied":
            values.append(_get_tied_value(instruction, values, step.position))
        elif step.action == "custom":
            raise UnsupportedError(f"the operands are converted by the C++ of {step.detail}")
        elif step.action == "immediate":
            values.append(int(step.detail))
        elif step.detail in ("", "NoRegister"):
            values.append(0)
        elif step.detail in isa.registers:
            values.append(isa.registers[step.detail])
        else:
            raise UnsupportedError(f"{row.converter} adds the register {step.detail}, which the .td does not define")
    if len(values) != len(instruction.layout.operands):
        raise UnsupportedError(f"C++ completes the operands of {row.opcode}")
    return {operand.name: value for operand, value in zip(instruction.layout.operands, values, strict=True)}


def has_tied_operand_mismatch(steps: Iterable[ConversionStep], matched_operands: Given) -> bool:
    """Return whether two operands that `steps` tie differ, as `checkAsmTiedOperandConstraints` does."""
    for step in steps:
        if step.action != "tied" or max(step.same) >= len(matched_operands):
            continue
        first, second = (matched_operands[index] for index in step.same)
        if first and second and first.text != second.text:
            is_same_register = first.register is not None and first.register is second.register
            if not is_same_register:
                return True
    return False


def _get_tied_value(instruction: Instruction, values: Sequence[object], index: int) -> object:
    """Return the value that the next operand copies. An `index` of -1 means that only the `.td` names the source."""
    operands = instruction.layout.operands
    if index < 0 and len(values) < len(operands):
        tied_to = operands[len(values)].tied_to
        index = next((source_index for source_index, operand in enumerate(operands) if operand.name == tied_to), -1)
    if not 0 <= index < len(values):
        raise UnsupportedError(f"operand {len(values)} of {instruction.name} is tied to an unknown operand")
    return values[index]
