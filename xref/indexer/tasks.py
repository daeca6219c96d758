"""The units of work of a build. Each runs in a worker process, and reads and writes only the files in its fields."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import override

from xref.cpp.reader import index_cpp_file
from xref.model.locations import Diagnostic, DiagnosticCode
from xref.model.sources import Root, SourceFile
from xref.store.artifacts import write_model
from xref.store.linking import link_shards
from xref.store.objects import SourceSet
from xref.store.shards import write_shard, write_table_shard
from xref.tablegen.indexing import index_records
from xref.tablegen.record_keeper import RecordKeeper
from xref.tablegen.roots import PreludeCache
from xref.tables.names import scan_table
from xref.tables.origins import Origins

# These last as long as the worker, which serves one build.
_preludes, _checked_preludes = PreludeCache(), PreludeCache()
_expanded_roots: dict[str, RecordKeeper] = {}


def expand_root(sources: SourceSet, root: Root) -> RecordKeeper:
    if root.path not in _expanded_roots:
        _expanded_roots[root.path] = _preludes.expand_root(root, sources.files, sources.read_text)
    return _expanded_roots[root.path]


class Task(ABC):
    @abstractmethod
    def run(self) -> None: ...


@dataclass(frozen=True)
class IndexTable(Task):
    sources: SourceSet
    shard_path: Path

    @override
    def run(self) -> None:
        (file,) = self.sources.files.values()
        write_table_shard(self.shard_path, file, scan_table(file.path, self.sources.read_bytes(file.path)))


@dataclass(frozen=True)
class IndexCpp(Task):
    sources: SourceSet
    target: str
    shard_path: Path

    @override
    def run(self) -> None:
        index_data = (index_cpp_file(path, self.sources.read_text(path)) for path in self.sources.files)
        write_shard(self.shard_path, self.target, index_data)


@dataclass(frozen=True)
class IndexTableGen(Task):
    sources: SourceSet
    root: Root
    paths: tuple[str, ...]
    """The files of `root` that no earlier root has indexed."""
    has_origins: bool
    """Whether to relate records to generated names. For the root of a match table, `ReadIsa` does that."""
    is_orphan: bool
    """Whether `root` is a target's file that neither includes another nor is included."""
    shard_path: Path

    @override
    def run(self) -> None:
        records = expand_root(self.sources, self.root)
        index_data = [index_records(records, set(self.paths))]
        if self.is_orphan:
            index_data[0].diagnostics = self._merge_undefined_names(index_data[0].diagnostics)
        if self.has_origins:
            index_data.append(Origins(records, None).build_index_data())
        write_shard(self.shard_path, self.root.target, index_data)

    def _merge_undefined_names(self, diagnostics: list[Diagnostic]) -> list[Diagnostic]:
        """A file that a target no longer includes would report every name that it uses."""
        undefined = [diagnostic for diagnostic in diagnostics if diagnostic.code is DiagnosticCode.UNDEFINED_NAME]
        if not undefined:
            return diagnostics
        first = min(undefined)
        summary = Diagnostic(
            first.span, f"{first.message}: nothing in {self.root.target} includes this file", "warning"
        )
        return [summary, *(diagnostic for diagnostic in diagnostics if diagnostic not in undefined)]


@dataclass(frozen=True)
class CheckRecords(Task):
    """Evaluates every field. It expands the root again, as the diagnostics of a shared one go into shards."""

    sources: SourceSet
    root: Root
    diagnostics_path: Path

    @override
    def run(self) -> None:
        records = _checked_preludes.expand_root(self.root, self.sources.files, self.sources.read_text)
        records.check_fields()
        write_model(self.diagnostics_path, [diagnostic._replace(code=None) for diagnostic in records.diagnostics])


@dataclass(frozen=True)
class LinkShards(Task):
    shard_paths: Sequence[Path]
    files: Sequence[SourceFile]
    output_path: Path

    @override
    def run(self) -> None:
        link_shards(self.output_path, self.shard_paths, self.files)


@dataclass(frozen=True)
class BuildSearchIndex(Task):
    shard_paths: Sequence[Path]
    output_path: Path

    @override
    def run(self) -> None:
        from xref.store.search_index import write_search_index  # Whoosh is slow to import, and one worker needs it.

        write_search_index(self.output_path, self.shard_paths)
