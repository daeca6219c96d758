"""Malformed, oversized and out-of-tree input."""

import io
import os
import tarfile
import zipfile

import pytest


@pytest.mark.parametrize(
    ("file_name", "content", "message"),
    [
        ("bad.td", b"def a;\n\x00\x01", "bad.td:2:1: error: the file is binary"),
        ("bad.td", "def a;".encode("utf-16"), "save it as UTF-8"),
        ("bad.td", b"\n// caf\xe9\ndef a;", "bad.td:2:1: warning: this is not UTF-8"),
        ("bad.td", b"def a { int x = ", "bad.td:1:"),
        ("bad.td", b'include "bad.td"', "include cycle"),
        ("bad.td", b"foreach a = 0-99999 in foreach b = 0-99999 in {}", "limit"),
        ("bad.td", b'include "/etc/hostname"', "cannot find the included file"),
        ("XGenInstrInfo.inc", b"#ifdef A\n#ifdef B\nenum { C,", "truncated"),
        pytest.param("XGenInstrInfo.inc", b"#ifdef A\n#if B" + b"\nenum A { a," * 50_000, "truncated", id="enums"),
        pytest.param("bad.td", b'def a { string s = "' + b'\\"' * 200_000, "unterminated string", id="quotes"),
    ],
)
def test_malformed_file_gets_a_diagnostic_and_other_files_are_indexed(index, tree, file_name, content, message):
    tree.write(file_name, content)
    tree.write("good.td", "def good;")
    assert message in index.ingest(tree).stderr
    assert index("refs", "good").exit_code == 0


def test_cpp_file_that_exceeds_the_parse_timeout_keeps_its_references(sample_copy, sample_tree):
    sample_tree.write("lib/Target/AMDGPU/bad.h", "int n = S_NOP;\n" + "/* " * 200_000)
    assert "bad.h:1:1: error: this takes too long to parse" in sample_copy.ingest(sample_tree).stderr
    assert "lib/Target/AMDGPU/bad.h" in {occurrence["path"] for occurrence in sample_copy.run_jsonl("refs", "S_NOP")}


def test_ingest_does_not_follow_paths_outside_the_input(index, tree, tmp_path):
    tree.write("good.td", 'include "link.td"\ninclude "../secret.td"\ndef good;')
    (tmp_path / "secret.td").write_text("def secret;")
    for name, link_target in {"link.td": tmp_path / "secret.td", "up": tmp_path, "loop": "loop"}.items():
        (tree.directory / name).symlink_to(link_target)
    error_output = index.ingest(tree).stderr
    assert "leads out of the input" in error_output
    assert "loops" in error_output
    assert index("search", "--text", "def secret").exit_code == 1


def test_ingest_rejects_a_path_outside_the_archive(index, tmp_path):
    with tarfile.open(tmp_path / "a.tar", "w") as archive:
        for name in ("../../../escaped.td", "good.td"):
            member = tarfile.TarInfo(name)
            member.size = 9
            archive.addfile(member, io.BytesIO(b"def good;"))
    assert "would escape" in index.ingest(tmp_path / "a.tar").stderr
    assert not (tmp_path / "escaped.td").exists()
    assert index("refs", "good").exit_code == 0


def test_ingest_limits_the_extracted_size_of_an_archive(index, tmp_path):
    with zipfile.ZipFile(tmp_path / "a.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("good.td", "def good;")
        archive.writestr("huge.td", b" " * (80 << 20))
    assert "unpacking stops at 'huge.td'" in index.ingest(tmp_path / "a.zip").stderr
    assert index("refs", "good").exit_code == 0


def test_ingest_without_usable_input_publishes_no_snapshot(index, tree):
    tree.write("notes.md", "nothing")
    for arguments in ([tree], [tree.directory / "missing"], [tree.write("a.zip", "no zip")], ["--name", "../x"]):
        assert index("ingest", *arguments).exit_code == 2
    assert index.run_jsonl("snapshots") == []


def test_non_utf8_file_name_gets_a_diagnostic(index, tree):
    directory = os.fsdecode(b"caf\xe9")
    tree.write(f"{directory}/{directory}.td", "def bad;")
    path = tree.write(f"{directory}/good.td", "def good;")
    assert "caf\ufffd.td:1:1: warning: the file name is not UTF-8" in index.ingest(path.parent).stderr
    assert index("refs", "good").exit_code == 0
    assert "up to date" in index.ingest().stdout


@pytest.mark.parametrize("file_name", ["a.td", "page.txt", "AGenInstrInfo.inc"])
def test_utf16_file_error_names_the_encoding(index, tree, file_name):
    result = index("ingest", tree.write(file_name, "path: a.td\ndef a;".encode("utf-16")))
    assert (result.exit_code, f"{file_name}:1:1: error: the file is binary or UTF-16" in result.stderr) == (2, True)
