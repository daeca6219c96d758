"""Implements `Dialect` by delegating to the other modules of the package.

A line passes through `parser`, `class_matcher`, `conversion`, `match_predicates`, `rules` and `emitter`, in that
order. Bytes pass through `fields` and `printer`. `examples` supplies the validator with operands.
"""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from typing import ClassVar, override

from xref.asm.dialect import Dialect, Given
from xref.asm.features import implied
from xref.asm.operands import Parsed, RejectedError, Statement, UnsupportedError, Values
from xref.model.isa import Instruction, Isa, MatchClass, Row, Wishes
from xref.model.verdicts import Machine
from xref.targets.amdgpu import encodings, mimg, rules, subarch, vopd
from xref.targets.amdgpu.context import GpuContext
from xref.targets.amdgpu.examples import ExampleGenerator
from xref.targets.amdgpu.gpu import Gpu, find_generation, list_alternate_modes, resolve_features
from xref.targets.amdgpu.match_predicates import check_target_match_predicate
from xref.targets.amdgpu.parser import InstructionParser
from xref.targets.amdgpu.printer import InstructionPrinter
from xref.targets.amdgpu.registers import suggest_register_fixes


class Amdgpu(Dialect):
    wishes = Wishes(
        mimg.INSTRUCTION_FIELDS,
        ((mimg.DIMENSION_CLASS, mimg.DIMENSION_FIELDS), (vopd.COMPONENT_CLASS, vopd.COMPONENT_FIELDS)),
    )
    encoding_suffixes = ("_dpp", "_sdwa", "_e32", "_e64")
    data_blocks: ClassVar[Mapping[str, str]] = {
        ".amdgpu_metadata": ".end_amdgpu_metadata",
        ".amd_kernel_code_t": ".end_amd_kernel_code_t",
        ".amd_amdgpu_hsa_metadata": ".end_amd_amdgpu_hsa_metadata",
    }
    modifier_suffix = "_modifiers"
    featured_class = "MCK_RegOrImmWithFP64InputMods"
    free_flags = r"wavefrontsize\d+|real-true16|g16|atomic-.*"

    def __init__(self, isa: Isa, machine: Machine) -> None:
        super().__init__(isa, self.resolve_machine(isa, machine))
        cpu = self.machine.cpu
        self._lacks_generation = cpu.startswith("gfx") and not find_generation(implied(isa, isa.cpus.get(cpu, ())))
        self._gpu = Gpu(isa, self.features, self.predicates)
        self._context = GpuContext(self.machine, self._gpu, self.registers_of)
        self._parser = InstructionParser(self._context, self._find_rows, self.unalias)
        self._get_validators = cache(lambda opcode: rules.select_validators(self._gpu, isa.instructions[opcode]))

    @cached_property
    def _printer(self) -> InstructionPrinter:
        return InstructionPrinter(self._context, self._find_rows)

    @cached_property
    def _example_generator(self) -> ExampleGenerator:
        return ExampleGenerator(self._context)

    def _find_rows(self, mnemonic: str) -> list[Row]:
        """Return the rows of `mnemonic` and its aliases that this machine enables, or all if it enables none."""
        mnemonics = {self.unalias(mnemonic, variant) for variant in self.isa.variants}
        rows = [row for name in mnemonics for row in self.isa.by_mnemonic.get(name, ())]
        return [row for row in rows if self.enables(row.features)] or rows

    # Machines

    @classmethod
    @override
    def comment_mark(cls, isa: Isa) -> str:
        return ";"

    @classmethod
    @override
    def machines(cls, isa: Isa) -> list[Machine]:
        cpus = [cpu for cpu in isa.cpus if cpu.startswith("gfx") and "generic" not in cpu] or list(isa.cpus)
        # If no processor could be read, use the default CPU, so that the list is never empty.
        return [Machine(subarch.TRIPLE, cpu) for cpu in sorted(cpus or [""], key=lambda cpu: (len(cpu), cpu))]

    @classmethod
    @override
    def resolve_machine(cls, isa: Isa, machine: Machine) -> Machine:
        return subarch.resolve_machine(isa, machine)

    @classmethod
    @override
    def variations(cls, isa: Isa, machine: Machine) -> list[Machine]:
        return list_alternate_modes(isa, cls.resolve_machine(isa, machine))

    @classmethod
    @override
    def generation(cls, cpu: str) -> str:
        return cpu[:-2] if cpu.startswith("gfx") else cpu

    @classmethod
    @override
    def family(cls, instruction: Instruction) -> str:
        return encodings.get_family(instruction)

    @override
    def resolve_features(self) -> set[str]:
        return resolve_features(self.isa, self.machine)

    @override
    def has_register(self, name: str) -> bool:
        return self._context.registers.is_available(name)

    # Match classes

    @override
    def accepts(self, match_class: MatchClass, operand: Parsed) -> bool:
        return self._context.classes.validate_operand_class(match_class, operand)

    @override
    def describe(self, match_class: MatchClass) -> str:
        return self._context.classes.describe_class(match_class, super().describe(match_class))

    @override
    def signature(self, match_class: MatchClass) -> Hashable:
        return self._context.classes.compute_signature(match_class) or super().signature(match_class)

    # Assembling

    @override
    def parse(self, line: str) -> Statement:
        if self._lacks_generation:
            raise UnsupportedError(f"the features of {self.machine.cpu} in the .td imply no GPU generation")
        return self._parser.parse_instruction(line)

    @override
    def convert(self, row: Row, given: Given) -> Values:
        return self._context.converter.convert_operands(row, given)

    @override
    def refusal(self, row: Row, values: Values, statement: Statement) -> str:
        return check_target_match_predicate(self._gpu, row, values, statement.suffix)

    @override
    def check(self, instruction: Instruction, values: Values) -> None:
        for validator in self._get_validators(instruction.name):
            if message := validator(self._gpu, instruction, values):
                raise RejectedError(message)

    @override
    def emit(self, instruction: Instruction, values: Values) -> bytes:
        return self._context.emitter.encode_instruction(instruction, values)

    @override
    def mendings(self, line: str) -> Iterator[str]:
        return suggest_register_fixes(line)

    # Disassembling and validating

    @override
    def operand_texts(self, row: Row, code: bytes) -> list[str]:
        return self._printer.format_operands(row, code)

    @override
    def spell(self, row: Row, texts: Sequence[str]) -> str:
        return self._printer.format_instruction(row, texts)

    @override
    def samples(self, row: Row, position: int) -> list[str]:
        return self._example_generator.list_samples(row, position)

    @override
    def examples(self, row: Row) -> Iterator[list[str]]:
        return self._example_generator.iter_examples(row)
