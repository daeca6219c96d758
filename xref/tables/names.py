"""Counts the names that a generated file uses by block, which is fast enough for hundreds of megabytes."""

from array import array
from collections import Counter, defaultdict
from functools import partial
from itertools import pairwise

from stringzilla import Str

from xref.cpp.lexer import split_words
from xref.model.locations import Diagnostic, Span
from xref.model.sources import Block, TableScan
from xref.tables.definitions import read_definitions

MIN_BLOCK_BYTES = 16 << 10


def scan_table(path: str, data: bytes) -> TableScan:
    blocks = split_blocks(data)
    index_data = read_definitions(path, data)
    if Str(data).count(b"\n#if") > Str(data).count(b"\n#endif"):
        # Only a warning: if answers depend on this file, its table reader reports an error.
        message = "the file ends inside an #ifdef, so it seems to be truncated"
        index_data.diagnostics.append(Diagnostic(Span(path, blocks[-1].line - 1), message, "warning"))
    # Definitions and declarations are not uses, so they are subtracted from the counts.
    declarations = [(symbol.span.line, symbol.name) for symbol in index_data.symbols]
    declarations += [(occurrence.span.line, occurrence.name) for occurrence in index_data.name_occurrences]
    declarations.sort(reverse=True)

    uses: dict[bytes, array[int]] = defaultdict(partial(array, "I"))
    for block_index, (block, next_block) in enumerate(pairwise(blocks)):
        word_counts = Counter(split_words(data[block.offset : next_block.offset]))
        while declarations and declarations[-1][0] < next_block.line:
            word_counts[declarations.pop()[1].encode()] -= 1
        for word, count in word_counts.items():
            if count > 0 and word >= b"A":  # Numbers sort before identifiers.
                uses[word].extend((block_index, count))
    return TableScan(index_data, blocks, {word.decode(): counts for word, counts in uses.items()})


def split_blocks(data: bytes) -> list[Block]:
    """Return the start of each block, followed by the end of the last. A block ends outside any short comment."""
    blocks = [Block(0, 1)]
    text = Str(data)
    while (start := blocks[-1].offset) < len(data):
        end = data.find(b"\n", start + MIN_BLOCK_BYTES) + 1 or len(data)
        while text.rfind(b"/*", start, end) > text.rfind(b"*/", start, end):
            comment_end = data.find(b"*/", end, end + MIN_BLOCK_BYTES)
            if comment_end < 0:
                break
            end = data.find(b"\n", comment_end) + 1 or len(data)
        blocks.append(Block(end, blocks[-1].line + text.count(b"\n", start, end - 1) + 1))
    return blocks


def find_open_construct(prefix: bytes, is_tablegen: bool) -> str:
    """Return the opening delimiter of the comment or `[{ code }]` that is open at the end of `prefix`, or ""."""
    delimiters = {b"/*": b"*/", b"[{": b"}]"} if is_tablegen else {b"/*": b"*/"}
    for opening, closing in delimiters.items():
        start = prefix.rfind(opening)
        line_prefix = prefix[prefix.rfind(b"\n", 0, max(start, 0)) + 1 : start]
        if start > prefix.rfind(closing) and b"//" not in line_prefix and line_prefix.count(b'"') % 2 == 0:
            return opening.decode()
    return ""
