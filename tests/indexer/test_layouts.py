"""The directory layouts, archives and text formats in which ingest finds a target and its tables."""

import re
import shutil
from pathlib import Path

import pytest

from tests.constants import MATCH_CLASS, MATCHER_PATH
from tests.indexer.assertions import assert_sample_is_indexed


def move_paths(tree, moves):
    for old_path, new_path in moves.items():
        (tree.directory / new_path).parent.mkdir(parents=True, exist_ok=True)
        shutil.move(tree.directory / old_path, tree.directory / new_path)


@pytest.mark.parametrize(
    ("moves", "input_path"),
    [
        pytest.param({"lib": "p/llvm/lib", "include": "p/llvm/include", "gen": "p/out"}, "p", id="monorepo"),
        pytest.param({"lib": "p/llvm/lib", "include": "p/llvm/include", "gen": "build"}, "p", id="build beside"),
        pytest.param({"gen": "build"}, ".", id="old single repository"),
    ],
)
def test_build_directory_is_detected(sample_copy, sample_tree, moves, input_path):
    move_paths(sample_tree, moves)
    sample_copy.ingest(sample_tree.directory / input_path)
    assert_sample_is_indexed(sample_copy)


def test_several_build_directories_require_the_build_option(sample_copy, sample_tree):
    shutil.copytree(sample_tree.directory / "gen", sample_tree.directory / "debug")
    result = sample_copy("ingest", sample_tree)
    assert (result.exit_code, "--build" in result.stderr) == (2, True)
    sample_copy.ingest(sample_tree, "--build", sample_tree.directory / "debug")
    assert_sample_is_indexed(sample_copy)


def test_build_directory_of_another_checkout_is_ignored(index, sample_tree):
    move_paths(sample_tree, {"lib": "p/lib", "include": "p/include", "gen": "build"})
    sample_tree.write("build/CMakeCache.txt", "CMAKE_HOME_DIRECTORY:INTERNAL=/elsewhere/llvm\n")
    assert "has no tables" in index.ingest(sample_tree.directory / "p").stderr


def test_out_of_tree_target_is_indexed_with_explicit_directories(sample_copy, sample_tree):
    move_paths(
        sample_tree, {"lib/Target/AMDGPU": "target", "include": "other/headers", "gen/lib/Target/AMDGPU": "generated"}
    )
    root = sample_tree.directory
    sample_copy.ingest(root / "target", "-I", root / "other/headers", "--build", root / "generated")
    assert_sample_is_indexed(sample_copy)


def test_bazel_output_symlink_is_followed(sample_copy, sample_tree, tmp_path):
    shutil.move(sample_tree.directory / "gen", tmp_path / "cache")
    (sample_tree.directory / "bazel-bin").symlink_to(tmp_path / "cache")
    sample_copy.ingest(sample_tree)
    assert_sample_is_indexed(sample_copy)


def test_windows_checkout_with_bom_crlf_and_character_arrays_is_indexed(index, sample_tree):
    def format_character_array(match):
        text = "".join(re.findall(r'"(.*)"', match[1])).encode().decode("unicode_escape")
        return "MnemonicTable[] = {\n" + "".join(f"'\\{ord(char):03o}', " for char in text) + "\n};"

    matcher_path = sample_tree.find("*AsmMatcher.inc")
    matcher_path.write_text(
        re.sub(r"MnemonicTable =(.*?);\n", format_character_array, matcher_path.read_text(), count=1, flags=re.S)
    )
    sample_tree.replace("AMDGPU.td", '"Registers.td"', '"AMDGPU\\Registers.td"')
    for path in (path for path in sample_tree.directory.rglob("*") if path.is_file()):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n", 500))
    index.ingest(sample_tree)
    assert_sample_is_indexed(index)


def test_trailing_whitespace_does_not_change_results(index, sample_tree, sample):
    for path in (path for path in sample_tree.directory.rglob("*") if path.is_file()):
        path.write_text(path.read_text().replace("\n", " \t\n"))
    index.ingest(sample_tree)
    assert index.run_jsonl("validate") == sample.run_jsonl("validate")
    assert index.run_jsonl("origin", MATCH_CLASS) == sample.run_jsonl("origin", MATCH_CLASS)


@pytest.mark.parametrize("line_ending", ["\n", " \t\n"])
def test_definitions_in_a_generated_table_have_their_line_ranges(sample_copy, sample_tree, line_ending):
    text = (
        'const char Names[] =\n "a;b"\n "c";\nstatic int\nf() {\n}\nint g() {}\nenum E {\n};\nconst int T[] =\n{\n};\n'
    )
    path = MATCHER_PATH.replace("AsmMatcher", "Extra")
    sample_tree.write(path, text.replace("\n", line_ending))
    sample_copy.ingest(sample_tree, "--name", "s")
    outline = sample_copy.create_client().get(f"/api/s/outline/{path}").json["definitions"]
    line_ranges = {definition["name"]: (definition["line"], definition["last_line"]) for definition in outline}
    assert line_ranges == {"Names": (1, 3), "f": (5, 6), "E": (8, 9), "T": (10, 12)}


@pytest.mark.parametrize("archive_format", ["zip", "gztar", "xztar", "zstdtar"])
def test_archive_is_ingested(sample_copy, sample_tree, tmp_path, archive_format):
    archive_path = shutil.make_archive(tmp_path / "llvm-9.src", archive_format, tmp_path, sample_tree.directory.name)
    assert "Snapshot llvm-9:" in sample_copy.ingest(archive_path).stdout
    assert_sample_is_indexed(sample_copy)
    assert "llvm-9 is up to date" in sample_copy.ingest().stdout


def test_every_root_of_a_target_is_indexed(sample_copy, sample_tree):
    sample_tree.write("lib/Target/AMDGPU/Extra.td", 'include "AMDGPU.td"\ndef Extended : Predicate<"">;')
    sample_tree.write("lib/Target/AMDGPU/Old.td", 'include "Prelude.td"\ndef M0 : Register<"old">;')
    assert "0 diagnostics" in sample_copy.ingest(sample_tree).stdout
    assert_sample_is_indexed(sample_copy)
    occurrences = sample_copy.run_jsonl("refs", "M0")
    paths = [occurrence["path"] for occurrence in occurrences if occurrence["role"] == "definition"]
    assert sorted(Path(path).name for path in paths if path.endswith(".td")) == ["Old.td", "Registers.td"]
    assert sample_copy("record", "Extended").exit_code == 0


def test_equal_names_in_two_targets_are_distinct_symbols(sample_copy, sample_tree):
    sample_tree.copy_target("AMDGPU", "Other")
    sample_copy.ingest(sample_tree)
    assert {occurrence["path"] for occurrence in sample_copy.run_jsonl("refs", MATCH_CLASS, "--target", "AMDGPU")} == {
        MATCHER_PATH
    }
    assert len({occurrence["path"] for occurrence in sample_copy.run_jsonl("refs", MATCH_CLASS)}) == 2
    assert "--target" in sample_copy("validate").stderr
    steps = sample_copy.run_jsonl("origin", MATCH_CLASS, "--target", "other")
    assert {Path(step["path"]).parent.name for step in steps} == {"Other"}


def test_file_that_is_never_included_gets_one_warning_for_its_undefined_names(sample_copy, sample_tree):
    sample_tree.write("lib/Target/AMDGPU/Dead.td", "def Left : Real<a, b>;\ndef Over : Gone;\n?")
    result = sample_copy.ingest(sample_tree)
    assert "Dead.td:1:12: warning: class 'Real' is not defined: nothing in AMDGPU includes this file" in result.stderr
    assert "Dead.td:3:1: error: expected a statement" in result.stderr
    assert "2 diagnostics" in result.stdout
    assert sample_copy.run_jsonl("refs", "Over")[0]["role"] == "definition"


def test_tablegen_files_without_a_target_may_share_a_file_name(index, tree):
    tree.write("include/mlir/Base.td", "class Pass;")
    for name in ("A", "B"):
        tree.write(f"include/mlir/{name}/Passes.td", f'include "mlir/Base.td"\ndef {name} : Pass;')
    index.ingest(tree)
    assert [occurrence["path"] for occurrence in index.run_jsonl("refs", "Pass")] == [
        "include/mlir/A/Passes.td",
        "include/mlir/B/Passes.td",
        "include/mlir/Base.td",
    ]


def test_checked_in_tables_are_linked_to_c_sources(index, tree):
    tree.write("arch/ARM/ARMGenInstrInfo.inc", "enum {\n  ARM_ADDri = 1,\n};\n")
    tree.write("arch/ARM/ARMMapping.c", "int f(void) { return ARM_ADDri; }\n")
    index.ingest(tree)
    assert [occurrence["role"] for occurrence in index.run_jsonl("refs", "ARM_ADDri")] == ["reference", "definition"]


@pytest.mark.parametrize(
    ("file_name", "template"),
    [
        ("CMakeCache.txt", "CMAKE_HOME_DIRECTORY:INTERNAL={}\r\n"),
        ("tablegen_compile_commands.yml", '--- !FileInfo:\n  filepath: "{}/lib/Target/AMDGPU/AMDGPU.td"\n'),
    ],
)
def test_build_directory_matches_a_checkout_by_path_not_by_prefix(sample_copy, sample_tree, file_name, template):
    move_paths(sample_tree, {"lib": "llvm/lib", "include": "llvm/include", "gen": "build"})
    checkout = sample_tree.directory / "llvm"
    sample_tree.write(f"build/{file_name}", template.format(f"{checkout}-old"))
    assert "has no tables" in sample_copy.ingest(checkout).stderr
    sample_tree.write(f"build/{file_name}", template.format(str(checkout).replace("/", "\\")))
    sample_copy.ingest(checkout)
    assert_sample_is_indexed(sample_copy)


def test_target_with_only_tables_is_indexed_with_other_targets(index, tree):
    tree.write("A/A.td", "class Target;\ndef A : Target;")
    tree.write("B/BGenInstrInfo.inc", "enum {\n  B_ADD = 1,\n};\n")
    index.ingest(tree)
    assert index.run_jsonl("snapshots")[0]["targets"] == ["A", "B"]
    assert index("refs", "B_ADD").exit_code == 0


def test_skipped_targets_are_reported(sample_copy, sample_tree):
    sample_tree.write("lib/Target/Unbuilt/Unbuilt.td", "def Unbuilt;")
    sample_tree.write("copy/lib/Target/AMDGPU/AMDGPU.td", "def Copy;")
    error_output = sample_copy.ingest(sample_tree).stderr
    assert "skipped Unbuilt" in error_output
    assert "copy/lib/Target/AMDGPU:1:1: warning: skipped" in error_output
    assert_sample_is_indexed(sample_copy)


def test_file_suffixes_are_case_insensitive(index, sample_tree):
    matcher_path = sample_tree.find("*AsmMatcher.inc")
    matcher_path.rename(matcher_path.with_suffix(".INC"))
    sample_tree.write("Extra.TD", "def InTableGen;")
    sample_tree.write("lib/Target/AMDGPU/More.Td", 'include "Extra.TD"\ndef InTarget;')
    sample_tree.write("X.INC", "int InInclude = 1;")
    sample_tree.write("b.TXT", "path: Page.td\ndef InPage;")
    index.ingest(sample_tree)
    assert_sample_is_indexed(index, MATCHER_PATH.replace(".inc", ".INC"))
    assert [index("refs", name).exit_code for name in ("InTableGen", "InTarget", "InInclude", "InPage")] == [0] * 4
