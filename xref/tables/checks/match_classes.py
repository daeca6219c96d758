"""Compares the match table's register, operand and token classes with the `.td`."""

from collections.abc import Iterator, Set
from typing import Any

from xref.model.match_table import ClassKind
from xref.model.tables import Table
from xref.support.graphs import compute_closure
from xref.tables.checks.context import CheckContext
from xref.tables.checks.results import Impact
from xref.tables.conditions import normalize_condition
from xref.tables.records.fields import FieldError, read_field, report_field_error
from xref.tables.records.operand_classes import add_method_names, read_match_class_name
from xref.tables.records.predicates import read_mode_condition
from xref.tables.records.sets import SetEvaluator

_MAX_LISTED_NAMES = 4


def compare_register_classes(context: CheckContext) -> Iterator[Impact]:
    isa = context.isa
    members = _compute_class_members(context)
    evaluator = SetEvaluator(context.records)
    for record in context.records.get_all_derived_definitions("RegisterClass"):
        if record.name.startswith("anonymous_"):
            continue
        class_name = isa.register_classes.get(record.name, f"MCK_{record.name}")
        try:
            expected = set(evaluator.expand_value(record))
        except FieldError as failure:
            yield Impact(report_field_error(context.records, failure), classes=[class_name])
            continue
        actual = members.get(class_name, set())
        if record.name not in isa.register_classes and expected:
            difference = f"it lacks the register class {record.name}"
            yield Impact(context.build_stale_problem(record.name, record, difference), classes=[class_name])
        elif actual != expected:
            difference = f"register class {record.name} {_describe_set_difference(actual, expected)}"
            problem = context.build_stale_problem(record.name, record, difference)
            yield Impact(problem, classes=[class_name], registers=actual ^ expected)


def _compute_class_members(context: CheckContext) -> dict[str, set[str]]:
    """Return the registers of each match class, including those that only the table has."""
    direct_members: dict[str, list[str]] = {}
    for register, class_name in context.tables.matcher.class_by_register.items():
        direct_members.setdefault(class_name, []).append(register)
    members: dict[str, set[str]] = {}
    for class_name, registers in direct_members.items():
        for superclass in context.isa.classes[class_name].supers:
            members.setdefault(superclass, set()).update(registers)
    return members


def _describe_set_difference(actual: Set[str], expected: Set[str]) -> str:
    clauses = []
    for verb, names in (("has", sorted(actual - expected)), ("lacks", sorted(expected - actual))):
        if not names:
            continue
        clause = f"{verb} {', '.join(names[:_MAX_LISTED_NAMES])}"
        if len(names) > _MAX_LISTED_NAMES:
            clause += f" and {len(names) - _MAX_LISTED_NAMES:,} more"
        clauses.append(clause)
    return f"{' and '.join(clauses)}, unlike the .td"


def compare_hardware_modes(context: CheckContext, mode_table: Table[Any]) -> Iterator[Impact]:
    """Compare each `RegClassByHwMode`. Modes can be anonymous, so they are identified by their conditions."""
    isa = context.isa
    conditions = [normalize_condition(condition) for condition in [("all",), *isa.modes]]
    for match_class in isa.classes.values():
        if match_class.kind is not ClassKind.BY_MODE:
            continue
        if (record := context.records.records.get(match_class.labels[0])) is None:
            continue
        try:
            entries = zip(read_field(record, "Modes", ()), read_field(record, "Objects", ()), strict=False)
            expected = {
                (read_mode_condition(mode), isa.register_classes.get(register_class.name))
                for mode, register_class in entries
            }
        except FieldError as failure:
            yield Impact(report_field_error(context.records, failure), classes=[match_class.name])
            continue
        actual = {
            (condition, class_name)
            for condition, class_name in zip(conditions, match_class.by_mode, strict=False)
            if class_name != "InvalidMatchClass"
        }
        if any(condition not in conditions for condition, _ in expected):
            difference = f"getHwModeSet lacks a hardware mode of {record.name}"
            problem = context.build_stale_problem(record.name, record, difference, mode_table)
            yield Impact(problem, classes=[match_class.name])
        elif actual != expected:
            difference = f"{record.name} has other classes by hardware mode than in the .td"
            yield Impact(context.build_stale_problem(record.name, record, difference), classes=[match_class.name])


def compare_operand_classes(context: CheckContext) -> Iterator[Impact]:
    matcher = context.tables.matcher
    for name, record in context.operand_classes.items():
        match_class = context.isa.classes.get(name)
        if match_class is None or match_class.kind is not ClassKind.USER:
            continue
        try:
            expected = add_method_names(match_class, record)
            ancestors = compute_closure([record], lambda subclass: read_field(subclass, "SuperClasses", ()))
            superclasses = set(map(read_match_class_name, ancestors))
            if read_field(record, "IsOptional"):
                superclasses.add("OptionalMatchClass")
        except FieldError as failure:
            yield Impact(report_field_error(context.records, failure), classes=[name])
            continue
        differences = []
        if match_class.supers != superclasses:
            set_difference = _describe_set_difference(match_class.supers, superclasses)
            differences.append(f"the superclass set of {name} {set_difference}")
        for field, actual_method, expected_method in (
            ("PredicateMethod", matcher.predicate_methods.get(name, ""), expected.predicate),
            ("ParserMethod", matcher.parser_methods.get(name, ""), expected.parser),
        ):
            if actual_method != expected_method:
                differences.append(f"the {field} of {name} is '{actual_method}' where the .td has '{expected_method}'")
        if differences:
            yield Impact(context.build_stale_problem(name, record, "; ".join(differences)), classes=[name])


def compare_token_aliases(context: CheckContext) -> Iterator[Impact]:
    """Compare the subclass relation of tokens with each `TokenAlias`. Raise FieldError if one fails to evaluate."""
    aliases: dict[str, list[str]] = {}
    for record in context.records.get_all_derived_definitions("TokenAlias"):
        aliases.setdefault(read_field(record, "FromToken", ""), []).append(read_field(record, "ToToken", ""))
    token_classes = {
        match_class.labels[0]: match_class
        for match_class in context.isa.classes.values()
        if match_class.kind is ClassKind.TOKEN
    }
    for token in sorted({*token_classes, *aliases}):
        expected = compute_closure([token], lambda source: aliases.get(source, ()))
        superclasses = token_classes[token].supers if token in token_classes else ()
        actual = {label for label, match_class in token_classes.items() if match_class.name in superclasses}
        if actual != expected:
            difference = f"the alias set of the token '{token}' {_describe_set_difference(actual, expected)}"
            class_names = [token_classes[label].name for label in actual ^ expected if label in token_classes]
            yield Impact(context.build_stale_problem("", None, difference), classes=class_names)
