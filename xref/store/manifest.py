"""A snapshot's manifest. With the stored sources it is all that must last; artifacts can be derived again."""

from dataclasses import dataclass, field
from typing import NamedTuple

from xref.model.locations import Diagnostic
from xref.model.sources import Blob, Root, SourceFile
from xref.store.artifacts import ArtifactId


class IngestRequest(NamedTuple):
    """The arguments of an ingest, recorded so that it can be repeated. Empty `paths` means the bundled sample."""

    paths: tuple[str, ...] = ()
    build: str | None = None
    include_dirs: tuple[str, ...] = ()
    targets: tuple[str, ...] = ()
    tblgen: str | None = None
    validate: bool = True


class Artifact(NamedTuple):
    """A file that is derived from the stored sources."""

    cache_key: str
    """A digest of all inputs of the task that wrote the file, including its code."""
    blob: Blob


@dataclass
class Manifest:
    name: str
    created: str
    """The ISO 8601 time at which the sources or the request last changed."""
    request: IngestRequest
    files: dict[str, SourceFile]
    roots: list[Root]
    diagnostics: list[Diagnostic]
    """Problems in reading the inputs. Those in their content are derived."""
    stamp: str = ""
    """The sizes and times of the input archives, which are not unpacked again while it is unchanged."""
    fingerprint: str = ""
    """A digest of the code of xref and of the plug-ins that wrote the artifacts."""
    artifacts: dict[ArtifactId, Artifact] = field(default_factory=dict)

    @property
    def targets(self) -> list[str]:
        return sorted({file.target for file in self.files.values()} - {""})

    @property
    def blobs(self) -> set[Blob]:
        return {file.blob for file in self.files.values()} | {artifact.blob for artifact in self.artifacts.values()}
