"""Derives the conversion to `MCInst` operands that the operands, ties and alias result of a record imply."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, override

from xref.model.instructions import Operand
from xref.tablegen.records import Record
from xref.tablegen.values import Bits, Dag, Value
from xref.tables.records.fields import read_field
from xref.tables.records.operands import DeclaredOperand


class ExpectedStep(NamedTuple):
    """The action of a `ConversionStep`, with its operand index or its constant."""

    action: str
    argument: int | str

    @override
    def __str__(self) -> str:
        if isinstance(self.argument, str):
            return f"the {self.action} {self.argument or 'zero_reg'}"
        if self.action == "tied":
            return f"a copy of MCInst operand {self.argument}"
        return f"operand {self.argument + 1}"


def build_expected_steps(
    declarations: Sequence[DeclaredOperand],
    operands: Sequence[Operand],
    indices_by_name: Mapping[str, Sequence[int]],
    alias_result: Dag | None,
) -> tuple[ExpectedStep, ...]:
    """Return the conversion of an instruction or, given its `alias_result`, of an alias.

    `indices_by_name` maps each `$name` of the assembly string to the indices of its match classes.
    """
    operand_names = [operand.name for operand in operands]
    simple_names = {declaration.name for declaration in declarations if len(declaration.suboperands) == 1}
    simple_ties = [operand for operand in operands if operand.tied_to and operand.name in simple_names]

    def find_indices(name: str) -> list[int]:
        """Return the indices of the first mention of `name`, or of an operand that is tied to it."""
        synonyms = (name, *(operand.name for operand in simple_ties if operand.tied_to == name))
        return min((list(indices_by_name[synonym]) for synonym in synonyms if synonym in indices_by_name), default=[])

    argument_stack = list(zip(alias_result.args, alias_result.names, strict=True))[::-1] if alias_result else []
    steps: list[ExpectedStep] = []
    operand_index = 0
    for name, record, suboperands in declarations:
        tied_to = operands[operand_index].tied_to if len(suboperands) == 1 else ""
        operand_index += len(suboperands)
        # An alias lists a tied operand only if its type differs from that of the operand that it is tied to.
        if tied_to and (not alias_result or operands[operand_names.index(tied_to)].type.name == record.name):
            steps.append(ExpectedStep("tied", operand_names.index(tied_to)))
        elif alias_result:
            steps += _consume_arguments(argument_stack, record, len(suboperands), indices_by_name)
        else:
            indices = find_indices(name) or [
                index for suboperand, _ in suboperands for index in find_indices(suboperand)
            ]
            steps += [ExpectedStep("operand", index) for index in indices] or [ExpectedStep("immediate", "0")]
    return tuple(steps)


def _consume_arguments(
    argument_stack: list[tuple[Value, str | None]],
    operand: Record,
    suboperand_count: int,
    indices_by_name: Mapping[str, Sequence[int]],
) -> Iterator[ExpectedStep]:
    """Pop the arguments of `operand`: one for all of it, or one for each suboperand."""
    if not argument_stack:
        return
    argument_count = 1 if _covers_all_suboperands(argument_stack[-1][0], operand) else suboperand_count
    for _ in range(min(argument_count, len(argument_stack))):
        value, name = argument_stack.pop()
        if type(value) is Dag:
            for nested_argument in zip(value.args, value.names, strict=True):
                yield from _consume_arguments([nested_argument], operand, 1, indices_by_name)
        elif isinstance(value, Record) and name:
            yield from (ExpectedStep("operand", index) for index in indices_by_name.get(name, ()))
        elif isinstance(value, Record):
            yield ExpectedStep("register", "" if value.name == "zero_reg" else value.name)
        else:
            yield ExpectedStep("immediate", str(value.value if type(value) is Bits else value))


def _covers_all_suboperands(argument: Value, operand: Record) -> bool:
    """Return whether `argument` is a dag, has the type of `operand`, or is another compound operand."""
    if not isinstance(argument, Record):
        return type(argument) is Dag
    operand_info = read_field(argument, "MIOperandInfo")
    return argument == operand or bool(operand_info and len(operand_info.args) > 1)
