"""Reads the match table's assembler predicates, its feature sets, and the mnemonic aliases that depend on them."""

import re
from itertools import chain

from xref.model.match_table import MatchTable, MnemonicAliases
from xref.model.subtargets import Condition
from xref.tables.conditions import parse_condition
from xref.tables.readers.sections import Section

COMPUTE_AVAILABLE_FEATURES = Section("\nComputeAvailableFeatures(", "\n}")
FEATURE_BITSETS = Section(" FeatureBitsets[] ", "\n};")
_FEATURE_SET_ENUMERATION = Section("// Feature bitsets.", "};")
_APPLY_MNEMONIC_ALIASES = Section("void applyMnemonicAliases(", "\n}\n")
_PREDICATE_BIT = re.compile(r"\bFeature_(\w+)Bit\b")
# The function is a trie of switches. Only the comment after each leaf has the whole source mnemonic.
_ALIAS_STATEMENT = re.compile(
    r"^ {2,4}case (?P<variant>\d+):$|^ {2}switch \(Mnemonic"
    r'|if \((?P<guard>\(?Features.*?)\)(?:\t // "(?P<guarded_source>.*)")?$'
    r'|Mnemonic = "(?P<replacement>.*?)";(?:\t // "(?P<source>.*)")?$',
    re.M,
)


def read_feature_sets(text: str) -> dict[str, tuple[str, ...]]:
    """Return the predicates of each `AMFBS_` enumerator, or nothing if the enumeration and the array differ in size."""
    names = re.findall(r"AMFBS_\w+", _FEATURE_SET_ENUMERATION.extract_body(text))
    bitsets = re.findall(r"\{(.*)\},", FEATURE_BITSETS.extract_body(text))
    if len(names) != len(bitsets):
        return {}
    return {name: tuple(_PREDICATE_BIT.findall(bitset)) for name, bitset in zip(names, bitsets, strict=True)}


def read_predicates(text: str) -> dict[str, Condition]:
    predicates: dict[str, Condition] = {}
    for test, statement in re.findall(r"if \((.*)\)\n\s*Features(.*)", COMPUTE_AVAILABLE_FEATURES.extract_body(text)):
        if (condition := parse_condition(test)) is not None:
            predicates |= dict.fromkeys(_PREDICATE_BIT.findall(statement), condition)
    return predicates


def read_mnemonic_aliases(text: str) -> MnemonicAliases:
    aliases: dict[tuple[int | None, str], list[tuple[tuple[str, ...], str]]] = {}
    variant = None
    source = guard = ""
    for match in _ALIAS_STATEMENT.finditer(_APPLY_MNEMONIC_ALIASES.extract_body(text)):
        source = match["guarded_source"] or match["source"] or source
        if match["replacement"] is not None:
            alias = tuple(_PREDICATE_BIT.findall(guard)), match["replacement"]
            aliases.setdefault((variant, source), []).append(alias)
        elif not match["guard"]:
            variant = int(match["variant"]) if match["variant"] else None
        guard = match["guard"] or ""
    return aliases


def find_layout_error(text: str, match_table: MatchTable) -> str:
    if not match_table.feature_sets:
        return "the entries of `FeatureBitsets` do not match the AMFBS enumeration"
    computed_predicates = _PREDICATE_BIT.findall(COMPUTE_AVAILABLE_FEATURES.extract_body(text))
    for name in chain(computed_predicates, *match_table.feature_sets.values()):
        if name not in match_table.predicates:
            return f"`ComputeAvailableFeatures` has no readable condition for {name}"
    alias_body = _APPLY_MNEMONIC_ALIASES.extract_body(text)
    alias_count = sum(map(len, match_table.aliases.values()))
    if alias_body and (alias_count == 0 or alias_count != alias_body.count("Mnemonic = ")):
        return "`applyMnemonicAliases` cannot be read"
    return ""
