"""Links each row of a match table to the syntax in the `.td` that differs from it least."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from typing import NamedTuple

from xref.model.isa import Isa
from xref.model.match_table import ClassKind, Row
from xref.tables.checks.conversions import find_conversion_difference
from xref.tables.conditions import format_condition
from xref.tables.records.predicates import get_table_requirements
from xref.tables.records.syntaxes import Syntax

_CUSTOM_CONVERTER_PREFIX = "ConvertCustom_"


class LinkResult(NamedTuple):
    rows: list[Row]
    """With `source`, `pieces` and `flaw` set."""
    unmatched_syntaxes: list[Syntax]


def link_rows(isa: Isa, syntaxes: Iterable[Syntax]) -> LinkResult:
    syntaxes_by_opcode: dict[tuple[str, int], list[Syntax]] = {}
    for syntax in syntaxes:
        syntaxes_by_opcode.setdefault((syntax.opcode, syntax.variant), []).append(syntax)
    linker = _RowLinker(isa)
    rows = [linker.link_row(row, syntaxes_by_opcode.get((row.opcode, row.variant), ())) for row in isa.rows]
    unmatched_syntaxes = [
        syntax
        for group in syntaxes_by_opcode.values()
        for syntax in group
        if id(syntax) not in linker.matched_syntax_ids and syntax.needs_row
    ]
    return LinkResult(rows, unmatched_syntaxes)


class _RowLinker:
    def __init__(self, isa: Isa) -> None:
        self.matched_syntax_ids: set[int] = set()
        self._isa = isa
        self._find_conversion_difference = cache(partial(find_conversion_difference, isa))
        self._requirements = {name: get_table_requirements(isa, names) for name, names in isa.feature_sets.items()}

    def link_row(self, row: Row, opcode_syntaxes: Sequence[Syntax]) -> Row:
        # llvm-tblgen numbers anonymous records differently, so such an opcode identifies no record.
        if row.opcode.startswith("anonymous_"):
            return row
        comparisons = [
            (list(self._iter_differences(row, syntax)), syntax)
            for syntax in opcode_syntaxes
            if syntax.mnemonic == row.mnemonic
        ]
        if not comparisons:
            return row._replace(flaw=row.flaw or _describe_missing_syntax(row, opcode_syntaxes))
        differences, syntax = min(comparisons, key=self._rank_comparison)
        self.matched_syntax_ids.add(id(syntax))
        pieces = syntax.pieces if len(syntax.pieces) == len(row.classes) else None
        return row._replace(source=syntax.source.name, pieces=pieces, flaw=row.flaw or "; ".join(differences))

    def _rank_comparison(self, comparison: tuple[list[str], Syntax]) -> tuple[int, bool]:
        """Prefer fewer differences, then a syntax that has no row yet."""
        differences, syntax = comparison
        return len(differences), id(syntax) in self.matched_syntax_ids

    def _iter_differences(self, row: Row, syntax: Syntax) -> Iterator[str]:
        is_custom = row.converter.startswith(_CUSTOM_CONVERTER_PREFIX)
        if len(row.classes) != len(syntax.pieces):
            yield f"it has {len(row.classes)} operands where the .td has {len(syntax.pieces)}"
        else:
            for number, (class_name, piece) in enumerate(zip(row.classes, syntax.pieces, strict=True), 1):
                if piece.match_class == class_name:
                    continue
                if piece.match_class:
                    yield f"operand {number} is {class_name} where the .td has {piece.match_class}"
                elif piece.text and not self._accepts_literal(class_name, piece.text):
                    yield f"operand {number} is {class_name} where the .td has '{piece.text}'"
            has_steps = not (is_custom or syntax.converter) and row.converter in self._isa.conversions
            if (
                has_steps
                and syntax.steps is not None
                and (difference := self._find_conversion_difference(row.converter, row.classes, syntax.steps))
            ):
                yield difference
        if self._requirements.get(row.features) != syntax.predicates:
            expected = ", ".join(sorted(map(format_condition, syntax.predicates)))
            yield f"it needs {row.features} where the .td has {expected or 'no features'}"
        custom_converter = row.converter.removeprefix(_CUSTOM_CONVERTER_PREFIX) if is_custom else ""
        if custom_converter != syntax.converter:
            yield f"it is converted by {row.converter} where the .td has {syntax.converter or 'no converter'}"

    def _accepts_literal(self, class_name: str, text: str) -> bool:
        """Return whether the class matches the literal `text` of an assembly string, or True if it is undefined."""
        match_class = self._isa.classes.get(class_name)
        if match_class is None:
            return True
        if match_class.kind is ClassKind.TOKEN:
            return match_class.labels == (text,)
        asm_names = (asm_name for register in self._isa.members(class_name) for asm_name in register.spellings)
        return any(text.lower().endswith(asm_name.lower()) for asm_name in asm_names)


def _describe_missing_syntax(row: Row, opcode_syntaxes: Sequence[Syntax]) -> str:
    if not opcode_syntaxes:
        return f"the .td has no syntax for {row.opcode}"
    mnemonics = " or ".join(sorted({repr(syntax.mnemonic) for syntax in opcode_syntaxes}))
    return f"the mnemonic of {row.opcode} in the .td is {mnemonics}"
