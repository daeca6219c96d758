"""One published snapshot, read-only."""

from functools import cached_property
from pathlib import Path

from xref.model.errors import AmbiguousTargetError, InputError, NotFoundError
from xref.model.locations import Diagnostic
from xref.store.artifacts import ArtifactId, ArtifactKind, read_model
from xref.store.crossref import CrossReference
from xref.store.manifest import Manifest
from xref.store.objects import ObjectStore
from xref.store.sources import SourceReader

_SEVERITIES = ("error", "warning", "note")


class Snapshot:
    def __init__(self, manifest: Manifest, objects: ObjectStore) -> None:
        self.manifest = manifest
        self.name = manifest.name
        self.files = manifest.files
        self.targets = manifest.targets
        self._objects = objects
        self._verified_store_version: int | None = None

    @property
    def is_sample(self) -> bool:
        return not self.manifest.request.paths

    @cached_property
    def crossref(self) -> CrossReference:
        return CrossReference(self.get_artifact_path(ArtifactId(ArtifactKind.CROSSREF)))

    @cached_property
    def sources(self) -> SourceReader:
        return SourceReader(self.files, self._objects, self.crossref)

    @cached_property
    def isa_targets(self) -> list[str]:
        """The targets that have a match table."""
        return [target for target in self.targets if ArtifactId(ArtifactKind.REPORT, target) in self.manifest.artifacts]

    def get_artifact_path(self, artifact_id: ArtifactId) -> Path:
        return self._objects.get_path(self.manifest.artifacts[artifact_id].blob)

    def find_damaged_artifact(self) -> ArtifactId | None:
        """Return a missing or modified artifact that queries read, if there is one."""
        # A server asks on each request, so the files are checked again only if one has been added or removed.
        store_version = self._objects.get_version()
        if store_version == self._verified_store_version:
            return None
        for artifact_id, artifact in self.manifest.artifacts.items():
            if not artifact_id.is_shard and not self._objects.is_intact(artifact.blob):
                return artifact_id
        self._verified_store_version = store_version
        return None

    def find_damaged_sources(self) -> list[str]:
        return [path for path, file in self.files.items() if not self._objects.is_intact(file.blob)]

    def list_diagnostics(self) -> list[Diagnostic]:
        """Return all diagnostics, errors first."""
        diagnostics = {*self.manifest.diagnostics, *self.crossref.get_diagnostics()}
        # A failing expression is reported once, though each task may name another record that evaluates it.
        reported = {(diagnostic.span, diagnostic.severity) for diagnostic in diagnostics}
        for artifact_id in self.manifest.artifacts:
            if artifact_id.kind is ArtifactKind.RECORD_DIAGNOSTICS:
                for diagnostic in read_model(self.get_artifact_path(artifact_id)):
                    if (diagnostic.span, diagnostic.severity) not in reported:
                        diagnostics.add(diagnostic)
        return sorted(diagnostics, key=lambda diagnostic: (_SEVERITIES.index(diagnostic.severity), diagnostic))

    def resolve_target(self, name: str | None = None) -> str:
        """Return the target called `name` in any letter case or, without a name, the only target."""
        if name:
            for target in self.targets:
                if target.casefold() == name.casefold():
                    return target
            raise NotFoundError(f"snapshot {self.name} has no target {name!r}", self.targets)
        candidates = self.isa_targets or self.targets
        if not candidates:
            raise InputError(f"snapshot {self.name} holds no ISA")
        if len(candidates) > 1:
            raise AmbiguousTargetError(candidates)
        return candidates[0]
