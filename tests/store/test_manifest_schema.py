"""The stored format of a manifest."""

import json
import os
from dataclasses import replace

import pytest

from xref.model.locations import Diagnostic, Span
from xref.model.sources import Blob, Language, Root, SourceFile
from xref.store.artifacts import ArtifactId, ArtifactKind
from xref.store.manifest import Artifact, IngestRequest, Manifest
from xref.store.manifest_schema import FORMAT, decode_manifest, encode_manifest

SOURCE_DIGEST, ARTIFACT_DIGEST = "a" * 64, "b" * 64
MANIFEST = Manifest(
    name="toy",
    created="2026-01-01T00:00:00+00:00",
    request=IngestRequest(("/src",), "/build", ("/include",), ("Toy",), "/bin/llvm-tblgen", False),
    files={"Toy.td": SourceFile("Toy.td", Language.TABLEGEN, "Toy", Blob(SOURCE_DIGEST, 10), 2, False, "1:2")},
    roots=[Root("Toy.td", "Toy", {"Toy/Toy.td": "Toy.td"})],
    diagnostics=[Diagnostic(Span("Toy.td", 1, 2, 3), "message", "warning")],
    stamp="stamp",
    fingerprint="fingerprint",
    artifacts={ArtifactId(ArtifactKind.ISA, "Toy"): Artifact("key", Blob(ARTIFACT_DIGEST, 20))},
)
STORED_FILE = {
    "path": "Toy.td",
    "language": "td",
    "target": "Toy",
    "blob": [SOURCE_DIGEST, 10],
    "lines": 2,
    "sparse": False,
    "version": "1:2",
}
STORED_MANIFEST = {
    "name": "toy",
    "created": "2026-01-01T00:00:00+00:00",
    "request": {
        "paths": ["/src"],
        "build": "/build",
        "include_dirs": ["/include"],
        "targets": ["Toy"],
        "tblgen": "/bin/llvm-tblgen",
        "validate": False,
    },
    "files": [STORED_FILE],
    "roots": [{"path": "Toy.td", "target": "Toy", "includes": {"Toy/Toy.td": "Toy.td"}}],
    "diagnostics": [[["Toy.td", 1, 2, 3], "message", "warning"]],
    "stamp": "stamp",
    "format": FORMAT,
    "derived": {"isa:Toy": ["key", [ARTIFACT_DIGEST, 20]]},
    "fingerprint": "fingerprint",
}


def decode_with_overrides(**overrides):
    return decode_manifest("toy", json.dumps(STORED_MANIFEST | overrides).encode())


def test_encode_writes_the_released_keys():
    assert json.loads(encode_manifest(MANIFEST)) == STORED_MANIFEST


def test_decode_reads_the_released_keys():
    assert decode_with_overrides() == MANIFEST


def test_decode_ignores_unknown_keys_and_the_stored_name():
    assert decode_with_overrides(name="../other", future_key=1) == MANIFEST


@pytest.mark.parametrize("format_version", [0, FORMAT + 1])
def test_decode_drops_the_artifacts_of_another_format(format_version):
    manifest = decode_with_overrides(format=format_version, derived={"unknown": 1})
    assert manifest == replace(MANIFEST, artifacts={}, fingerprint="")


def test_non_utf8_input_path_round_trips():
    manifest = replace(MANIFEST, request=IngestRequest((os.fsdecode(b"/caf\xe9"),)))
    assert decode_manifest("toy", encode_manifest(manifest)) == manifest


@pytest.mark.parametrize(
    ("overrides", "message"),
    [
        ({"files": [STORED_FILE | {"blob": ["../outside", 10]}]}, "matching regex"),
        ({"files": [STORED_FILE | {"blob": [SOURCE_DIGEST + "\n", 10]}]}, "matching regex"),
        ({"files": [STORED_FILE | {"language": "rust"}]}, "rust"),
        ({"files": []}, "'Toy.td'"),
        ({"request": {}}, "paths"),
        ({"created": 1}, "created"),
        ({"derived": {"isa:Toy": ["key", ["../outside", 20]]}}, "matching regex"),
        ({"derived": {"unknown": ["key", [ARTIFACT_DIGEST, 20]]}}, "unknown"),
    ],
)
def test_decode_rejects_an_invalid_value(overrides, message):
    with pytest.raises(ValueError, match=message):
        decode_with_overrides(**overrides)
