"""`xref refs` on TableGen, C++ and generated tables."""

import os

import pytest

from tests.constants import MATCH_CLASS, MATCHER_PATH


def get_positions(occurrences):
    return [(occurrence["line"], occurrence["column"], occurrence["role"]) for occurrence in occurrences]


def test_refs_lists_every_occurrence_outside_strings(sample, sample_tree):
    text = sample_tree.find("*AsmMatcher.inc").read_text()
    occurrences = sample.run_jsonl("refs", MATCH_CLASS)
    assert len(occurrences) == text.count(MATCH_CLASS) - text.count(f'"{MATCH_CLASS}"')
    assert [occurrence["role"] for occurrence in occurrences].count("definition") == 1
    assert all(occurrence["text"][occurrence["column"] - 1 :].startswith(MATCH_CLASS) for occurrence in occurrences)
    assert {occurrence["path"] for occurrence in occurrences} == {MATCHER_PATH}


@pytest.mark.parametrize("name", ["MCK_VReg_1024", "AMFBS_isGFX6GFX7", "AMDGPU::V_ADD_F64_vi"])
def test_generated_name_has_a_definition_and_references(sample, name):
    assert {occurrence["role"] for occurrence in sample.run_jsonl("refs", name)} == {"definition", "reference"}


def test_unknown_name_fails_with_a_suggestion(sample):
    result = sample("refs", "MCK_RegOrImmWithFP64InputMds")
    assert result.exit_code == 1
    assert f"did you mean {MATCH_CLASS}" in result.stderr


@pytest.mark.parametrize("command", ["refs", "origin", "record"])
def test_non_utf8_name_is_not_found(sample, command):
    assert sample(command, os.fsdecode(b"a\xff")).exit_code == 1


def test_names_resolve_by_scope(index, tree):
    lines = [
        "class A { int x = 1; }",
        "class B<int x> { int y = x; }",
        "def a : A { let x = 2; }",
        "def b { int z = a.x; list<int> l = !foreach(x, [1], x); }",
        "let x = 3 in def c : A;",
    ]
    index.ingest(tree.write("a.td", "\n".join(lines)))
    references = [(3, 17, "reference"), (4, 19, "reference"), (5, 5, "reference")]
    assert get_positions(index.run_jsonl("refs", "A::x")) == [(1, 15, "definition"), *references]
    assert get_positions(index.run_jsonl("refs", "B::x")) == [(2, 13, "definition"), (2, 26, "reference")]


def test_cast_references_each_record_that_it_resolves_to(index, tree):
    text = 'class C; def a1 : C; def a2 : C;\nforeach n = 1-2 in def b # n { C c = !cast<C>("a" # n); }'
    index.ingest(tree.write("a.td", text))
    for name in ("a1", "a2"):
        assert (2, 38, "reference") in get_positions(index.run_jsonl("refs", name))


def test_inactive_preprocessor_branch_is_indexed(index, tree):
    index.ingest(tree.write("a.td", "class C;\n#ifdef NEVER\ndef a : C;\n#endif\n"))
    assert (3, 9, "reference") in get_positions(index.run_jsonl("refs", "C"))


def test_cpp_has_definitions_declarations_and_references(sample):
    occurrences = sample.run_jsonl("refs", "isReg")
    assert [occurrence["role"] for occurrence in occurrences if occurrence["path"].endswith(".h")] == [
        "declaration",
        "definition",
    ]
    assert "reference" in {occurrence["role"] for occurrence in occurrences if occurrence["path"].endswith(".inc")}


def test_cpp_references_include_macro_bodies_and_qualifiers(sample_copy, sample_tree):
    lines = [
        "struct Box { static int get(); };",
        "int Box::get() { return Box::get(); }",
        "#define ONE(x) Box::get() + \\",
        '  sizeof(Box) /* Box */ + f("Box") + sizeof(Box) // Box',
        "#define OWN(Box) Box + 1",
        "#define TWO /* Böx */ Box",
        "int f(int Box) { return Box + ns::Box + a->Box; }",
    ]
    sample_tree.write("lib/Target/AMDGPU/a.h", "\n".join(lines) + "\n")
    sample_copy.ingest(sample_tree.directory)
    positions = [(occurrence["line"], occurrence["column"]) for occurrence in sample_copy.run_jsonl("refs", "Box")]
    assert positions == [(1, 8), (2, 5), (2, 25), (3, 16), (4, 10), (4, 45), (6, 23), (7, 35), (7, 44)]


@pytest.mark.parametrize("path", ["lib/Target/AMDGPU/a.h", "gen/lib/Target/AMDGPU/AMDGPUGenExtra.inc"])
def test_unterminated_comment_or_string_has_no_references(sample_copy, sample_tree, path):
    sample_tree.write(path, 'enum { FIRST };\nf("FIRST\n, FIRST); /* FIRST\nFIRST')
    sample_copy.ingest(sample_tree.directory)
    assert [occurrence["line"] for occurrence in sample_copy.run_jsonl("refs", "FIRST")] == [1, 3]


def test_generated_table_defines_functions_and_constants_but_not_locals(sample_copy, sample_tree):
    lines = [
        "namespace Units {",
        "  const unsigned Slot = 1;",
        "}",
        "constexpr Bank Wide(/* id */ 3, Slot);",
        "bool fuses(",
        "    const Inst &first) {",
        "  const unsigned local = 2;",
        "}",
        "bool Selector::unnamed(unsigned) const {}",
        "enum { Last, MARK(Last) };",
    ]
    sample_tree.write("gen/lib/Target/AMDGPU/AMDGPUGenExtra.inc", "\n".join(lines) + "\n")
    sample_copy.ingest(sample_tree.directory)
    roles = [
        sample_copy.run_jsonl("refs", name)[0]["role"] for name in ("Slot", "Wide", "fuses", "unnamed", "local", "MARK")
    ]
    assert roles == [*["definition"] * 4, "reference", "reference"]


def test_refs_output_contains_no_terminal_escape_sequences(index, tree):
    index.ingest(tree.write("a.td", "def a; // \x1b[2J"))
    output = index("refs", "a").stdout
    assert "def a;" in output
    assert "\x1b" not in output


def test_anonymous_enum_defines_only_its_enumerators(sample_copy, sample_tree):
    sample_tree.write("lib/Target/AMDGPU/a.h", "enum : unsigned { FIRST = 1 };")
    sample_copy.ingest(sample_tree.directory)
    assert [occurrence["role"] for occurrence in sample_copy.run_jsonl("refs", "FIRST")] == ["definition"]
    assert sample_copy("refs", "").exit_code == 1


def test_name_is_an_argument_of_the_enclosing_class_or_multiclass(index, tree):
    lines = ["class C { string s = NAME; }", "multiclass M { def a { string s = NAME; } }", "defm x : M;"]
    index.ingest(tree.write("a.td", "\n".join(lines)))
    assert get_positions(index.run_jsonl("refs", "C::NAME")) == [(1, 1, "definition"), (1, 22, "reference")]
    assert get_positions(index.run_jsonl("refs", "M::NAME")) == [(2, 1, "definition"), (2, 35, "reference")]
