"""Objects about instructions, verdicts and findings."""

from msgspec import Struct, field

from xref.model.verdicts import Machine
from xref.schemas.symbols import Span, TraceStep

SUBTARGET_KEYS = ("triple", "cpu", "mattr")
"""The JSON keys and URL parameters of a subtarget, in the order of `Machine`'s fields."""


def serialize_subtarget(machine: Machine) -> dict[str, str]:
    return {"triple": machine.triple, "cpu": machine.cpu, "mattr": machine.mattr}


class Subtarget(Struct):
    triple: str
    cpu: str
    mattr: str


class Problem(Struct):
    cause: str
    subject: str
    span: Span
    message: str


class AsmToken(Struct):
    glue: str
    text: str
    operand: str
    match_class: str


class Row(Struct):
    line: int
    variant: int
    mnemonic: str
    opcode: str
    converter: str
    features: str
    classes: list[str]
    source: str
    pieces: list[AsmToken] | None
    flaw: str
    problem: Problem | None


class Verdict(Struct):
    line: int
    status: str
    reason: str
    machine: Subtarget
    example: str
    encoding_hex: str = field(name="code")
    shadowing_line: int = field(name="winner")


class ValidatedRow(Struct):
    row: Row
    verdict: Verdict


class Finding(Struct):
    severity: str = field(name="rank")
    kind: str
    subject: str
    span: Span
    message: str
    reproduce_command: str = field(name="reproduce")
    row_lines: list[int] = field(name="lines")
    row_count: int = field(name="rows")


class BitField(Struct):
    name: str
    low_bit: int = field(name="low")
    width: int
    value: int | None
    operand_bit: int = field(name="first")


class EncodingDiagram(Struct):
    opcode: str
    fields: list[BitField]
    assignment_spans: list[Span | None] = field(name="setters")


class InstructionForm(Struct):
    row: Row
    syntax: str
    family: str
    verdict: Verdict


class FormOperand(Struct):
    name: str = field(name="operand")
    match_class: str
    description: str = field(name="takes")
    is_optional: bool


class FormDetail(Struct):
    form: InstructionForm
    operands: list[FormOperand] = field(name="slots")
    required_predicates: list[tuple[str, str]] = field(name="needs")
    cpus: list[str]
    diagram: EncodingDiagram | None
    origin: list[TraceStep]


class SymbolDescription(Struct):
    title: str = field(name="what")
    properties: dict[str, str] = field(name="facts")
    members: list[tuple[str, str]]
    omitted_member_count: int = field(name="more_members")
    supersets: list[str] = field(name="above")
    subsets: list[str] = field(name="below")
    cpus: list[str] | None
    mnemonic: str


class RowUsage(Struct):
    target: str
    filters: dict[str, str]
    row_count: int = field(name="count")
    counts: dict[str, dict[str, int]]


class EncodeResult(Struct):
    status: str
    bytes: str
    opcode: str
    row_line: int | None = field(name="row")
    message: str


class CandidateRow(Struct):
    row: Row
    failure: str
    match_class: str
    missing_predicates: list[str] = field(name="predicates")
    definition_span: Span | None = field(name="source")


class Explanation(Struct):
    result: EncodeResult = field(name="answer")
    candidates: list[CandidateRow]
    operands: list[tuple[str, str]]
    fields: list[BitField]
    suggested_machines: list[Subtarget] = field(name="machines")
    suggested_lines: list[str] = field(name="lines")
    suggested_mnemonics: list[str] = field(name="mnemonics")


class DecodeResult(Struct):
    cpu: str
    status: str
    opcode: str
    text: str
    bytes: str
    message: str
    machine: Subtarget
    required_mattr: str


class IsaChange(Struct):
    mnemonic: str
    kind: str = field(name="change")
    details: list[str]
