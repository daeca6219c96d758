"""The forms of one mnemonic, and the details of one form."""

from contextlib import suppress
from difflib import get_close_matches
from typing import NamedTuple

from xref.asm.dialect import pieces_of
from xref.asm.operands import RejectedError, UnsupportedError
from xref.asm.toolchain import Toolchain
from xref.model.errors import AmbiguousTargetError, NotFoundError
from xref.model.isa import Row
from xref.model.locations import TraceStep
from xref.model.verdicts import Verdict, VerdictStatus
from xref.query.bit_fields import get_encoding_fields
from xref.query.context import QueryContext
from xref.query.descriptions import describe_accepted_operands
from xref.query.diagram import EncodingDiagram, build_diagram
from xref.query.features import format_predicate, list_cpus, list_supporting_cpus
from xref.query.records import get_instantiation_trace
from xref.query.rows import get_encoding_family
from xref.store.snapshot import Snapshot


class InstructionForm(NamedTuple):
    row: Row
    syntax: str
    family: str
    verdict: Verdict


class FormOperand(NamedTuple):
    name: str
    match_class: str
    description: str
    is_optional: bool


class FormDetail(NamedTuple):
    form: InstructionForm
    operands: list[FormOperand]
    required_predicates: list[tuple[str, str]]
    """The name and the condition of each."""
    cpus: list[str]
    diagram: EncodingDiagram | None
    origin: list[TraceStep]


class MnemonicSummary(NamedTuple):
    mnemonic: str
    table_path: str
    forms: list[InstructionForm]
    cpus: list[str]
    cpus_by_family: dict[str, list[str]]
    aliases: list[str]
    detail: FormDetail


def find_target_with_mnemonic(snapshot: Snapshot, mnemonic: str) -> str | None:
    """Return the only target that has `mnemonic`, or None. Raise AmbiguousTargetError if several have it."""
    targets = snapshot.crossref.find_targets_with_mnemonic(mnemonic.lower())
    if len(targets) > 1:
        raise AmbiguousTargetError(targets)
    return next(iter(targets), None)


def summarize_mnemonic(
    context: QueryContext, target: str, mnemonic: str, row_line: int | None = None, cpu: str = ""
) -> MnemonicSummary:
    """Return the forms of `mnemonic` on `cpu`, with the details of the row at `row_line` or of the first valid one."""
    toolchain = context.get_toolchain(target)
    isa, verdicts = toolchain.isa, context.get_report(target).verdicts
    mnemonic = _resolve_mnemonic(toolchain, mnemonic.lower())
    rows = isa.by_mnemonic[mnemonic]
    forms = [
        InstructionForm(row, _format_syntax(toolchain, row), get_encoding_family(toolchain, row), verdicts[row.line])
        for row in rows
    ]
    cpus_by_feature_set = {name: list_supporting_cpus(toolchain, name) for name in {row.features for row in rows}}
    cpus = [] if isa.missing else list_cpus(toolchain)
    cpu_sets: dict[str, set[str]] = {}
    for form in forms:
        cpu_sets.setdefault(form.family, set()).update(cpus_by_feature_set[form.row.features])
    cpus_by_family = {family: [name for name in cpus if name in cpu_set] for family, cpu_set in cpu_sets.items()}

    available_forms = [form for form in forms if not cpu or cpu in cpus_by_feature_set[form.row.features]]
    requested_forms = [form for form in forms if form.row.line == row_line]
    valid_forms = [form for form in available_forms if form.verdict.status is VerdictStatus.OK]
    detail = _build_detail(context, toolchain, (requested_forms or valid_forms or available_forms or forms)[0])
    aliases = {
        alias
        for (_, alias), replacements in isa.aliases.items()
        for _, replacement in replacements
        if replacement == mnemonic != alias
    }
    return MnemonicSummary(mnemonic, isa.path, available_forms, cpus, cpus_by_family, sorted(aliases), detail)


def _resolve_mnemonic(toolchain: Toolchain, mnemonic: str) -> str:
    """Return the mnemonic that has the rows for `mnemonic`, which may be an alias or have an encoding suffix."""
    isa = toolchain.isa
    alias_targets = [replacements[0][1] for (_, alias), replacements in isa.aliases.items() if alias == mnemonic]
    stem = mnemonic
    for suffix in toolchain.dialect.encoding_suffixes:
        stem = stem.removesuffix(suffix)
    for candidate in (mnemonic, *alias_targets, stem):
        if candidate in isa.by_mnemonic:
            return candidate
    suggestions = get_close_matches(mnemonic[:100], isa.by_mnemonic, n=5)
    raise NotFoundError(f"{isa.target} has no instruction {mnemonic!r}", suggestions)


def _format_syntax(toolchain: Toolchain, row: Row) -> str:
    classes = toolchain.isa.classes
    syntax = ""
    for piece, class_name in zip(pieces_of(row), row.classes, strict=True):
        operand_name = piece.operand.removesuffix(toolchain.dialect.modifier_suffix)
        text = piece.text or operand_name or class_name.removeprefix("MCK_")
        if class_name in classes and classes[class_name].is_optional:
            syntax += f" [{text}]"
        elif piece.glue or piece.text:
            syntax += piece.glue + text
        else:
            syntax += f" {text}"
    return f"{row.mnemonic} {syntax.strip()}"


def _build_detail(context: QueryContext, toolchain: Toolchain, form: InstructionForm) -> FormDetail:
    isa, row = toolchain.isa, form.row
    machine = form.verdict.machine
    if not form.verdict.example:
        machine = (toolchain.enabling(row.features) or toolchain.machines)[0]
    dialect = toolchain.assembler(machine).dialect
    operands = []
    for piece, class_name in zip(pieces_of(row), row.classes, strict=True):
        if match_class := isa.classes.get(class_name):
            description = describe_accepted_operands(dialect, match_class)
            operands.append(FormOperand(piece.operand, class_name, description, match_class.is_optional))
    predicate_names = dict.fromkeys(isa.feature_sets.get(row.features, ()))
    return FormDetail(
        form=form,
        operands=operands,
        required_predicates=[(name, format_predicate(isa, name)) for name in predicate_names],
        cpus=list_supporting_cpus(toolchain, row.features),
        diagram=_build_example_diagram(context, toolchain, form),
        origin=get_instantiation_trace(context, isa.target, row.source or row.opcode),
    )


def _build_example_diagram(
    context: QueryContext, toolchain: Toolchain, form: InstructionForm
) -> EncodingDiagram | None:
    instruction = toolchain.isa.instructions.get(form.row.opcode)
    if not instruction or not instruction.layout.size:
        return None
    fields = None
    if form.verdict.status in (VerdictStatus.OK, VerdictStatus.FAULTY) and form.verdict.example:
        assembler = toolchain.assembler(form.verdict.machine)
        with suppress(RejectedError, UnsupportedError):  # The diagram then shows no operand values.
            fields = get_encoding_fields(assembler.assemble(form.verdict.example), assembler)
    return build_diagram(context, toolchain.isa.target, instruction, fields)
