"""Assembles or disassembles free-form input, and explains its first instruction."""

import re
from typing import NamedTuple

from xref.asm.toolchain import Toolchain
from xref.model.verdicts import Machine
from xref.query.context import QueryContext
from xref.query.decoding import Disassembly, disassemble
from xref.query.diagram import EncodingDiagram, build_diagram
from xref.query.encoding import EncodeResult, can_assemble, encode_line
from xref.query.explanation import Explanation, explain_line
from xref.query.features import list_cpus
from xref.query.hex_input import is_hex, parse_hex
from xref.query.statements import iter_instructions

_MAX_INSTRUCTIONS = 50
_ASSEMBLY_PREFIX = re.compile(r"\s*(?:[a-z][\w.]*\s+[^,]*,|\w+_\w+\s+[\w\[]*\d)", re.IGNORECASE)


class ExplainedLine(NamedTuple):
    text: str
    machine: Machine
    explanation: Explanation
    diagram: EncodingDiagram | None


class PlaygroundResult(NamedTuple):
    machine: Machine
    """The requested machine or, for assembly without one, the inferred machine."""
    disassembly: Disassembly
    first_line: ExplainedLine | None
    remaining_lines: list[tuple[str, EncodeResult]]
    is_truncated: bool
    cpus: list[str]
    """The CPUs to choose from."""
    triples: list[str]


def looks_like_code(text: str) -> bool:
    """Return whether `text` is probably assembly or hex. A short identifier such as `f32` counts as neither."""
    is_short_identifier = len(text.strip()) < 8 and text.strip().isidentifier()
    return bool(_ASSEMBLY_PREFIX.match(text)) or (not is_short_identifier and is_hex(text))


def evaluate_input(context: QueryContext, target: str, machine: Machine, text: str) -> PlaygroundResult:
    toolchain = context.get_toolchain(target)
    disassembly = Disassembly([], [], "", "")
    lines: list[str] = []
    first_line = None
    if is_hex(text, toolchain.isa.by_mnemonic):
        disassembly = disassemble(toolchain, machine, parse_hex(text, toolchain.isa.by_mnemonic))
        if result := next((result for result in disassembly.byte_results if result.text), None):
            first_line = _explain_with_diagram(context, target, result.assembling_machine, result.text)
    elif lines := [line for _, line in iter_instructions(toolchain, text)]:
        if not any(machine):
            machine = _infer_machine(toolchain, lines[0])
        first_line = _explain_with_diagram(context, target, machine, lines[0])
    triples = dict.fromkeys(candidate.triple for candidate in [*toolchain.machines, machine] if candidate.triple)
    return PlaygroundResult(
        machine=machine,
        disassembly=disassembly,
        first_line=first_line,
        remaining_lines=[(line, encode_line(toolchain, machine, line)) for line in lines[1:_MAX_INSTRUCTIONS]],
        is_truncated=len(lines) > _MAX_INSTRUCTIONS,
        cpus=list_cpus(toolchain) or list(toolchain.isa.cpus),
        triples=list(triples),
    )


def _infer_machine(toolchain: Toolchain, line: str) -> Machine:
    """Return the newest machine that assembles `line` or, if none does, the newest machine."""
    for machine in reversed(toolchain.machines):
        if can_assemble(toolchain.assembler(machine), line):
            return machine
    return toolchain.machines[-1] if toolchain.machines else Machine()


def _explain_with_diagram(context: QueryContext, target: str, machine: Machine, line: str) -> ExplainedLine:
    toolchain = context.get_toolchain(target)
    explanation = explain_line(toolchain, machine, line)
    instruction = toolchain.isa.instructions.get(explanation.result.opcode)
    diagram = build_diagram(context, target, instruction, explanation.fields) if instruction else None
    return ExplainedLine(line, machine, explanation, diagram)
