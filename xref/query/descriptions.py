"""Describes a name as the assembler sees it: a match class, a register, a feature, a predicate or an opcode."""

from collections.abc import Sequence
from typing import NamedTuple

from xref.asm.dialect import Dialect
from xref.asm.features import describe
from xref.asm.operands import UnsupportedError
from xref.asm.toolchain import Toolchain
from xref.model.isa import ClassKind, Isa, MatchClass
from xref.query.features import format_predicate, get_predicate_name, list_supporting_cpus

_MAX_MEMBERS = 16
_MAX_RELATED_NAMES = 6


class SymbolDescription(NamedTuple):
    title: str
    properties: dict[str, str]
    members: Sequence[tuple[str, str]] = ()
    """The symbol name and the label of each."""
    omitted_member_count: int = 0
    supersets: Sequence[str] = ()
    subsets: Sequence[str] = ()
    cpus: Sequence[str] | None = None
    mnemonic: str = ""


def describe_name(toolchain: Toolchain, name: str) -> SymbolDescription | None:
    """Return the description of `name`, or None if the ISA has nothing of that name."""
    isa = toolchain.isa
    if name in isa.registers:
        return _describe_register(toolchain, name)
    register_class = isa.register_classes.get(name.removesuffix("RegClassID"), "")
    if match_class := isa.classes.get(name) or isa.classes.get(register_class):
        return _describe_match_class(toolchain, match_class)
    if name in isa.features:
        return _describe_feature(toolchain, name)
    if name in isa.feature_sets:
        return _describe_predicates(toolchain, "The features that a row needs", isa.feature_sets[name])
    if (predicate := get_predicate_name(name)) in isa.predicates:
        return _describe_predicates(toolchain, "A condition on features", [predicate])
    if name in isa.by_opcode:
        row = isa.by_opcode[name][0]
        cpus = list_supporting_cpus(toolchain, row.features)
        return SymbolDescription("An instruction", {}, cpus=cpus or None, mnemonic=row.mnemonic)
    return None


def describe_accepted_operands(dialect: Dialect, match_class: MatchClass) -> str:
    """Return the plug-in's description of `match_class` or, if it does not model the class, the generic one."""
    try:
        return dialect.describe(match_class)
    except UnsupportedError:
        return Dialect.describe(dialect, match_class)


def _describe_predicates(toolchain: Toolchain, title: str, predicates: Sequence[str]) -> SymbolDescription:
    cpus = []
    for machine in toolchain.machines:
        dialects = (toolchain.assembler(mode).dialect for mode in toolchain.modes(machine))
        if machine.cpu and any(dialect.predicates.issuperset(predicates) for dialect in dialects):
            cpus.append(machine.cpu)
    conditions = {name: format_predicate(toolchain.isa, name) for name in predicates}
    return SymbolDescription(title, conditions, cpus=cpus or None)


def _describe_match_class(toolchain: Toolchain, match_class: MatchClass) -> SymbolDescription:
    isa = toolchain.isa
    dialect = toolchain.assembler(toolchain.machines[-1]).dialect
    if match_class.by_mode:
        mode_labels = ["By default", *(f"With {describe(isa, condition)}" for condition in isa.modes)]
        properties = dict(zip(mode_labels, match_class.by_mode, strict=False))
    else:
        # The API has released this key. Pages show it as "Accepted operands".
        properties = {"Takes": describe_accepted_operands(dialect, match_class)}
        if match_class.is_optional:
            properties["Optional"] = "yes"
    registers = [] if match_class.kind is ClassKind.USER else isa.members(dialect.registers_of(match_class))
    members = [(register.name, (*register.spellings, register.name)[0]) for register in registers[:_MAX_MEMBERS]]
    superclasses, subclasses = _find_adjacent_classes(isa, match_class)
    return SymbolDescription(
        f"A match class ({match_class.kind})",
        properties,
        members,
        omitted_member_count=len(registers) - len(members),
        supersets=superclasses[:_MAX_RELATED_NAMES],
        subsets=subclasses[:_MAX_RELATED_NAMES],
    )


def _find_adjacent_classes(isa: Isa, match_class: MatchClass) -> tuple[list[str], list[str]]:
    """Return the direct superclasses and the direct subclasses of `match_class`, among the classes with labels."""
    candidates = [
        candidate for candidate in isa.classes.values() if candidate.labels and candidate.name != match_class.name
    ]
    superclasses = [candidate for candidate in candidates if candidate.name in match_class.supers]
    subclasses = {candidate.name: candidate for candidate in candidates if match_class.name in candidate.supers}
    indirect_names = {name for superclass in superclasses for name in superclass.supers - {superclass.name}}
    return (
        [superclass.name for superclass in superclasses if superclass.name not in indirect_names],
        [name for name, subclass in subclasses.items() if sum(parent in subclasses for parent in subclass.supers) == 1],
    )


def _describe_register(toolchain: Toolchain, name: str) -> SymbolDescription:
    isa, register = toolchain.isa, toolchain.isa.registers[name]
    properties = {
        "Written": ", ".join(register.spellings) or "only through C++",
        "HWEncoding": f"{register.encoding:#x}",
    }
    class_names = []
    if register.match_class:
        superclass_names = sorted(isa.classes[register.match_class].supers)
        class_names = [class_name for class_name in superclass_names if isa.classes[class_name].labels]
        class_names.sort(key=lambda class_name: -len(isa.classes[class_name].supers))
    cpus = [
        machine.cpu
        for machine in toolchain.machines
        if machine.cpu and toolchain.assembler(machine).dialect.has_register(name)
    ]
    return SymbolDescription(
        "A tuple of registers" if register.parts else "A register",
        properties,
        members=[(subregister, subregister) for subregister in register.parts],
        supersets=class_names[:_MAX_RELATED_NAMES],
        cpus=cpus or None,
    )


def _describe_feature(toolchain: Toolchain, name: str) -> SymbolDescription:
    isa, feature = toolchain.isa, toolchain.isa.features[name]
    implying_names = [candidate.name for candidate in isa.features.values() if name in candidate.implies]
    return SymbolDescription(
        "A subtarget feature",
        {"Flag": f"+{feature.flag}", "Description": feature.description},
        supersets=implying_names[:_MAX_RELATED_NAMES],
        subsets=feature.implies[:_MAX_RELATED_NAMES],
        cpus=[cpu for cpu in isa.cpus if name in toolchain.implied_by(cpu)],
    )
