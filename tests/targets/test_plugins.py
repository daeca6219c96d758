"""Dialects from entry points, and the default dialect of a target that has none."""

import os
import subprocess

import pytest

from tests.constants import XREF_COMMAND

PLUGIN_SOURCE = """
from xref.targets.amdgpu import Amdgpu

class Reversed(Amdgpu):
    def emit(self, instruction, values):
        return super().emit(instruction, values)[::-1]
"""


def test_entry_point_registers_a_dialect(sample, tree):
    tree.write("reversing.py", PLUGIN_SOURCE)
    tree.write("reversing-1.dist-info/METADATA", "Name: reversing\nVersion: 1\n")
    tree.write("reversing-1.dist-info/entry_points.txt", "[xref.targets]\nAMDGPU = reversing:Reversed\n")
    command = [*XREF_COMMAND, "encode", "s_nop 1", "--index", sample.directory]
    output = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(tree)}, text=True)
    assert output.startswith("bf800001")


def rename_target(tree, target):
    for path in [*tree.directory.rglob("AMDGPU*.*"), *tree.directory.rglob("AMDGPU")]:
        path.rename(path.with_name(path.name.replace("AMDGPU", target)))
    return tree


@pytest.fixture(scope="module")
def toy_index(sample_tree_factory):
    """The sample as the target Toy, which has no plug-in."""
    tree, index = sample_tree_factory()
    index.ingest(rename_target(tree, "Toy"))
    return index


@pytest.mark.parametrize(
    ("target", "comment_strings"), [("Toy", "#"), ("AArch64", ""), ("Sparc", "!"), ("MSP430", ";")]
)
def test_comment_syntax_depends_on_the_target(index, sample_tree, target, comment_strings):
    index.ingest(rename_target(sample_tree, target), "--no-validate")
    accepted_strings = [
        comment_string
        for comment_string in ("//", "#", "!", ";")
        if index("encode", f"s_endpgm {comment_string}4").exit_code == 0
    ]
    assert accepted_strings == ["//", *comment_strings]


def test_semicolon_separates_instructions_unless_it_starts_a_comment(toy_index):
    result = toy_index("encode", stdin='s_endpgm; next: s_endpgm;\n.ascii "a;b"\n')
    assert (result.exit_code, result.stdout.count("000081bf")) == (0, 2)
    single_instruction, two_instructions = toy_index.run_jsonl(
        "encode", stdin='{"line": "s_endpgm;"}\n{"line": "s_endpgm; s_endpgm"}'
    )
    assert (single_instruction["bytes"], two_instructions["message"]) == (
        "000081bf",
        "<stdin>:2: a request takes one instruction",
    )


@pytest.mark.parametrize(("cpp_source", "status"), [("", "error"), ("bool parseAlias();", "unsupported")])
def test_unknown_mnemonic_is_unsupported_if_the_cpp_parser_may_accept_it(index, sample_tree, cpp_source, status):
    rename_target(sample_tree, "Toy").write("lib/Target/Toy/AsmParser/ToyAsmParser.cpp", cpp_source)
    index.ingest(sample_tree, "--no-validate")
    requests = '{"line": "halt"}\n{"line": "s_endpgm", "triple": "toyel"}'
    unknown_mnemonic, unknown_triple = index.run_jsonl("encode", stdin=requests)
    assert (unknown_mnemonic["status"], unknown_triple["status"]) == (status, "unsupported")
    assert "there is no instruction 'halt'" in unknown_mnemonic["message"]
    assert [response["status"] for response in index.run_jsonl("decode", "ffffffff")] == [status]


def test_target_without_a_plugin_validates_rows_that_need_no_cpp(toy_index):
    rows = {row["mnemonic"]: row for row in toy_index.run_jsonl("validate")}
    assert (rows["s_endpgm"]["verdict"], rows["s_endpgm"]["bytes"]) == ("ok", "000081bf")
    assert rows["s_nop"]["verdict"] == "unchecked"
    assert "isS16Imm" in rows["s_nop"]["reason"]
