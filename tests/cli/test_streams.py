"""Exit codes and output when the standard streams are pipes or files, or a signal arrives."""

import os
import signal
import subprocess
import sys

import pytest

from tests.constants import XREF_COMMAND


@pytest.mark.parametrize(("arguments", "exit_code"), [(["validate"], 141), (["search", "--text", "def"], 0)])
def test_closed_stdout_pipe_does_not_make_validate_pass(sample, arguments, exit_code):
    read_end, write_end = os.pipe()
    os.close(read_end)
    result = subprocess.run(
        [*XREF_COMMAND, *arguments, "--index", sample.directory], stdout=write_end, stderr=subprocess.PIPE
    )
    os.close(write_end)
    assert (result.returncode, b"Traceback" in result.stderr) == (exit_code, False)


def test_redirected_stderr_gets_no_progress_bar(index, tree):
    assert index.ingest(tree.write("a.td", "def a;")).stderr == ""


def test_errors_are_printed_before_warnings(index, tree):
    tree.write("a.td", "let missing = 1 in {}\n" * 1001 + "def b : Gone;")
    tree.write("z.td", "def c { int x = !div(1, 0); }")
    first_line, second_line, third_line, *_ = index.ingest(tree).stderr.splitlines()
    assert first_line.startswith("a.td:1002:9: error")
    assert second_line.startswith("z.td:1:17: error")
    assert ": warning: " in third_line


@pytest.mark.parametrize("stage", ["store a source", "start the fork server", "run a task"])
def test_ctrl_c_during_ingest_prints_nothing(paused_ingest, tree, stage):
    with paused_ingest(stage, tree.write("a.td", "def a;")) as process:
        os.killpg(process.pid, signal.SIGINT)
    assert process.result == (130, "", "")


def test_ctrl_c_during_imports_prints_nothing():
    script = """
import sys
from xref.cli import main
class InterruptingFinder:
    def find_spec(self, *arguments):
        raise KeyboardInterrupt
sys.meta_path.insert(0, InterruptingFinder())
sys.exit(main(["ingest"]))
"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True)
    assert (result.returncode, result.stderr) == (130, b"")


@pytest.mark.parametrize(
    ("file_name", "template"),
    [("a.td", "def x; def y { dag all = (x %s); }"), ("AGenInstrInfo.inc", "const int all[] = {%s};\n")],
)
def test_references_on_a_long_line_are_printed_as_excerpts(index, tree, file_name, template):
    index.ingest(tree.write(file_name, template % ", ".join(["x"] * 5000)))
    references = [reference for reference in index.run_jsonl("refs", "x") if reference["role"] == "reference"]
    assert len(references) >= 5000
    for reference in references:
        assert len(reference["text"]) <= 201
        assert reference["text"][reference["column"] - reference.get("text_column", 1)] == "x"
