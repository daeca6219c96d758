"""Compare the TableGen front end with llvm-tblgen."""

import subprocess

import pytest

from tests.llvm.test_oracles import parse_records
from tests.tablegen.cases import INVALID_SOURCES, PRELUDE, VALID_SOURCES

LLVM_23_SOURCE = """
class Feature<string name> { string Name = name; }
def z : Feature<"a10">; def y : Feature<"B">; def x : Feature<"a9">;
class Base<int n> {
  list<Feature> ByName = !sort(f, [x, y, z], f.Name);
  list<int> Stable = !sort(v, [5, 2, 3, 4], !and(v, 1));
  string Chosen = !switch(n, 1: "one", 2: "two", 2: "again", "many");
  list<int> Items = [n];
  string Text;
  dag Operands = (op 1:$a);
}
multiclass Inner<int n> { let append Items = [10] in def _i : Base<n> { let prepend Text = "t"; } }
multiclass Outer { foreach n = 1...3 in let prepend Items = [0] in defm _ # n : Inner<n>; }
let append Items = [20], append Text = "u", prepend Operands = (op 0) in defm r : Outer;
"""


def run_tblgen(release_directory, *arguments):
    return subprocess.run([release_directory / "build/bin/llvm-tblgen", *arguments], capture_output=True, text=True)


def test_llvm_23_syntax_matches_llvm_tblgen(xref, llvm, tree):
    path = tree.write("a.td", PRELUDE + LLVM_23_SOURCE)
    expected = parse_records(run_tblgen(llvm(23), path).stdout)
    assert "r_2_i" in expected
    assert parse_records(xref("records", path).stdout) == expected


def test_systemz_records_match_llvm_tblgen(xref, llvm):
    source_directory = llvm(23) / "src/llvm"
    target_directory = source_directory / "lib/Target/SystemZ"
    arguments = [target_directory / "SystemZ.td", f"-I{source_directory}/include", f"-I{target_directory}"]
    expected, result = parse_records(run_tblgen(llvm(23), *arguments).stdout), xref("records", *arguments)
    assert (result.exit_code, result.stderr) == (0, "")
    actual = parse_records(result.stdout)
    assert actual.keys() == expected.keys()
    assert [name for name in expected if actual[name] != expected[name]] == []


@pytest.mark.parametrize("text", [*INVALID_SOURCES, *VALID_SOURCES])
def test_llvm_tblgen_confirms_the_expected_verdict(llvm, tree, text):
    result = run_tblgen(llvm(23), tree.write("a.td", PRELUDE + text))
    assert (result.returncode == 0) == (text in VALID_SOURCES), result.stderr
