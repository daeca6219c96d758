"""The tasks that read and validate a target's instruction set."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import override

from xref.asm.toolchain import Toolchain
from xref.cpp.vocabulary import collect_vocabulary
from xref.indexer.tasks import Task, expand_root
from xref.model.isa import Isa
from xref.model.sources import Root
from xref.model.symbols import IndexData
from xref.store.artifacts import ArtifactId, ArtifactKind, get_table_artifact_id, read_model, write_model
from xref.store.objects import SourceSet
from xref.store.shards import write_shard
from xref.tables.checks.overridden_lets import find_overridden_lets
from xref.tables.isa import build_isa
from xref.tables.loading import read_tables
from xref.tables.origins import Origins
from xref.tables.records.opcodes import read_opcodes
from xref.tables.registry import TABLE_READERS
from xref.tables.reporting import iter_diagnostics, iter_findings
from xref.targets import load_dialect
from xref.validation.report import build_report, build_unvalidated_report
from xref.validation.verdicts import validate_rows

# Adjacent rows share most cached results, so a partition takes them in batches.
_ROWS_PER_BATCH = 256


@dataclass(frozen=True)
class ReadIsa(Task):
    sources: SourceSet
    target: str
    table_paths: Mapping[str, str]
    """The source path of each table, by suffix."""
    root: Root | None
    output_paths: Mapping[ArtifactId, Path]
    """By the ids that `list_outputs` returns."""

    @staticmethod
    def list_outputs(target: str) -> list[ArtifactId]:
        kinds = (ArtifactKind.ISA, ArtifactKind.OPCODES, ArtifactKind.TABLE_FINDINGS, ArtifactKind.ORIGINS_SHARD)
        table_ids = [get_table_artifact_id(target, reader.suffix) for reader in TABLE_READERS]
        return [*(ArtifactId(kind, target) for kind in kinds), *table_ids]

    @override
    def run(self) -> None:
        tables = read_tables(self.target, self.table_paths, self.sources.read_text)
        for suffix, table in tables.by_suffix.items():
            write_model(self.output_paths[get_table_artifact_id(self.target, suffix)], table)
        records = expand_root(self.sources, self.root) if self.root else None
        is_excerpt = self.sources.files[tables.matcher_table.path].is_sparse
        isa = build_isa(self.target, tables, records, load_dialect(self.target).wishes, is_excerpt=is_excerpt)
        cpp_text = "\n".join(self.sources.read_text(path) for path in self.sources.files if path.endswith(".cpp"))
        write_model(self._get_output_path(ArtifactKind.ISA), replace(isa, vocabulary=collect_vocabulary(cpp_text)))

        index_data = Origins(records, isa).build_index_data() if records else IndexData()
        index_data.mnemonics = sorted({row.mnemonic for row in isa.rows} - {""})
        index_data.diagnostics += iter_diagnostics(isa)
        write_shard(self._get_output_path(ArtifactKind.ORIGINS_SHARD), self.target, [index_data])

        findings = list(iter_findings(isa))
        opcodes = None
        if records:
            findings += find_overridden_lets(records)
            # Last, as it instantiates anonymous records that the steps above would otherwise see.
            opcodes = read_opcodes(records, isa)
        write_model(self._get_output_path(ArtifactKind.TABLE_FINDINGS), findings)
        write_model(self._get_output_path(ArtifactKind.OPCODES), opcodes)

    def _get_output_path(self, kind: ArtifactKind) -> Path:
        return self.output_paths[ArtifactId(kind, self.target)]


@dataclass(frozen=True)
class ValidateRows(Task):
    isa_path: Path
    partition_index: int
    partition_count: int
    output_path: Path

    @override
    def run(self) -> None:
        toolchain = _load_toolchain(self.isa_path)
        rows = [
            row
            for index, row in enumerate(toolchain.isa.rows)
            if index // _ROWS_PER_BATCH % self.partition_count == self.partition_index
        ]
        write_model(self.output_path, validate_rows(toolchain, rows))


@dataclass(frozen=True)
class BuildReport(Task):
    isa_path: Path
    findings_path: Path
    partition_paths: Sequence[Path]
    """Empty if the rows were not validated."""
    output_path: Path

    @override
    def run(self) -> None:
        toolchain = _load_toolchain(self.isa_path)
        if self.partition_paths:
            results = [result for path in self.partition_paths for result in read_model(path)]
            report = build_report(toolchain, read_model(self.findings_path), results)
        else:
            report = build_unvalidated_report(toolchain.isa)
        write_model(self.output_path, report)


def _load_toolchain(isa_path: Path) -> Toolchain:
    isa: Isa = read_model(isa_path)
    return Toolchain(isa, load_dialect(isa.target))
