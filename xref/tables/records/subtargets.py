"""Reads a target's features, processors and assembler variants."""

from collections.abc import Iterable, Mapping

from xref.model.subtargets import Condition, Feature, Subtargets, Variant
from xref.tablegen.record_keeper import RecordKeeper
from xref.tablegen.records import Record
from xref.tables.records.fields import FieldError, read_field

_VARIANT_FIELDS = (
    "Name",
    "TokenizingCharacters",
    "SeparatorCharacters",
    "BreakCharacters",
    "RegisterPrefix",
    "CommentDelimiter",
)


def read_subtargets(records: RecordKeeper, mode_conditions: Iterable[Condition]) -> tuple[Subtargets, list[FieldError]]:
    """Return the subtargets, and the failure of each record that they omit."""
    features = {}
    cpus = {}
    variants = {}
    failures = []
    for record in records.get_all_derived_definitions("SubtargetFeature"):
        try:
            features[record.name] = _read_feature(record)
        except FieldError as failure:
            failures.append(failure)
    for record in records.get_all_derived_definitions("Processor"):
        try:
            cpu_features = (*read_field(record, "Features", ()), *read_field(record, "TuneFeatures", ()))
            cpus[read_field(record, "Name", "")] = tuple(feature.name for feature in cpu_features)
        except FieldError as failure:
            failures.append(failure)
    try:
        for target in records.get_all_derived_definitions("Target")[:1]:
            for record in read_field(target, "AssemblyParserVariants", ()):
                variants[read_field(record, "Variant", 0)] = _read_variant(record)
    except FieldError as failure:
        failures.append(failure)
    names_by_flag = {f"+{feature.flag}": name for name, feature in features.items()}
    hardware_modes = tuple(_resolve_flags(condition, names_by_flag) for condition in mode_conditions)
    return Subtargets(features, cpus, variants, hardware_modes), failures


def _read_feature(record: Record) -> Feature:
    implied_names = tuple(feature.name for feature in read_field(record, "Implies", ()))
    return Feature(record.name, read_field(record, "Name", ""), read_field(record, "Desc", ""), implied_names)


def _read_variant(record: Record) -> Variant:
    defaults = zip(_VARIANT_FIELDS, Variant(), strict=True)
    return Variant(*(read_field(record, field, default) for field, default in defaults))


def _resolve_flags(condition: Condition, names_by_flag: Mapping[str, str]) -> Condition:
    if isinstance(condition, str):
        return names_by_flag.get(condition, condition)
    return tuple(_resolve_flags(element, names_by_flag) for element in condition)
