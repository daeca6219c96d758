"""`xref validate` and `xref findings` on the sample and on copies with injected faults."""

import random
import re
import shlex
import subprocess

import pytest

ROW_PATTERN = re.compile(r"(  \{ \d+ /\* \w+ \*/, AMDGPU::)(\w+)(, \w+, )(\w+)(, \{ )(.*?)( ?\}, \},)")


def get_finding_kinds(index):
    return {finding["kind"] for finding in index.run_jsonl("findings")}


def test_every_row_of_the_sample_is_ok(sample):
    result = sample("validate", "--jsonl")
    assert result.exit_code == 0
    assert {row["verdict"] for row in result.objects} == {"ok"}
    assert len({row["mnemonic"] for row in result.objects}) >= 60
    assert sample.run_jsonl("findings") == []


@pytest.mark.parametrize("release", [9, 22])
def test_llvm_mc_agrees_with_the_sample(sample, llvm, release):
    assert sample.run_jsonl("findings", "--llvm-mc", llvm(release) / "build/bin/llvm-mc") == []


def test_different_bytes_from_the_assembler_are_a_reference_mismatch(sample, tree):
    assembler_path = tree.write_script("mc", "sed 's/^[sv]_.*/; encoding: [0x00]/'")
    assert sample("validate", "--llvm-mc", assembler_path).exit_code == 1
    assert {finding["kind"] for finding in sample.run_jsonl("findings", "--llvm-mc", assembler_path)} == {
        "reference-mismatch"
    }


def mutate_row(row_groups, all_row_groups, rng):
    """Return the row with the `ROW_PATTERN` groups `row_groups`, with its opcode, features or classes changed."""
    prefix, opcode, converter, features, open_brace, class_list, suffix = row_groups
    classes = class_list.split(", ")
    source_groups = rng.choice(all_row_groups)
    match rng.choice(["opcode", "class", "order", "features"]):
        case "opcode":
            opcode = source_groups[1]
        case "class":
            classes[rng.randrange(len(classes))] = rng.choice(source_groups[5].split(", "))
        case "order":
            rng.shuffle(classes)
        case "features":
            features = source_groups[3]
    return "".join((prefix, opcode, converter, features, open_brace, ", ".join(classes), suffix))


@pytest.mark.parametrize("seed", range(3))
def test_mutated_rows_are_faulty(sample_copy, sample_tree, seed):
    path, rng = sample_tree.find("*AsmMatcher.inc"), random.Random(seed)
    lines = path.read_text().split("\n")
    row_groups = {
        line_index: match.groups()
        for line_index, line in enumerate(lines)
        if (match := ROW_PATTERN.fullmatch(line)) and match[6]
    }
    for line_index in rng.sample(sorted(row_groups), 120):
        lines[line_index] = mutate_row(row_groups[line_index], list(row_groups.values()), rng)
    changed_lines = {
        line_index + 1 for line_index in row_groups if lines[line_index] != "".join(row_groups[line_index])
    }
    path.write_text("\n".join(lines))
    sample_copy.ingest(sample_tree)
    result = sample_copy("validate", "--jsonl")
    assert result.exit_code == 1
    assert len(changed_lines) > 80
    assert {row["line"] for row in result.objects if row["verdict"] == "faulty"} >= changed_lines
    assert "stale-table" in get_finding_kinds(sample_copy)


OVERRIDDEN_LET_SOURCE = """multiclass M { let Predicates = [isWave32] in defm "" : Comparisons<"eq", 0>; }
let Predicates = [isWave64] in defm S_CMP_EQ : M;"""
TABLEGEN_FAULTS = [
    ("Formats.td", "let Inst{16-9} = src1;", "let Inst{16-9} = 0;", "unencoded-operand"),
    ("Formats.td", "let Inst{15-8} = src1;", "let Inst{15-8} = src0;", "unencoded-operand"),
    ("Formats.td", "let Inst{24-17} = vdst;", "let Inst{23-17} = vdst{6-0}; let Inst{24} = 0;", "round-trip"),
    ("Formats.td", "src1_modifiers{0}, 0)", "0, 0)", "unencoded-operand"),
    ("ScalarInstructions.td", '"s_sub_u32", 32, 0x01', '"s_sub_u32", 32, 0x00', "encoding-collision"),
    ("ScalarInstructions.td", "SOPPFormat<10>", "SOPPFormat<1>", "encoding-collision"),
    ("Formats.td", "let Inst{31-28} = 0b1011;", "let Inst{30-28} = 0b011;", "unassigned-bits"),
    ("ScalarInstructions.td", 'defm S_CMP_EQ : Comparisons<"eq", 0>;', OVERRIDDEN_LET_SOURCE, "overridden-let"),
    ("ScalarInstructions.td", '"s_sub_u32", 32', '"s_add_u32", 32', "shadowed-row"),
]


@pytest.mark.parametrize(("file_name", "old_text", "new_text", "kind"), TABLEGEN_FAULTS)
def test_tablegen_fault_is_reported_with_regenerated_tables(
    sample_copy, sample_tree, llvm, file_name, old_text, new_text, kind
):
    sample_tree.replace(file_name, old_text, new_text)
    tblgen_path = llvm(9) / "build/bin/llvm-tblgen"
    subprocess.run(["make", "sample-tables", f"SAMPLE={sample_tree}", f"TBLGEN={tblgen_path}"], check=True)
    sample_copy.ingest(sample_tree)
    assert kind in get_finding_kinds(sample_copy)
    assert "stale-table" not in get_finding_kinds(sample_copy)


@pytest.mark.parametrize(
    ("file_name", "old_text", "new_text"),
    [
        ("ScalarInstructions.td", '"s_sub_u32", 32, 0x01', '"s_sub_u32", 32, 0x04'),
        ("ScalarInstructions.td", '"s_sub_u32"', '"s_minus_u32"'),
        (
            "ScalarInstructions.td",
            "let simm16 = 0 in",
            'def S_SLEEP : Everywhere<"s_sleep", (outs), (ins)>; let simm16 = 0 in',
        ),
        ("*AsmMatcher.inc", "/* 1 */, MCK_RegOrImmWithFP64InputMods", "/* 1 */, MCK_RegOrImmWithFP32InputMods"),
    ],
)
def test_table_that_disagrees_with_the_td_is_stale(sample_copy, sample_tree, file_name, old_text, new_text):
    sample_tree.replace(file_name, old_text, new_text)
    sample_copy.ingest(sample_tree)
    assert "stale-table" in get_finding_kinds(sample_copy)


def test_baseline_fails_only_on_new_findings(sample_copy, sample_tree, xref):
    sample_tree.replace("Formats.td", "let Inst{16-9} = src1;", "let Inst{16-9} = 0;")
    sample_copy.ingest(sample_tree, "--name", "old")
    sample_copy.ingest(sample_tree, "--name", "same", "--no-validate")
    assert (sample_copy("validate").exit_code, sample_copy("validate", "--baseline", "old").exit_code) == (1, 0)
    sample_tree.replace("Formats.td", "let Inst{15-8} = src1;", "let Inst{15-8} = 0;")
    sample_copy.ingest(sample_tree, "--name", "new")
    assert sample_copy("validate", "--baseline", "old").exit_code == 1
    (finding,) = sample_copy.run_jsonl("findings", "--baseline", "old")
    assert xref(*shlex.split(finding["reproduce"])[1:]).exit_code == 0


@pytest.mark.parametrize("options", [[], ["--no-validate"]])
@pytest.mark.parametrize(
    "field",
    ['int x = "str"', "bits<2> b = 7", "int x = [1][2]", 'Predicate p = !cast<Predicate>("no")', "int x = !shl(1, 64)"],
)
def test_error_in_an_unused_field_fails_validation(sample_copy, sample_tree, field, options):
    line = sample_tree.find_line("Formats.td", "class Word")
    sample_tree.replace("Formats.td", "class Word", f"def Unused {{ {field}; }} class Word")
    ingest_result = sample_copy.ingest(sample_tree, *options)
    if not options:
        assert f"Formats.td:{line}:" in ingest_result.stderr
    result = sample_copy("validate", "--baseline", "tree")
    assert (result.exit_code, f"error: lib/Target/AMDGPU/Formats.td:{line}: " in result.stderr) == (1, True)


def test_failing_expression_has_one_diagnostic_however_many_records_evaluate_it(index, sample_tree):
    sample_tree.replace("ScalarInstructions.td", '"s_sub_u32", 32, 0x01', '"s_sub_u32", 32, 0x1001')
    assert index.ingest(sample_tree).stderr.count("found 4097") == 1
