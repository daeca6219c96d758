"""Reads a snapshot's stored sources by line."""

import mmap
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from difflib import get_close_matches

from xref.model.errors import InputError, NotFoundError
from xref.model.sources import Block, Language, SourceFile
from xref.store.crossref import CrossReference
from xref.store.objects import ObjectStore
from xref.support.cache import LruCache

# A map holds a file descriptor, so only the few large files get one.
_MIN_MAPPED_SIZE = 1 << 20
# A text search reads every file, so this is above the file count of all of LLVM's targets.
_MAX_CACHED_FILES = 8192
_MAX_SPLIT_FILES = 512


class SourceReader:
    """Stored text is UTF-8, with no BOM and LF line ends."""

    def __init__(self, files: Mapping[str, SourceFile], objects: ObjectStore, crossref: CrossReference) -> None:
        self._files, self._objects, self._crossref = files, objects, crossref
        self._data = LruCache[str, mmap.mmap | bytes](_MAX_CACHED_FILES)
        self._blocks = LruCache[str, list[Block]](_MAX_CACHED_FILES)
        self._lines = LruCache[str, list[bytes]](_MAX_SPLIT_FILES)

    def get_file(self, path: str) -> SourceFile:
        if path not in self._files:
            name = path.rpartition("/")[2]
            same_name = [other for other in self._files if other.rpartition("/")[2] == name]
            suggestions = same_name[:5] or get_close_matches(path, self._files, cutoff=0.8)
            raise NotFoundError(f"the snapshot has no file {path!r}", suggestions)
        return self._files[path]

    def get_bytes(self, path: str) -> mmap.mmap | bytes:
        file = self.get_file(path)
        return self._data.get_or_create(path, lambda: self._load_file(file))

    def _load_file(self, file: SourceFile) -> mmap.mmap | bytes:
        if not self._objects.is_intact(file.blob):
            raise InputError(f"the stored copy of {file.path} is damaged; ingest the snapshot again to restore it")
        with self._objects.get_path(file.blob).open("rb") as stream:
            if file.blob.size > _MIN_MAPPED_SIZE:
                return mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ)
            return stream.read()

    def get_text(self, path: str) -> str:
        return str(self.get_bytes(path), "utf-8", "replace")

    def get_blocks(self, path: str) -> list[Block]:
        """Return the start of each block, and then the end of the last. A hand-written file is one block."""
        file = self.get_file(path)
        if file.language is Language.GENERATED:
            return self._blocks.get_or_create(path, lambda: self._crossref.get_blocks(path))
        return [Block(0, 1), Block(file.blob.size, file.line_count + 1)]

    def find_block_index(self, path: str, line: int) -> int:
        return bisect_right(self.get_blocks(path), line, key=lambda block: block.line) - 1

    def get_block_bytes(self, path: str, index: int) -> bytes:
        start, end = self.get_blocks(path)[index : index + 2]
        return self.get_bytes(path)[start.offset : end.offset]

    def get_block_lines(self, path: str, index: int) -> list[bytes]:
        def split_lines() -> list[bytes]:
            return self.get_block_bytes(path, index).removesuffix(b"\n").split(b"\n")

        if self._files[path].language is Language.GENERATED:
            return split_lines()
        return self._lines.get_or_create(path, split_lines)

    def iter_lines(self, path: str, first_line: int = 1) -> Iterator[str]:
        blocks = self.get_blocks(path)
        for index in range(self.find_block_index(path, first_line), len(blocks) - 1):
            for line in self.get_block_lines(path, index)[max(first_line - blocks[index].line, 0) :]:
                yield line.decode(errors="replace")

    def get_line(self, path: str, number: int) -> str:
        """Return the text of line `number`, or an empty string past the end of the file."""
        if not 1 <= number <= self.get_file(path).line_count:
            return ""
        index = self.find_block_index(path, number)
        return self.get_block_lines(path, index)[number - self.get_blocks(path)[index].line].decode(errors="replace")
