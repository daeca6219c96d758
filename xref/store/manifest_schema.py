"""The stored format of `NAME.xref.json`. Released manifests must stay readable, so a key is never renamed."""

import json
from typing import Annotated, Any

import msgspec

from xref.model.locations import Diagnostic, Span
from xref.model.sources import Blob, Language, Root, SourceFile
from xref.store.artifacts import ArtifactId
from xref.store.manifest import Artifact, IngestRequest, Manifest

FORMAT = 5
"""The version of the `derived` key. The artifacts of any other version are ignored and rebuilt."""

# The digest becomes a file name, so a manifest from elsewhere must not be able to put a path in it.
type _Blob = tuple[Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{64}\Z")], int]


class _Request(msgspec.Struct):
    paths: tuple[str, ...]
    build: str | None
    include_dirs: tuple[str, ...]
    targets: tuple[str, ...]
    tblgen: str | None
    validate: bool


class _File(msgspec.Struct):
    path: str
    language: Language
    target: str
    blob: _Blob
    lines: int
    sparse: bool
    version: str


class _Root(msgspec.Struct):
    path: str
    target: str
    includes: dict[str, str]


class _Manifest(msgspec.Struct):
    name: str
    created: str
    request: _Request
    files: list[_File]
    roots: list[_Root]
    diagnostics: list[tuple[tuple[str, int, int, int], str, str]]
    """Path, line, column and length; message; severity."""
    stamp: str
    format: int
    derived: dict[str, Any]
    """By artifact id: the cache key and the blob."""
    fingerprint: str = ""


def encode_manifest(manifest: Manifest) -> bytes:
    stored = _Manifest(
        manifest.name,
        manifest.created,
        _Request(*manifest.request),
        [_File(*file) for file in manifest.files.values()],
        [_Root(*root) for root in manifest.roots],
        [(diagnostic.span, diagnostic.message, diagnostic.severity) for diagnostic in manifest.diagnostics],
        manifest.stamp,
        FORMAT,
        {str(artifact_id): artifact for artifact_id, artifact in manifest.artifacts.items()},
        manifest.fingerprint,
    )
    # Unlike msgspec's codec, the json module round-trips an input path that is not valid UTF-8.
    return json.dumps(msgspec.to_builtins(stored)).encode()


def decode_manifest(name: str, data: bytes) -> Manifest:
    """Return the manifest of the snapshot `name`. Raise ValueError if `data` does not match the schema."""
    stored = msgspec.convert(json.loads(data), _Manifest)
    files = [
        SourceFile(file.path, file.language, file.target, Blob(*file.blob), file.lines, file.sparse, file.version)
        for file in stored.files
    ]
    manifest = Manifest(
        name,
        stored.created,
        IngestRequest(*msgspec.structs.astuple(stored.request)),
        {file.path: file for file in files},
        [Root(root.path, root.target, root.includes) for root in stored.roots],
        [Diagnostic(Span(*span), message, severity) for span, message, severity in stored.diagnostics],
        stored.stamp,
    )
    if missing := {path for root in manifest.roots for path in root.files} - manifest.files.keys():
        raise ValueError(f"a root includes {min(missing)!r}, which is not among the files")
    if stored.format == FORMAT:
        artifacts = msgspec.convert(stored.derived, dict[str, tuple[str, _Blob]])
        manifest.artifacts = {
            ArtifactId.parse(text): Artifact(key, Blob(*blob)) for text, (key, blob) in artifacts.items()
        }
        manifest.fingerprint = stored.fingerprint
    return manifest
