"""A window of lines in a file of any size."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from xref.model.sources import Language, SourceFile
from xref.query.context import QueryContext
from xref.query.tokens import MAX_LINE_LENGTH, LinkedLine, link_lines
from xref.store.sources import SourceReader
from xref.tables.names import find_open_construct

_MAX_WINDOW_LINES = 120
_MAX_WINDOW_CHARACTERS = 20_000
_LEADING_LINE_COUNT = 15
_MAX_SCOPE_TEXT_LENGTH = 160


class SourceWindow(NamedTuple):
    file: SourceFile
    lines: list[LinkedLine]
    open_delimiter: str
    """The delimiter of the comment or code block that is open at the first line, or empty."""
    has_earlier_lines: bool
    has_later_lines: bool
    scopes: list[tuple[int, int, str]]
    """The first line, last line and text of each scope that overlaps the window."""


def read_window(context: QueryContext, path: str, line: int = 1, direction: str = "around") -> SourceWindow:
    """Return the lines `around` `line`, `after` it (inclusive) or `before` it (exclusive), as `direction` says."""
    sources = context.snapshot.sources
    file = sources.get_file(path)
    line = max(1, min(line, file.line_count))
    numbered_lines: list[tuple[int, str]] = []
    if direction != "after":
        max_lines = _MAX_WINDOW_LINES if direction == "before" else _LEADING_LINE_COUNT
        numbered_lines += reversed(_take_lines(_iter_lines_backward(sources, file, line - 1), max_lines))
    if direction != "before":
        numbered_lines += _take_lines(_iter_lines_forward(sources, file, line), _MAX_WINDOW_LINES)
    if not numbered_lines:
        return SourceWindow(file, [], "", has_earlier_lines=False, has_later_lines=False, scopes=[])
    first_line, last_line = numbered_lines[0][0], numbered_lines[-1][0]
    open_delimiter = _find_open_delimiter(sources, file, first_line)
    scopes = [
        (start_line, end_line, sources.get_line(path, start_line)[:_MAX_SCOPE_TEXT_LENGTH])
        for start_line, end_line in context.snapshot.crossref.find_scopes(path, first_line, last_line)
    ]
    has_earlier_lines = any(_iter_lines_backward(sources, file, first_line - 1)) if file.is_sparse else first_line > 1
    lines = link_lines(context, file, numbered_lines, open_delimiter, expanded_line=line)
    return SourceWindow(file, lines, open_delimiter, has_earlier_lines, last_line < file.line_count, scopes)


def _iter_lines_forward(sources: SourceReader, file: SourceFile, first_line: int) -> Iterator[tuple[int, str]]:
    for line_number, text in enumerate(sources.iter_lines(file.path, first_line), first_line):
        if text or not file.is_sparse:
            yield line_number, text


def _iter_lines_backward(sources: SourceReader, file: SourceFile, last_line: int) -> Iterator[tuple[int, str]]:
    if last_line < 1:
        return
    blocks = sources.get_blocks(file.path)
    for block_index in range(sources.find_block_index(file.path, last_line), -1, -1):
        block_lines = sources.get_block_lines(file.path, block_index)
        start_line, end_line = blocks[block_index].line, blocks[block_index + 1].line
        for line_number in range(min(last_line, end_line - 1), start_line - 1, -1):
            data = block_lines[line_number - start_line]
            if data or not file.is_sparse:
                yield line_number, data.decode(errors="replace")


def _take_lines(numbered_lines: Iterator[tuple[int, str]], max_lines: int) -> list[tuple[int, str]]:
    """Return up to `max_lines` lines, and fewer if they are long."""
    max_characters = _MAX_WINDOW_CHARACTERS * max_lines // _MAX_WINDOW_LINES
    lines = []
    character_count = 0
    for line_number, text in islice(numbered_lines, max_lines):
        lines.append((line_number, text))
        character_count += min(len(text), MAX_LINE_LENGTH)
        if character_count > max_characters:
            break
    return lines


def _find_open_delimiter(sources: SourceReader, file: SourceFile, line: int) -> str:
    block_index = sources.find_block_index(file.path, line)
    start_line = sources.get_blocks(file.path)[block_index].line
    preceding_lines = sources.get_block_lines(file.path, block_index)[: line - start_line]
    return find_open_construct(b"\n".join(preceding_lines), file.language is Language.TABLEGEN)
