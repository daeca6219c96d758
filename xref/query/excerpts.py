"""The linked source lines of a symbol's occurrences."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from xref.model.sources import SourceFile
from xref.query.context import QueryContext
from xref.query.symbols import SymbolOccurrence
from xref.query.tokens import LinkedLine, link_lines

_MAX_TRAILING_LENGTH = 600


def iter_excerpts(
    context: QueryContext, occurrences: Iterable[SymbolOccurrence]
) -> Iterator[tuple[SourceFile, list[LinkedLine]]]:
    """Yield each file with the distinct lines of its `occurrences`. A line is truncated after its last occurrence."""
    for path, file_occurrences in groupby(occurrences, lambda occurrence: occurrence.path):
        file = context.snapshot.files[path]
        last_occurrences = {occurrence.line: occurrence for occurrence in file_occurrences}
        numbered_lines = [
            (line_number, occurrence.text[: occurrence.column + _MAX_TRAILING_LENGTH])
            for line_number, occurrence in last_occurrences.items()
        ]
        lines = [
            line._replace(omitted_length=len(last_occurrences[line.number].text) - len(line.text))
            for line in link_lines(context, file, numbered_lines)
        ]
        yield file, lines
