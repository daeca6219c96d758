"""Reads the match table: the data that `MatchInstructionImpl` runs on.

The file is C++, but AsmMatcherEmitter prints each section in a fixed layout, so the reader finds a section by its
declaration and applies a regular expression to its body. A row refers to four other sections:

    { 5 /* addi */, Toy::ADDI, Convert__Reg1_0__Imm1_1, AMFBS_HasALU, { MCK_GPR, MCK_Imm }, },
      |                        |                        |               |
      |                        |                        |               MatchClassKind, ordered by isSubclass
      |                        |                        FeatureBitsets, defined by ComputeAvailableFeatures
      |                        ConversionTable, whose steps are the cases of convertToMCInst
      an offset in MnemonicTable

1. `matcher_rows` reads that as `Row(mnemonic="addi", opcode="ADDI", classes=("MCK_GPR", "MCK_Imm"), ...)`.
2. `matcher_classes` reads the kind of each class from its comment, its superclasses, and each register's class.
3. `matcher_conversions` reads the conversion as "parsed operand 0 by addRegOperands, 1 by addImmOperands".
4. `matcher_features` reads `AMFBS_HasALU` as ("HasALU",), and `HasALU` as a condition on subtarget features.
5. `_find_layout_error` verifies that no section and no row was skipped, as a pattern that does not match is silent.

Where releases differ, the layout is recognized from the text itself.
"""

import re
from collections.abc import Iterable, Iterator
from typing import override

from xref.model.match_table import MatchTable
from xref.model.sources import MATCH_TABLE_SUFFIX
from xref.model.tables import AsmMatcherTable, ParseResult, Table, TableSet
from xref.tables.checks import match_classes, predicates, rows
from xref.tables.checks.context import CheckContext
from xref.tables.checks.results import CheckResult, Impact
from xref.tables.reader import TableReader
from xref.tables.readers import matcher_classes, matcher_conversions, matcher_features, matcher_rows, register_info
from xref.tables.readers.sections import Section

_REQUIRED_SECTIONS = (
    matcher_classes.MATCH_CLASS_KIND,
    matcher_conversions.CONVERSION_TABLE,
    matcher_conversions.CONVERT_TO_MCINST,
    matcher_classes.IS_SUBCLASS,
    matcher_classes.VALIDATE_OPERAND_CLASS,
    matcher_features.COMPUTE_AVAILABLE_FEATURES,
    matcher_features.FEATURE_BITSETS,
    matcher_rows.MNEMONIC_TABLE,
)
_CUSTOM_PARSE_OPERAND = Section("\ntryCustomParseOperand(", "\n}\n")
_PREDICATE_CASE = re.compile(r"case (MCK_\w+):[ {]*\n\s*(?:DiagnosticPredicate DP|if )\(Operand\.(.*)\(\)\)")
_PARSER_CASE = re.compile(r"case (MCK_\w+):\n\s*return (.*)\(Operands\);")


class AsmMatcherReader(TableReader[AsmMatcherTable]):
    suffix = MATCH_TABLE_SUFFIX
    tblgen_flag = "-gen-asm-matcher"
    dependencies = (register_info.READER,)

    @override
    def read_table(self, text: str, tables: TableSet) -> ParseResult[AsmMatcherTable]:
        match_table = MatchTable(
            rows=tuple(matcher_rows.iter_rows(text)),
            classes=matcher_classes.read_classes(text),
            conversions=matcher_conversions.read_conversions(text),
            feature_sets=matcher_features.read_feature_sets(text),
            predicates=matcher_features.read_predicates(text),
            aliases=matcher_features.read_mnemonic_aliases(text),
            stops_at_optional="OperandsValid = (Formal == InvalidMatchClass) ||" in text,
        )
        register_names = tables.get_table(register_info.READER).data or ()
        validator_body = matcher_classes.VALIDATE_OPERAND_CLASS.extract_body(text)
        parser_masks, parser_error = matcher_rows.read_operand_parsers(text, match_table.feature_sets)
        data = AsmMatcherTable(
            match_table,
            class_by_register=matcher_classes.read_register_classes(validator_body, register_names, match_table),
            predicate_methods=dict(_PREDICATE_CASE.findall(validator_body)),
            parser_methods=dict(_PARSER_CASE.findall(_CUSTOM_PARSE_OPERAND.extract_body(text))),
            operand_parser_masks=parser_masks,
            uses_register_numbers=matcher_classes.REGISTER_TABLE.start_marker in text,
            has_header="GET_ASSEMBLER_HEADER" in text,
        )
        return ParseResult(data, _find_layout_error(text, match_table, parser_error))

    @override
    def report_damage(self, table: Table[AsmMatcherTable], tables: TableSet) -> Iterable[Impact]:
        if table.damage:
            yield Impact(table.damage, is_blocking=True)

    @override
    def check_table(self, table: Table[AsmMatcherTable], context: CheckContext) -> Iterator[CheckResult]:
        if problem := rows.find_revision_problem(context):
            yield Impact(problem, is_blocking=True)
            return
        yield from predicates.compare_predicates(context)
        yield from predicates.compare_mnemonic_aliases(context)
        yield from match_classes.compare_register_classes(context)
        yield from match_classes.compare_operand_classes(context)
        yield from match_classes.compare_token_aliases(context)
        yield from rows.find_stale_rows(context)
        yield from rows.find_missing_rows(context)
        yield from rows.compare_operand_parsers(context)


def _find_layout_error(text: str, match_table: MatchTable, parser_error: str) -> str:
    """Return the first section of `text` that is missing or was not read into `match_table`, or ""."""
    for section in _REQUIRED_SECTIONS:
        if not section.extract_body(text):
            return f"`{section.name}` is missing"
    return (
        matcher_rows.find_layout_error(text, match_table)
        or parser_error
        or matcher_features.find_layout_error(text, match_table)
        or matcher_classes.find_layout_error(text, match_table)
        or matcher_conversions.find_layout_error(match_table)
    )


READER = AsmMatcherReader()
