"""A write to the index is atomic, and writers exclude each other."""

import resource
import signal
import subprocess

import pytest

from tests.constants import XREF_COMMAND


def start_ingest(index, *arguments, **popen_options):
    command = [*XREF_COMMAND, "ingest", *arguments, "--index", index.directory]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **popen_options)


def list_index_files(index):
    return {path.relative_to(index.directory) for path in index.directory.rglob("*")}


@pytest.mark.parametrize(("signal_number", "exit_code"), [(signal.SIGKILL, -signal.SIGKILL), (signal.SIGINT, 130)])
@pytest.mark.parametrize("stage", ["store a source", "run a task", "publish"])
def test_interrupted_ingest_preserves_the_snapshot_and_its_files_are_collected(
    sample_copy, sample_tree, paused_ingest, stage, signal_number, exit_code
):
    sample_copy.ingest(sample_tree)
    original_files = list_index_files(sample_copy)
    sample_tree.replace("Formats.td", "class Word", "def Added; class Word")
    with paused_ingest(stage, sample_tree) as process:
        process.send_signal(signal_number)
    assert (process.result.exit_code, process.result.stderr) == (exit_code, "")
    assert (sample_copy("validate").exit_code, sample_copy("refs", "Added").exit_code) == (0, 1)
    sample_tree.replace("Formats.td", "def Added; ", "")
    # A replaced build stays until the write after the one that replaced it.
    sample_copy.ingest()
    sample_copy.ingest()
    assert list_index_files(sample_copy) == original_files


def test_write_error_preserves_the_snapshot(sample_copy, sample_tree):
    def limit_file_size():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (100_000, 100_000))

    sample_copy.ingest(sample_tree)
    original_files = list_index_files(sample_copy)
    sample_tree.replace("Formats.td", "class Word", "def Added; class Word")
    with start_ingest(sample_copy, sample_tree, preexec_fn=limit_file_size) as process:
        assert "Traceback" not in process.communicate()[1]
    assert process.returncode == 2
    assert list_index_files(sample_copy) == original_files
    assert (sample_copy("validate").exit_code, sample_copy("refs", "Added").exit_code) == (0, 1)


def test_killed_worker_is_reported_and_preserves_the_snapshot(sample_copy, sample_tree):
    sample_copy.ingest(sample_tree)
    original_files = list_index_files(sample_copy)
    sample_tree.write("lib/Target/AMDGPU/Slow.td", "foreach a = 0-899 in foreach b = 0-899 in def x # a # _ # b;")
    with start_ingest(sample_copy, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (2, 2))) as process:
        assert "the process for Slow.td was killed" in process.communicate()[1]
    assert (process.returncode, list_index_files(sample_copy)) == (2, original_files)


def test_second_ingest_waits_for_the_writer_lock(sample_copy, sample_tree, paused_ingest):
    with paused_ingest("publish", sample_tree, "--name", "first") as first_process:
        second_process = start_ingest(sample_copy, sample_tree, "--name", "second")
        assert "waiting for another ingest" in second_process.stderr.readline()
    second_process.communicate()
    assert (first_process.result.exit_code, second_process.returncode) == (0, 0)
    assert [sample_copy("validate", "--snapshot", name).exit_code for name in ("first", "second")] == [0, 0]


def test_concurrent_ingests_of_equally_named_trees_get_distinct_names(index, tree, paused_ingest):
    first_path, second_path = (tree.write(f"{name}/llvm/x.td", f"def {name};").parent for name in "ab")
    with paused_ingest("publish", first_path) as first_process:
        second_process = start_ingest(index, second_path)
        assert "waiting for another ingest" in second_process.stderr.readline()
    second_process.communicate()
    assert (first_process.result.exit_code, second_process.returncode) == (0, 0)
    inputs = {snapshot["name"]: snapshot["inputs"] for snapshot in index.run_jsonl("snapshots")}
    assert inputs == {"llvm": [str(first_path)], "llvm-2": [str(second_path)]}
