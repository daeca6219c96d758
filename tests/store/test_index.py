"""The snapshots and the other files of an index directory."""

import hashlib
import json
import os
import pickle
import shutil
import subprocess
from compression import zstd

import pytest

from tests.constants import XREF_COMMAND


def test_snapshot_works_without_its_inputs_until_it_is_removed(index, sample_tree):
    index.ingest(sample_tree)
    shutil.rmtree(sample_tree.directory)
    assert "stays as it is" in index.ingest().stderr
    assert index("origin", "S_NOP").exit_code == 0
    assert [snapshot["name"] for snapshot in index.run_jsonl("snapshots")] == ["tree"]
    assert index.run_jsonl("snapshots", "--remove", "tree") == []
    assert not any((index.directory / "objects").iterdir())


def test_ingest_and_remove_preserve_unrelated_files_in_the_index_directory(index, tree):
    user_paths = [index.directory / name for name in ("tree.json", "objects/notes", "tree/a.td", "scratch/b")]
    for path in user_paths:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("user data")
    index.ingest(tree.write("a.td", "def a;"), "--name", "tree")
    assert index("snapshots", "--remove", "tree").exit_code == 0
    assert {path.read_text() for path in user_paths} == {"user data"}


def test_ingest_preserves_unrelated_files_in_tmpdir(index, tree, tmp_path_factory):
    tree.directory = tmp_path_factory.mktemp("t")  # A socket's path has a length limit.
    user_path = tree.write("MAIN.tmp/user-file", "")
    command = [*XREF_COMMAND, "ingest", "--index", index.directory]
    subprocess.run(command, env=os.environ | {"TMPDIR": str(tree)}, check=True, capture_output=True)
    assert sorted(tree.directory.rglob("*")) == [user_path.parent, user_path]


@pytest.mark.parametrize("content", [b"", b'{"name": "new", "crea', b"[]", b"\xff"])
def test_corrupt_manifest_is_an_error_and_other_snapshots_still_open(index, tree, content):
    for name in ("old", "new"):
        index.ingest(tree.write("a.td", f"def {name}; def both;"), "--name", name)
    assert "using snapshot new" in index("refs", "both").stderr
    (index.directory / "new.xref.json").write_bytes(content)
    for arguments in (["refs", "both"], ["ingest"]):
        result = index(*arguments)
        assert (result.exit_code, "new.xref.json is damaged" in result.stderr) == (2, True)
    old_result = index("refs", "old", "--snapshot", "old")
    assert (old_result.exit_code, old_result.stderr) == (0, "")
    assert "new.xref.json is damaged" in index("snapshots").stderr
    assert "replaced the damaged snapshot" in index.ingest(tree.directory / "a.td", "--name", "new").stderr


def test_xref_index_variable_sets_the_default_index(xref, index, tree, monkeypatch):
    monkeypatch.setenv("XREF_INDEX", str(index.directory))
    assert xref("ingest", tree.write("a.td", "def a;")).stdout.endswith("Next: xref serve\n")
    assert (xref("refs", "a").exit_code, index.list_snapshot_names()) == (0, ["a"])


def test_snapshot_name_comes_from_the_manifest_file_name(index, tree):
    index.ingest(tree.write("a.td", "def a;"))
    manifest = index.read_manifest("a")
    (index.directory / "copy.xref.json").write_text(json.dumps(manifest | {"name": "../escaped", "fingerprint": ""}))
    assert index("refs", "a", "--snapshot", "copy").exit_code == 0
    assert (index.list_snapshot_names(), list(index.directory.parent.glob("escaped*"))) == (["a", "copy"], [])


def test_unreadable_manifest_does_not_affect_other_snapshots_in_the_server(sample_copy):
    (sample_copy.directory / "broken.xref.json").mkdir()
    client = sample_copy.create_client()
    assert "broken.xref.json cannot be read" in client.get("/").text
    assert [client.get(f"/{name}/").status_code for name in ("sample", "broken")] == [200, 400]


class DirectoryCreator:
    def __init__(self, path):
        self.path = path

    def __reduce__(self):
        return os.mkdir, (str(self.path),)


@pytest.mark.parametrize(
    ("artifact_id", "arguments"), [("search", ["search", "nop"]), ("isa:AMDGPU", ["encode", "s_nop 0"])]
)
def test_loading_an_artifact_does_not_execute_pickled_code(sample_copy, tmp_path, artifact_id, arguments):
    data = zstd.compress(pickle.dumps(DirectoryCreator(tmp_path / "created")))
    digest = hashlib.sha256(data).hexdigest()
    (sample_copy.directory / f"objects/{digest}.xref").write_bytes(data)
    manifest = sample_copy.read_manifest("sample")
    manifest["derived"][artifact_id][1] = [digest, len(data)]
    (sample_copy.directory / "sample.xref.json").write_text(json.dumps(manifest))
    result = sample_copy(*arguments)
    assert (result.exit_code, "is not a valid derived file" in result.stderr) == (2, True)
    assert not (tmp_path / "created").exists()
