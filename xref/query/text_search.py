"""Searches for lines by scanning the stored sources, one chunk of blocks at a time."""

import mmap
import time
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from stringzilla import Str

from xref.model.errors import InputError
from xref.model.sources import Block, Language, SourceFile, get_listing_key
from xref.query.context import CacheSpec, QueryContext
from xref.query.search_query import parse_query
from xref.store.snapshot import Snapshot

# In blocks. A small chunk can be skipped more often, but each call of RE2 has a fixed overhead.
_LITERAL_CHUNK_SIZE = 16
_REGEX_CHUNK_SIZE = 512

type _Chunk = tuple[Block, Block]
"""The first block of a chunk, and the first block after it."""


class TextMatch(NamedTuple):
    path: str
    line: int
    column: int
    length: int
    text: str


class _ChunkIndex:
    """The chunks of each file of a snapshot. Its size depends on the files alone."""

    def __init__(self, snapshot: Snapshot) -> None:
        self.files = sorted(snapshot.files.values(), key=get_listing_key)
        self.alphabets: dict[str, list[frozenset[int]]] = {}
        """By path: the byte values in each chunk of `_LITERAL_CHUNK_SIZE`."""
        self._sources = snapshot.sources
        self._chunks: dict[tuple[str, int], list[_Chunk]] = {}

    def get_chunks(self, path: str, chunk_size: int) -> list[_Chunk]:
        if (path, chunk_size) not in self._chunks:
            *blocks, end_block = self._sources.get_blocks(path)
            self._chunks[path, chunk_size] = list(pairwise([*blocks[::chunk_size], end_block]))
        return self._chunks[path, chunk_size]


_CHUNK_INDEX = CacheSpec[None, _ChunkIndex](max_size=1)


class TextSearch:
    """A case-sensitive search for a literal or an RE2 pattern, in the order in which references are listed."""

    def __init__(
        self,
        context: QueryContext,
        text: str,
        is_regex: bool,
        target: str | None = None,
        timeout_seconds: float | None = None,
        path: str | None = None,
    ) -> None:
        self.resume_position: tuple[str, int] | None = None
        """The path and line at which the search timed out."""
        self._sources = context.snapshot.sources
        self._query = query = parse_query(text, list(Language))
        self._deadline = time.monotonic() + timeout_seconds if timeout_seconds else None
        self._chunk_index = _get_chunk_index(context)
        files = self._chunk_index.files
        if path:
            files = [self._sources.get_file(path)]
        elif query.path or query.kind:
            files = [file for file in files if query.matches_path(file.path) and query.kind in ("", file.language)]
        self._files = [file for file in files if not target or file.target in ("", target)]
        self._literal = b"" if is_regex or "\n" in query.text else query.text.encode(errors="replace")
        self._literal_alphabet = frozenset(self._literal)
        self._pattern = _compile_pattern(query.text, is_regex)

    def iter_matches(self, start_path: str = "", start_line: int = 1) -> Iterator[TextMatch]:
        """Yield the first match on each line, from `start_line` of the file `start_path` on."""
        if not self._query.text:
            return
        start_index = next((index for index, file in enumerate(self._files) if file.path == start_path), 0)
        for file in self._files[start_index:]:
            yield from self._iter_file_matches(file, start_line if file.path == start_path else 1)
            if self.resume_position:
                return

    def _iter_file_matches(self, file: SourceFile, start_line: int) -> Iterator[TextMatch]:
        data = self._sources.get_bytes(file.path)
        text = Str(memoryview(data))
        for (offset, line), (end_offset, end_line) in self._list_candidate_chunks(file.path):
            if end_line <= start_line:
                continue
            if self._deadline and time.monotonic() > self._deadline:
                self.resume_position = file.path, max(line, start_line)
                return
            counted_offset = offset
            while offset < end_offset and (match_range := self._find_match(data, text, offset, end_offset)):
                match_start, match_end = match_range
                line_start = data.rfind(b"\n", 0, match_start) + 1
                line_end = data.find(b"\n", match_start)
                if line_end < 0:
                    line_end = len(data)
                line += text.count(b"\n", counted_offset, line_start)
                counted_offset, offset = line_start, line_end + 1
                if line >= start_line and (line_end > line_start or not file.is_sparse):
                    column = len(data[line_start:match_start].decode(errors="replace")) + 1
                    length = len(data[match_start:match_end].decode(errors="replace"))
                    yield TextMatch(file.path, line, column, length, data[line_start:line_end].decode(errors="replace"))

    def _list_candidate_chunks(self, path: str) -> list[_Chunk]:
        if not self._literal:
            return self._chunk_index.get_chunks(path, _REGEX_CHUNK_SIZE)
        chunks = self._chunk_index.get_chunks(path, _LITERAL_CHUNK_SIZE)
        if alphabets := self._chunk_index.alphabets.get(path):
            return [
                chunk for chunk, alphabet in zip(chunks, alphabets, strict=True) if self._literal_alphabet <= alphabet
            ]
        return chunks

    def _find_match(self, data: mmap.mmap | bytes, text: Str, start: int, end: int) -> tuple[int, int] | None:
        if self._literal:  # StringZilla finds a literal more than twice as fast as RE2.
            offset = text.find(self._literal, start, end)
            return (offset, offset + len(self._literal)) if offset >= 0 else None
        match = self._pattern.search(data, start, end)
        return match.span() if match and match.start() < end else None


def index_alphabets(context: QueryContext) -> None:
    """Record the byte values in each chunk, so that a search for a name skips the numeric parts of tables."""
    chunk_index = _get_chunk_index(context)
    for path in context.snapshot.files.keys() - chunk_index.alphabets.keys():
        text = Str(memoryview(context.snapshot.sources.get_bytes(path)))
        chunks = chunk_index.get_chunks(path, _LITERAL_CHUNK_SIZE)
        chunk_index.alphabets[path] = [_scan_alphabet(text, start.offset, end.offset) for start, end in chunks]


def _get_chunk_index(context: QueryContext) -> _ChunkIndex:
    return context.get_cache(_CHUNK_INDEX).get_or_create(None, lambda: _ChunkIndex(context.snapshot))


def _scan_alphabet(text: Str, start: int, end: int) -> frozenset[int]:
    alphabet = b"\n"
    while start < end and (start := text.find_first_not_of(alphabet, start, end)) >= 0:
        alphabet += bytes(text[start : start + 1])
    return frozenset(alphabet)


def _compile_pattern(text: str, is_regex: bool) -> Any:
    import re2  # It runs in linear time for any pattern, and releases the GIL.

    options = re2.Options()
    options.log_errors = False
    options.literal = not is_regex
    options.never_nl = True
    options.never_capture = True
    pattern = f"(?m){text}" if is_regex else text
    try:
        return re2.compile(pattern.encode(errors="replace"), options)
    except re2.error as error:
        reason = error.args[0].decode(errors="replace") if isinstance(error.args[0], bytes) else error.args[0]
        raise InputError(f"invalid regular expression: {reason.replace('(?m)', '')}") from error
