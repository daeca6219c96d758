"""Traces a name in a generated table back to the records that it was generated from."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from xref.model.isa import Isa
from xref.model.match_table import ClassKind, ConversionStep, MatchClass, Row
from xref.model.symbols import IndexData, Relation, RelationKind
from xref.tablegen.indexing import build_record_symbol
from xref.tablegen.record_keeper import RecordKeeper
from xref.tablegen.records import AnonymousRecord, Record
from xref.tables.cpp_hooks import iter_cpp_hooks, iter_hook_literals
from xref.tables.records.fields import FieldError, read_link_field
from xref.tables.records.operand_classes import find_operand_classes
from xref.tables.records.sets import SetEvaluator

# The names that the backends generate for a record, by the record's class.
_NAME_FORMATS = {
    "Instruction": ("{}",),
    "Register": ("{}",),
    "SubRegIndex": ("{}",),
    "SubtargetFeature": ("{}",),
    "RegisterClass": ("{}RegClassID", "{}RegClass", "{}Bits", "{}"),
    "RegClassByHwMode": ("{}",),
    "GIComplexOperandMatcher": ("GICP_{}",),
    "Predicate": ("Feature_{}Bit",),
}
_MAX_LISTED_SUPERCLASSES = 4


class Origin(NamedTuple):
    record: Record
    reason: str = ""
    """The relation of `record` to the name, as the predicate of a sentence. Empty if it defines the name."""


class Origins:
    def __init__(self, records: RecordKeeper, isa: Isa | None) -> None:
        self._records = records
        self.isa = isa or Isa("", "")

    @cached_property
    def _origins_by_name(self) -> dict[str, Origin]:
        """The origins of the names that do not depend on the match table."""
        origins: dict[str, Origin] = {}
        for class_name, name_formats in _NAME_FORMATS.items():
            for record in self._records.get_all_derived_definitions(class_name):
                for name_format in name_formats:
                    origins[name_format.format(record.name)] = Origin(record)
        for record in self._records.get_all_derived_definitions("RegisterBank"):
            if bank_name := read_link_field(record, "Name"):
                origins[f"{bank_name}RegBank"] = origins[f"{bank_name}RegBankID"] = Origin(record)
        evaluator = SetEvaluator(self._records)
        for record in self._records.get_all_derived_definitions("RegisterTuples"):
            with suppress(FieldError):  # `build_isa` reports it; here it only omits links.
                for subregisters in evaluator.expand_tuples(record):
                    reason = f"generates a tuple of {len(subregisters)}, starting at {subregisters[0]}"
                    origins.setdefault("_".join(subregisters), Origin(record, reason))
        return origins

    @cached_property
    def _operand_classes(self) -> dict[str, Record]:
        classes = self.isa.classes
        # An anonymous class exists only after an operand list that instantiates it has been evaluated.
        for class_names, opcode in {row.classes: row.opcode for row in self.isa.rows}.items():
            if opcode in self._records.records and any(
                classes[name].labels[:1] >= ("anonymous_",) for name in class_names if name in classes
            ):
                read_link_field(self._records.records[opcode], "InOperandList")
        return find_operand_classes(self._records)

    @cached_property
    def _first_rows(self) -> dict[str, Row]:
        """For each match class, converter, conversion step and feature set: a row that uses it."""
        rows = {name: row for row in reversed(self.isa.rows) for name in (row.converter, row.features)}
        for row in reversed({row.classes: row for row in reversed(self.isa.rows)}.values()):
            rows |= dict.fromkeys(row.classes, row)
        for converter, steps in self.isa.conversions.items():
            if converter in rows:
                for step in steps:
                    rows.setdefault(step.name, rows[converter])
        return rows

    def preload(self) -> None:
        """Build the lookup tables now, instead of at the first query."""
        _ = self._origins_by_name, self._operand_classes, self._first_rows, self.isa.by_opcode

    def find_origins(self, name: str) -> list[Origin]:
        if name in self.isa.classes:
            return self._find_class_origins(self.isa.classes[name])
        if name in self.isa.feature_sets:
            return self._find_feature_set_origins(name)
        if name.startswith(("Convert", "CVT_")):
            return self._find_row_source(name, "is converted with it")
        if name in self._origins_by_name:
            return [self._origins_by_name[name]]
        if name.startswith("Feature_anonymous"):
            return self._find_anonymous_predicate(name.removeprefix("Feature_").removesuffix("Bit"))
        base_name, *qualifiers = re.split(r"_with_|_and_", name.removesuffix("RegClassID").removesuffix("RegClass"))
        if qualifiers and base_name in self._origins_by_name:
            return [Origin(self._origins_by_name[base_name].record, "is a class that it was inferred from")]
        return []

    def _find_records(self, names: Iterable[str], reason: str = "") -> list[Origin]:
        records_by_name = self._records.records
        return [Origin(records_by_name[name], reason) for name in dict.fromkeys(names) if name in records_by_name]

    def _find_row_source(self, name: str, reason: str = "") -> list[Origin]:
        """Return the instruction or alias of a row that uses `name`."""
        if name not in self._first_rows:
            return []
        return self._find_records([self._first_rows[name].source], reason)

    def _find_feature_set_origins(self, feature_set: str) -> list[Origin]:
        origins = self._find_records(
            name for name in self.isa.feature_sets[feature_set] if not name.startswith("anonymous")
        )
        # llvm-tblgen numbers anonymous predicates differently, so they are found through a row.
        for source in self._find_row_source(feature_set):
            for predicate in read_link_field(source.record, "Predicates") or ():
                if predicate.name.startswith("anonymous") and read_link_field(predicate, "AssemblerMatcherPredicate"):
                    origins.append(Origin(predicate))
        return origins

    def _find_anonymous_predicate(self, predicate_name: str) -> list[Origin]:
        for feature_set, predicate_names in self.isa.feature_sets.items():
            if predicate_name in predicate_names:
                for origin in self._find_feature_set_origins(feature_set):
                    if origin.record.name.startswith("anonymous"):
                        return [origin]
        return []

    def _find_class_origins(self, match_class: MatchClass) -> list[Origin]:
        if match_class.kind is ClassKind.USER:
            label = match_class.labels[0]
            if label in self._records.records and not label.startswith("anonymous_"):
                return [Origin(self._records.records[label])]
            record = self._operand_classes.get(match_class.name)
            return [Origin(record)] if record else []
        if match_class.kind is ClassKind.TOKEN:
            reason = f"has the token '{match_class.labels[0]}' in its assembly string"
            return self._find_row_source(match_class.name, reason)
        return self._find_records(match_class.labels) or self._find_inferred_class_origins(match_class)

    def _find_inferred_class_origins(self, match_class: MatchClass) -> list[Origin]:
        """Return the origins of an intersection or subset of register classes that llvm-tblgen has inferred."""
        superclasses = [self.isa.classes[name] for name in sorted(match_class.supers) if name in self.isa.classes]
        defined_classes = [superclass for superclass in superclasses if self._find_records(superclass.labels[:1])]
        nearest_labels = [
            candidate.labels[0]
            for candidate in defined_classes
            if not any(candidate.name in subclass.supers and subclass is not candidate for subclass in defined_classes)
        ]
        if nearest_labels:
            return self._find_records(nearest_labels[:_MAX_LISTED_SUPERCLASSES], "is a nearest class that contains it")
        sources = [register.source for register in self.isa.members(match_class.name)[:1]]
        return self._find_records(sources, "generates its registers")

    def describe_conversion(self, name: str) -> list[str]:
        """Return a description of each step of the converter `name`, or of the single step `name`."""
        if name in self.isa.conversions:
            descriptions = []
            for index, step in enumerate(self.isa.conversions[name]):
                description = _describe_step(step, self._first_rows.get(name))
                descriptions.append(
                    description if step.action == "custom" else f"MCInst operand {index}: {description}"
                )
            return descriptions
        for steps in self.isa.conversions.values():
            for step in steps:
                if step.name == name:
                    return [_describe_step(step._replace(position=-1), None)]
        return []

    def build_index_data(self) -> IndexData:
        index_data = IndexData()
        isa = self.isa
        step_names = sorted({step.name for steps in isa.conversions.values() for step in steps})
        predicate_bits = (f"Feature_{name}Bit" for name in isa.predicates)
        names = (
            *self._origins_by_name,
            *isa.classes,
            *isa.feature_sets,
            *isa.conversions,
            *step_names,
            *predicate_bits,
        )
        for name in dict.fromkeys(names):
            for record, _ in self.find_origins(name):
                symbol = build_record_symbol(self._records, record)
                if isinstance(record, AnonymousRecord):
                    index_data.symbols.append(symbol)
                index_data.relations.append(Relation(symbol, RelationKind.GENERATES, name))
        for class_name in ("AsmOperandClass", "DAGOperand"):
            for record in self._records.get_all_derived_definitions(class_name):
                symbol = build_record_symbol(self._records, record)
                for _, function_name in iter_cpp_hooks(record):
                    index_data.relations.append(Relation(symbol, RelationKind.NAMES, function_name))
        index_data.name_occurrences += iter_hook_literals(self._records)
        return index_data


def _describe_step(step: ConversionStep, row: Row | None) -> str:
    match step.action:
        case "operand":
            operand = f"parsed operand {step.position + 1}" if step.position >= 0 else "a parsed operand"
            if row and 0 <= step.position < len(row.classes):
                operand += f" ({row.classes[step.position]})"
            return f"{operand}, added by {step.detail}"
        case "tied":
            return f"a copy of MCInst operand {step.position}" if step.position >= 0 else "a copy of an earlier operand"
        case "immediate":
            return f"the number {step.detail}"
        case "register":
            return f"the register {step.detail}" if step.detail else "no register"
        case _:
            return f"all operands are added by {step.detail}"
