"""Fields that fail to evaluate, stale tables and corrupt tables are reported, and no response depends on them."""

import shutil
import subprocess

import pytest

MATCHER_GLOB, EMITTER_GLOB = "*AsmMatcher.inc", "*MCCodeEmitter.inc"
VOP2_LINE = "v_add_f32 v0, v1, v2"
SOP1_LINE = "s_mov_b32 s0, m0"


def get_verdicts(index):
    return {row["verdict"] for row in index.run_jsonl("validate")}


def get_errors(result):
    return [line for line in result.stderr.splitlines() if ": error: " in line]


def assert_validation_fails(index, baseline_exit_code=1):
    """Check that `validate` and `findings` fail, even with the snapshot as its own baseline.

    `baseline_exit_code` is 2 for a snapshot that is too incomplete to be a baseline.
    """
    assert index("validate").exit_code == 1
    assert index("validate", "--baseline", "tree").exit_code == baseline_exit_code
    assert index("findings", "--baseline", "tree").exit_code == baseline_exit_code


@pytest.fixture
def index(index, sample):
    """A copy of the sample's index, so that each ingest is incremental."""
    shutil.copytree(sample.directory, index.directory)
    return index


@pytest.mark.parametrize(
    ("file_name", "old_text", "new_text", "line", "options"),
    [
        ("Formats.td", "let Inst{16-9} = src1;", "let Inst{16-9} = !div(1, 0);", VOP2_LINE, ["--no-validate"]),
        ("ScalarInstructions.td", "SOPPFormat<12>", "SOPPFormat<300>", "s_waitcnt 0", []),
    ],
)
def test_evaluation_error_is_reported_at_its_line(index, sample_tree, file_name, old_text, new_text, line, options):
    line_number = sample_tree.find_line(file_name, old_text)
    sample_tree.replace(file_name, old_text, new_text)
    errors = get_errors(index.ingest(sample_tree, *options))
    assert any(f"{file_name}:{line_number}:" in error for error in errors)
    assert "faulty" in get_verdicts(index)
    (finding,) = [finding for finding in index.run_jsonl("findings") if finding["rank"] == "wrong"]
    assert (finding["kind"], finding["line"]) == ("evaluation-error", line_number)
    result = index(*finding["reproduce"].split()[1:3])
    assert (result.exit_code, line.split()[0] in result.stdout.lower()) == (0, True)
    response = index.encode_line(line)
    assert response["status"] == "unsupported"
    assert f"{file_name}:{line_number}:" in response["message"]
    assert_validation_fails(index)


def test_evaluation_error_does_not_affect_other_instructions(index, sample, sample_tree):
    sample_tree.replace("Formats.td", "let Inst{16-9} = src1;", "let Inst{16-9} = !div(1, 0);")
    index.ingest(sample_tree)
    for line in (SOP1_LINE, "v_add_f32_e64 v0, v1, v2"):
        assert index.encode_line(line)["bytes"] == sample.encode_line(line)["bytes"] != ""
    (decoded,) = index.run_jsonl("decode", sample.encode_line(VOP2_LINE)["bytes"], "--cpu", "gfx900")
    assert decoded["status"] == "unsupported"


@pytest.mark.parametrize(
    ("file_name", "old_text", "new_text", "reason"),
    [
        ("Prelude.td", "Implies = implies", "Implies = !shuffle(implies)", "newer than xref"),
        ("AMDGPU.td", 'include "Prelude.td"', 'include "Absent.td"', "Absent.td"),
    ],
)
def test_unread_source_makes_every_row_unchecked(index, sample_tree, file_name, old_text, new_text, reason):
    sample_tree.replace(file_name, old_text, new_text)
    index.ingest(sample_tree)
    assert get_verdicts(index) == {"unchecked"}
    assert [finding["kind"] for finding in index.run_jsonl("findings")] == ["unread-source"]
    response = index.encode_line(VOP2_LINE)
    assert response["status"] == "unsupported"
    assert reason in response["message"]
    assert {decoded["status"] for decoded in index.run_jsonl("decode", "01050002")} == {"unsupported"}
    assert_validation_fails(index, baseline_exit_code=2)


ALIAS_CLASSES = """
class InstAlias<string syntax, dag result> {
  string AsmString = syntax;
  dag ResultInst = result;
  int EmitPriority = 1;
  list<Predicate> Predicates = [];
  bit UseInstAsmMatchConverter = 1;
  string AsmVariantName = "Default";
}
class MnemonicAlias<string from, string to> {
  string FromMnemonic = from;
  string ToMnemonic = to;
  string AsmVariantName = "";
  list<Predicate> Predicates = [];
}
"""


def assert_table_is_stale(index, line, detail):
    findings = [finding for finding in index.run_jsonl("findings") if finding["kind"] == "stale-table"]
    assert any(detail in finding["message"] for finding in findings)
    assert all("llvm-tblgen -gen-" in finding["message"] for finding in findings)
    response = index.encode_line(line)
    assert response["status"] == "unsupported"
    assert "stale" in response["message"]
    assert "--tblgen" in response["message"]
    assert_validation_fails(index)


@pytest.mark.parametrize(
    ("file_name", "old_text", "new_text", "line", "detail"),
    [
        ("Registers.td", "VCC_HI, M0, ", "VCC_HI, ", SOP1_LINE, "SReg_32 has M0"),
        ("AMDGPU.td", '<"FeatureGCN3Encoding">', '<"FeatureVolcanicIslands">', SOP1_LINE, "isGFX8GFX9 tests"),
    ],
)
def test_changed_definition_makes_the_table_stale(index, sample_tree, file_name, old_text, new_text, line, detail):
    sample_tree.replace(file_name, old_text, new_text)
    index.ingest(sample_tree)
    assert_table_is_stale(index, line, detail)


def test_stale_register_class_affects_only_the_rows_that_use_it(index, sample, sample_tree):
    sample_tree.replace("Registers.td", "VCC_HI, M0, ", "VCC_HI, ")
    index.ingest(sample_tree)
    verdicts = {row["opcode"]: row["verdict"] for row in index.run_jsonl("validate")}
    assert (verdicts["S_MOV_B32_vi"], verdicts["S_MOV_B64_vi"]) == ("faulty", "ok")
    (decoded,) = index.run_jsonl("decode", sample.encode_line(SOP1_LINE)["bytes"], "--cpu", "gfx900")
    assert decoded["status"] == "unsupported"


def test_changed_aliases_are_stale_until_regenerated(index, sample_tree, llvm):
    command = ["make", "sample-tables", f"SAMPLE={sample_tree}", f"TBLGEN={llvm(9) / 'build/bin/llvm-tblgen'}"]
    aliases = 'def : InstAlias<"s_pause", (S_NOP 7)>; def : MnemonicAlias<"s_copy", "s_mov_b32">; def GCNInstrInfo'
    sample_tree.replace("Prelude.td", "class InstAlias;\nclass MnemonicAlias;", ALIAS_CLASSES)
    sample_tree.replace("AMDGPU.td", "def GCNInstrInfo", aliases)
    subprocess.run(command, check=True)
    sample_tree.replace("AMDGPU.td", "S_NOP 7", "S_NOP 8")
    sample_tree.replace("AMDGPU.td", '"s_copy", "s_mov_b32"', '"s_copy", "s_not_b32"')
    index.ingest(sample_tree)
    assert_table_is_stale(index, "s_pause", "the immediate 7 where the .td has the immediate 8")
    assert_table_is_stale(index, "s_copy s0, s1", "s_not_b32")
    subprocess.run(command, check=True)
    index.ingest(sample_tree)
    assert "stale-table" not in {finding["kind"] for finding in index.run_jsonl("findings")}
    assert index.encode_line("s_copy s0, s1")["opcode"] == "S_NOT_B32_vi"


@pytest.mark.parametrize(
    ("file_name", "remaining_fraction", "cause", "verdicts"),
    [
        (MATCHER_GLOB, 0, "is empty", set()),
        (MATCHER_GLOB, 0.5, "is truncated", {"unchecked"}),
        (EMITTER_GLOB, 0, "is empty", {"unchecked"}),
    ],
)
def test_truncated_table_fails_validation(index, sample_tree, file_name, remaining_fraction, cause, verdicts):
    path = sample_tree.find(file_name)
    text = path.read_text()
    path.write_text(text[: int(len(text) * remaining_fraction)])
    (error,) = get_errors(index.ingest(sample_tree, "--name", "tree", "--no-validate"))
    assert path.name in error
    assert cause in error
    assert get_verdicts(index) == verdicts
    assert_validation_fails(index, baseline_exit_code=2 if file_name == MATCHER_GLOB else 1)
    assert index("validate", "--baseline", "sample").exit_code == 1
    assert index("findings", "--baseline", "sample").exit_code == 1
    diff_result = index("diff", "sample", "tree")
    assert diff_result.stdout == ""
    if file_name == MATCHER_GLOB:
        assert cause in index.encode_line(VOP2_LINE)["message"]
        assert cause in diff_result.stderr
        assert index("validate", "--snapshot", "sample", "--baseline", "tree").exit_code == 2


def test_pages_load_when_no_processor_can_be_evaluated(index, sample_tree):
    sample_tree.replace("Prelude.td", "Features = features", "Features = !shuffle(features)")
    index.ingest(sample_tree)
    client = index.create_client()
    for page in ("", "instruction/v_add_f32", "symbol/MCK_VSrcF32", "symbol/SReg_32", "rows", "encode"):
        assert client.get(f"/tree/{page}").status_code == 200, page
    assert "newer than xref" in client.get("/tree/findings").text


def test_missing_emitter_table_is_reported_as_a_skipped_check(index, sample_tree):
    sample_tree.find(EMITTER_GLOB).unlink()
    index.ingest(sample_tree)
    result = index("validate")
    assert result.exit_code == 0
    assert "base bits were not compared" in result.stderr


def test_diff_reports_an_evaluation_error_as_unchecked(index, sample_tree):
    sample_tree.replace("ScalarInstructions.td", "SOPPFormat<12>", "SOPPFormat<300>")
    index.ingest(sample_tree, "--name", "new", "--no-validate")
    changes = index.run_jsonl("diff", "sample", "new")
    assert [(change["mnemonic"], change["change"]) for change in changes] == [("s_waitcnt", "unchecked")]
