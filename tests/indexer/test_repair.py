"""Artifacts are rebuilt when they are missing, or when the code that wrote them has changed."""

import errno
import os
import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import patch

import pytest

import xref

PLUGIN_SOURCE = """
from xref.asm.operands import UnsupportedError
from xref.targets.amdgpu import Amdgpu

class Custom(Amdgpu):
    def emit(self, instruction, values):
        raise UnsupportedError("first version")
"""


@pytest.fixture
def subprocess_runner(sample_copy, tree):
    """A function that runs xref in a process with `tree` first on its import path."""

    def run_command(*arguments):
        command = [sys.executable, "-B", "-m", "xref", *arguments, "--index", sample_copy.directory]
        search_path = os.pathsep.join([str(tree), str(Path(xref.__file__).parents[1])])
        environment = os.environ | {"PYTHONPATH": search_path}
        return subprocess.run(command, env=environment, cwd=tree, capture_output=True, text=True)

    return run_command


def install_plugin(tree, source):
    tree.write("custom.py", source)
    tree.write("custom-1.dist-info/METADATA", "Name: custom\nVersion: 1\n")
    tree.write("custom-1.dist-info/entry_points.txt", "[xref.targets]\nAMDGPU = custom:Custom\n")


def get_artifact_paths(index):
    artifacts = index.read_manifest("sample")["derived"]
    return {
        artifact_id: index.directory / f"objects/{digest}.xref" for artifact_id, (_, (digest, _)) in artifacts.items()
    }


def test_installing_editing_and_removing_a_plugin_updates_the_verdicts(sample_copy, tree, subprocess_runner):
    install_plugin(tree, PLUGIN_SOURCE)
    assert "unchecked" in subprocess_runner("ingest").stdout
    install_plugin(tree, PLUGIN_SOURCE.replace("first", "second"))
    assert "second version" in subprocess_runner("validate").stdout
    assert {row["verdict"] for row in sample_copy.run_jsonl("validate")} == {"ok"}


@pytest.mark.parametrize("source", ["import no_such_module", "def (", "Custom = 1"])
def test_plugin_that_cannot_be_loaded_is_an_error_without_a_traceback(tree, subprocess_runner, source):
    install_plugin(tree, source)
    for arguments in (["ingest"], ["encode", "s_nop 0"]):
        result = subprocess_runner(*arguments)
        assert (result.returncode, "Traceback" in result.stderr) == (2, False)
        assert "the plug-in custom:Custom for AMDGPU" in result.stderr


def test_changed_xref_code_triggers_a_rebuild_on_open(tree, subprocess_runner):
    shutil.copytree(Path(xref.__file__).parent, tree.directory / "xref")
    assert subprocess_runner("refs", "S_NOP").stderr == ""
    tree.write("xref/tables/added.py", "VERSION = 2\n")
    assert "another version of xref" in subprocess_runner("refs", "S_NOP").stderr


def test_running_server_rebuilds_deleted_artifacts(sample_copy):
    client = sample_copy.create_client()
    assert client.get("/api/sample/symbol/S_NOP").status_code == 200
    for path in set(get_artifact_paths(sample_copy).values()):
        path.unlink()
    assert client.get("/api/sample/search?q=S_NOP").json["results"][0]["name"] == "S_NOP"
    assert all(path.exists() for path in get_artifact_paths(sample_copy).values())


def test_rebuild_of_a_read_only_index_reports_the_cause(sample_copy):
    get_artifact_paths(sample_copy)["crossref"].unlink()
    # Root ignores permission bits.
    with patch("filelock.FileLock.acquire", side_effect=OSError(errno.EROFS, os.strerror(errno.EROFS))):
        result = sample_copy("refs", "S_NOP")
        client = sample_copy.create_client()
        responses = [client.get(path) for path in ("/", "/sample/symbol/S_NOP")]
    assert (result.exit_code, *(response.status_code for response in responses)) == (2, 200, 400)
    for text in (result.stderr, *(response.text for response in responses)):
        assert "needs write access to the index: Read-only file system" in text


@pytest.mark.parametrize("artifact_id", ["crossref", "search", "isa:AMDGPU"])
def test_corrupt_artifact_is_rebuilt_from_the_stored_sources(sample_copy, sample_tree, artifact_id):
    sample_copy.ingest(sample_tree)
    shutil.rmtree(sample_tree.directory)
    digest, size = sample_copy.read_manifest("tree")["derived"][artifact_id][1]
    (sample_copy.directory / f"objects/{digest}.xref").write_bytes(bytes(size))
    result = sample_copy("encode", "s_nop 1", "--snapshot", "tree")
    assert (result.exit_code, "rebuilding it" in result.stderr) == (0, True)
    assert result.stdout.startswith("010080bf")
    result = sample_copy("search", "S_NOP", "--snapshot", "tree")
    assert (result.exit_code, result.stderr) == (0, "")
