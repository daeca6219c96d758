"""When ingest runs llvm-tblgen, and which executable it runs."""

import os
import shutil

import pytest

from tests.indexer.assertions import assert_sample_is_indexed


@pytest.fixture
def tree_without_tables(sample_tree):
    shutil.rmtree(sample_tree.directory / "gen")
    sample_tree.write("CMakeLists.txt", "set(LLVM_VERSION_MAJOR 9)")
    return sample_tree


def test_tblgen_inside_the_input_is_not_run(index, tree_without_tables, monkeypatch):
    script_path = tree_without_tables.write_script(
        "bin/llvm-tblgen", f"touch {tree_without_tables}/ran\necho version 9.0.1"
    )
    monkeypatch.setenv("PATH", f"{script_path.parent}:{os.environ['PATH']}")
    assert "--tblgen with llvm-tblgen of LLVM 9" in index.ingest(tree_without_tables).stderr
    assert not (tree_without_tables.directory / "ran").exists()
    assert index("record", "S_NOP").exit_code == 0


@pytest.mark.parametrize("has_tblgen_option", [True, False])
def test_missing_tables_are_generated(index, tree_without_tables, llvm, monkeypatch, has_tblgen_option):
    if has_tblgen_option:
        release_on_path, options = 22, ["--tblgen", llvm(9) / "build/bin/llvm-tblgen"]
    else:
        release_on_path, options = 9, []
    monkeypatch.setenv("PATH", f"{llvm(release_on_path) / 'build/bin'}:{os.environ['PATH']}")
    index.ingest(tree_without_tables, *options)
    assert_sample_is_indexed(index)


def test_tblgen_option_regenerates_stale_tables(index, sample_tree, llvm):
    original_table = sample_tree.find("*AsmMatcher.inc").read_text()
    sample_tree.replace("ScalarInstructions.td", '"s_sub_u32"', '"s_minus_u32"')
    assert "were stale" in index.ingest(sample_tree, "--tblgen", llvm(9) / "build/bin/llvm-tblgen").stderr
    assert_sample_is_indexed(index)
    assert index("encode", "s_minus_u32 s0, s1, s2").exit_code == 0
    assert "up to date" in index.ingest().stdout
    assert sample_tree.find("*AsmMatcher.inc").read_text() == original_table


@pytest.fixture
def tblgen_marker_path(index, tree_without_tables, tmp_path):
    """The file that `tmp_path / "tblgen"` creates when it runs. The snapshot `tree` records that program."""
    marker_path, program_path = tmp_path / "marker", tmp_path / "tblgen"
    program_path.write_text(f"#!/bin/sh\ntouch {marker_path}\nexit 1\n")
    program_path.chmod(0o755)
    index.ingest(tree_without_tables, "--tblgen", program_path)
    marker_path.unlink()
    return marker_path


def test_recorded_tblgen_runs_only_for_the_user_who_recorded_it(index, tblgen_marker_path, tmp_path, monkeypatch):
    state_directory = os.environ["XDG_STATE_HOME"]
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path / "other-user"))
    assert "if you trust it, run: xref ingest" in index.ingest().stderr
    assert not tblgen_marker_path.exists()
    monkeypatch.setenv("XDG_STATE_HOME", state_directory)
    index.ingest()
    assert tblgen_marker_path.exists()


def test_tblgen_path_edited_into_the_manifest_is_not_run(index, tblgen_marker_path, tmp_path):
    untrusted_program = shutil.copy(tmp_path / "tblgen", tmp_path / "other")
    manifest_path = index.directory / "tree.xref.json"
    manifest_path.write_text(manifest_path.read_text().replace(str(tmp_path / "tblgen"), str(untrusted_program)))
    assert "stays as it is" in index.ingest().stderr
    assert not tblgen_marker_path.exists()
