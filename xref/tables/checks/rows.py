"""Finds the rows of a match table that are stale, missing, out of order or absent from `OperandMatchTable`."""

from collections.abc import Iterator
from functools import cache

from xref.model.locations import Span
from xref.model.problems import Problem
from xref.tables.checks.context import CheckContext
from xref.tables.checks.results import MissingRow, RowInconsistency, StaleRow

# A table that disagrees with the `.td` about the existence of this many opcodes is from another revision.
_MIN_FOREIGN_OPCODES = 100
_MIN_FOREIGN_OPCODE_RATIO = 0.05


def find_revision_problem(context: CheckContext) -> Problem | None:
    """Return the problem that the table was generated from another revision of the `.td`, or None."""
    opcodes = {row.opcode for row in context.isa.rows}
    removed_opcodes = {
        opcode for opcode in opcodes if opcode not in context.records.records and not opcode.startswith("anonymous_")
    }
    added_opcodes = {syntax.opcode for syntax in context.unmatched_syntaxes} - opcodes
    if len(removed_opcodes | added_opcodes) < max(_MIN_FOREIGN_OPCODES, _MIN_FOREIGN_OPCODE_RATIO * len(opcodes)):
        return None
    difference = (
        f"{context.isa.path.rpartition('/')[2]} was generated from another revision of the .td files: it lacks "
        f"{len(added_opcodes):,} of their instructions and has {len(removed_opcodes):,} that they do not define"
    )
    return context.build_stale_problem("", None, difference)


def find_stale_rows(context: CheckContext) -> Iterator[StaleRow]:
    """Yield the rows that differ from their syntax, use an undefined name, or break LLVM's binary search."""
    isa = context.isa
    find_undefined_class = cache(lambda classes: next((name for name in classes if name not in isa.classes), None))
    previous_valid_row = None
    for row in isa.rows:
        if row.flaw:
            inconsistency = row.flaw
        elif class_name := find_undefined_class(row.classes):
            inconsistency = f"{class_name} is not defined"
        elif row.converter not in isa.conversions:
            inconsistency = f"{row.converter} is not defined"
        elif (
            previous_valid_row
            and previous_valid_row.variant == row.variant
            and previous_valid_row.mnemonic > row.mnemonic
        ):
            inconsistency = f"it follows '{previous_valid_row.mnemonic}', and the table must be sorted"
        else:
            previous_valid_row = row
            continue
        previous_valid_row = None
        subject = row.opcode if row.opcode in context.records.records else ""
        problem = context.build_stale_problem(subject, Span(isa.path, row.line), f"{row.opcode}: {inconsistency}")
        yield StaleRow(row.line, inconsistency, problem)


def find_missing_rows(context: CheckContext) -> Iterator[MissingRow]:
    for syntax in context.unmatched_syntaxes:
        difference = f"the match table has no row for '{syntax.mnemonic}'"
        yield MissingRow(syntax.mnemonic, context.build_stale_problem(syntax.opcode, syntax.source, difference))


def compare_operand_parsers(context: CheckContext) -> Iterator[RowInconsistency]:
    """Yield the rows with an operand whose `ParserMethod` LLVM would not call, as `OperandMatchTable` omits it."""
    isa = context.isa
    masks = context.tables.matcher.operand_parser_masks
    mnemonics = {mnemonic for mnemonic, _, _ in masks}
    parsed_classes = {name for _, name, _ in masks if name in isa.classes and isa.classes[name].parser}
    get_predicates = cache(lambda name: frozenset(isa.feature_sets.get(name, ())))

    @cache
    def list_parsed_operands(classes: tuple[str, ...]) -> list[tuple[int, str]]:
        return [(index, name) for index, name in enumerate(classes) if name in parsed_classes]

    for row in isa.rows:
        if row.mnemonic not in mnemonics:
            continue
        predicates = get_predicates(row.features)
        for index, class_name in reversed(list_parsed_operands(row.classes)):
            if not masks.get((row.mnemonic, class_name, predicates), 0) >> index & 1:
                hint = context.tables.matcher_table.regeneration_hint
                yield RowInconsistency(
                    row.line, f"OperandMatchTable has no {class_name} for operand {index + 1}; {hint}"
                )
                break
