"""Reads the conditions of assembler predicates and hardware modes."""

from collections.abc import Iterable

from xref.model.isa import Isa
from xref.model.subtargets import Condition
from xref.tablegen.records import Record
from xref.tablegen.values import Dag, Value
from xref.tables.conditions import normalize_condition
from xref.tables.records.fields import FieldError, UnknownDagOperatorError, read_field

_DAG_OPERATORS = {"all_of": "all", "any_of": "any", "not": "not"}


def _is_assembler_predicate(value: Value) -> bool:
    return isinstance(value, Record) and bool(read_field(value, "AssemblerMatcherPredicate"))


def read_condition(predicate: Record) -> Condition:
    """Return the condition of `predicate`, from its `AssemblerCondDag` or its older `AssemblerCondString`."""

    def convert_value(value: Value) -> Condition:
        if type(value) is not Dag:
            return str(value)
        if str(value.operator) not in _DAG_OPERATORS:
            raise FieldError(UnknownDagOperatorError(str(value.operator)), predicate, "AssemblerCondDag")
        return (_DAG_OPERATORS[str(value.operator)], *map(convert_value, value.args))

    if dag := read_field(predicate, "AssemblerCondDag"):
        return convert_value(dag)
    terms = read_field(predicate, "AssemblerCondString", "").replace(",", " ").split()
    return ("all", *(("not", term[1:]) if term.startswith("!") else term for term in terms))


def read_mode_condition(mode: Record) -> Condition:
    """Return the condition of the `HwMode` `mode`. It is false if only code generation can test its predicates."""
    predicates = read_field(mode, "Predicates", ())
    conditions = [read_condition(predicate) for predicate in predicates if _is_assembler_predicate(predicate)]
    if predicates and not conditions:
        return ("any",)
    return normalize_condition(("all", *conditions))


def read_requirements(predicates: Iterable[Value]) -> frozenset[Condition]:
    """Return each assembler predicate's name or, as llvm-tblgen numbers anonymous ones differently, its condition."""
    return frozenset(
        normalize_condition(read_condition(record)) if record.name.startswith("anonymous_") else record.name
        for record in predicates
        if _is_assembler_predicate(record)
    )


def get_table_requirements(isa: Isa, names: Iterable[str]) -> frozenset[Condition]:
    """Return the match table's predicates `names` in the form of `read_requirements`."""
    return frozenset(
        normalize_condition(isa.predicates.get(name, name)) if name.startswith("anonymous_") else name for name in names
    )
