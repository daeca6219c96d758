"""Compares the match table's assembler predicates and mnemonic aliases with the `.td`."""

from collections.abc import Iterator
from typing import NamedTuple

from xref.model.problems import Problem
from xref.model.subtargets import Condition
from xref.tablegen.records import Record
from xref.tables.checks.context import CheckContext
from xref.tables.checks.results import Impact
from xref.tables.conditions import format_condition, normalize_condition
from xref.tables.records.fields import FieldError, read_field, report_field_error
from xref.tables.records.predicates import get_table_requirements, read_condition, read_requirements


class _MnemonicAlias(NamedTuple):
    source: str
    replacement: str
    variant_name: str | None
    requirements: frozenset[Condition]


def compare_predicates(context: CheckContext) -> Iterator[Impact]:
    for name, condition in context.isa.predicates.items():
        record = context.records.records.get(name)
        # An anonymous or deleted predicate is compared in each row that requires it.
        if record is None or name.startswith("anonymous_"):
            continue
        try:
            expected = normalize_condition(read_condition(record))
        except FieldError as failure:
            yield Impact(report_field_error(context.records, failure), predicates=[name])
            continue
        if (actual := normalize_condition(condition)) != expected:
            difference = f"{name} tests {format_condition(actual)} where the .td has {format_condition(expected)}"
            yield Impact(context.build_stale_problem(name, record, difference), predicates=[name])


def compare_mnemonic_aliases(context: CheckContext) -> Iterator[Impact]:
    """Raise FieldError if an alias fails to evaluate, as it could then rename any mnemonic."""
    isa = context.isa
    # Older tables repeat the aliases of all variants under each unnamed variant, so variants are compared by name.
    variant_names: dict[int | None, str] = {number: variant.name for number, variant in isa.variants.items()}
    variant_names[None] = ""
    expected: dict[_MnemonicAlias, Record] = {}
    for record in context.records.get_all_derived_definitions("MnemonicAlias"):
        variant_name = read_field(record, "AsmVariantName", "")
        if variant_name in variant_names.values():
            source = read_field(record, "FromMnemonic", "").lower()
            replacement = read_field(record, "ToMnemonic", "").lower()
            requirements = read_requirements(read_field(record, "Predicates", ()))
            expected[_MnemonicAlias(source, replacement, variant_name, requirements)] = record
    actual = dict.fromkeys(
        _MnemonicAlias(source, replacement.lower(), variant_names.get(variant), get_table_requirements(isa, predicates))
        for (variant, source), aliases in isa.aliases.items()
        for predicates, replacement in aliases
    )
    problems: dict[str, Problem] = {}
    for alias, record in expected.items():
        if alias not in actual:
            difference = (
                f"it lacks the mnemonic alias from '{alias.source}' to '{alias.replacement}' as the .td defines it"
            )
            problems.setdefault(alias.source, context.build_stale_problem("", record, difference))
    for alias in actual:
        if alias not in expected:
            difference = f"its mnemonic alias from '{alias.source}' to '{alias.replacement}' is not in the .td"
            problems.setdefault(alias.source, context.build_stale_problem("", None, difference))
    for mnemonic, problem in problems.items():
        yield Impact(problem, mnemonics=[mnemonic])
