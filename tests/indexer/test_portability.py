"""The restrictions of Windows, simulated."""

import fcntl
import os
import subprocess
from pathlib import Path
from unittest.mock import patch

from tests.constants import CHECKOUT_DIRECTORY, XREF_COMMAND


def test_fsync_gets_only_writable_handles(index, tree):
    access_modes = []
    with patch(
        "os.fsync", lambda descriptor: access_modes.append(fcntl.fcntl(descriptor, fcntl.F_GETFL) & os.O_ACCMODE)
    ):
        index.ingest(tree.write("a.td", "def a;"))
    assert access_modes == [os.O_RDWR, os.O_RDWR]


def test_mapped_objects_that_cannot_be_removed_do_not_fail_an_ingest(index, tree):
    original_unlink = Path.unlink

    def unlink_unless_object(path, missing_ok=False):
        if path.suffix == ".xref":
            raise PermissionError
        original_unlink(path, missing_ok)

    with patch.object(Path, "unlink", unlink_unless_object):
        for name in ("First", "Second", "Third"):
            index.ingest(tree.write("a.td", f"def {name};"))
    assert index("refs", "Third").exit_code == 0


def test_checkout_has_no_symbolic_links():
    paths = [
        path for name in ("xref", "templates", "static", "tests") for path in (CHECKOUT_DIRECTORY / name).rglob("*")
    ]
    assert [path for path in paths if path.is_symlink()] == []


def test_output_to_a_cp1252_pipe_escapes_other_characters(index, tree):
    index.ingest(tree.write("a.td", "def a; // \N{GREEK SMALL LETTER LAMDA}"))
    command = [*XREF_COMMAND, "refs", "a", "--index", index.directory]
    assert subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}).endswith(b"// \\u03bb\n")
