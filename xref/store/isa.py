"""Loads a target's tables, instruction set and validation report from a snapshot's artifacts."""

from collections.abc import Mapping
from typing import Any

from xref.model.errors import MissingTableError
from xref.model.instructions import Opcode
from xref.model.isa import Isa
from xref.model.sources import MATCH_TABLE_SUFFIX
from xref.model.tables import Table, TableKey
from xref.model.verdicts import Finding, Report
from xref.store.artifacts import ArtifactId, ArtifactKind, get_table_artifact_id, read_model
from xref.store.snapshot import Snapshot


def load_isa(snapshot: Snapshot, target: str) -> Isa:
    isa: Isa = _load_artifact(snapshot, target, ArtifactId(ArtifactKind.ISA, target))
    return isa


def load_table[Data](snapshot: Snapshot, target: str, reader: TableKey[Data]) -> Table[Data]:
    """Return the table that `reader`, an element of `xref.tables.registry.TABLE_READERS`, has read."""
    table: Table[Data] = _load_artifact(snapshot, target, get_table_artifact_id(target, reader.suffix))
    return table


def load_opcodes(snapshot: Snapshot, target: str) -> Mapping[str, Opcode] | None:
    """Return all instructions by name, including pseudo-instructions, or None if the snapshot lacks the `.td`."""
    opcodes: Mapping[str, Opcode] | None = _load_artifact(snapshot, target, ArtifactId(ArtifactKind.OPCODES, target))
    return opcodes


def load_table_findings(snapshot: Snapshot, target: str) -> list[Finding]:
    """Return the findings that need no row to be encoded."""
    findings: list[Finding] = _load_artifact(snapshot, target, ArtifactId(ArtifactKind.TABLE_FINDINGS, target))
    return findings


def load_report(snapshot: Snapshot, target: str) -> Report:
    report: Report = _load_artifact(snapshot, target, ArtifactId(ArtifactKind.REPORT, target))
    return report


def _load_artifact(snapshot: Snapshot, target: str, artifact_id: ArtifactId) -> Any:
    if target not in snapshot.isa_targets:
        file_name = f"{target}Gen{MATCH_TABLE_SUFFIX}.inc"
        raise MissingTableError(f"snapshot {snapshot.name} has no match table ({file_name}) for {target}")
    return read_model(snapshot.get_artifact_path(artifact_id))
