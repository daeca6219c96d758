"""Questions that engineers ask of real releases, with answers worked out from LLVM's own files and tools."""

from collections import Counter

import pytest

from tests.constants import MATCH_CLASS


def format_locations(steps):
    return [f"{step['path'].split('/')[-1]}:{step['line']}" for step in steps]


@pytest.mark.parametrize(
    ("name", "reference_count"),
    [
        ("MCK_VReg_1024", 226),
        ("Convert__Reg1_0__VSrcB321_2__Reg1_3", 108),
        ("AMFBS_isGFX6GFX7", 3465),
        (MATCH_CLASS, 565),
    ],
)
def test_refs_counts_match_the_generated_table(llvm_snapshot, name, reference_count):
    assert Counter(occurrence["role"] for occurrence in llvm_snapshot(9).run_jsonl("refs", name)) == {
        "definition": 1,
        "reference": reference_count,
    }


@pytest.mark.parametrize(
    ("release", "name", "expected"),
    [
        (9, MATCH_CLASS, ["SIInstrInfo.td:1006", "SIInstrInfo.td:999", "AMDGPUAsmParser.cpp:268"]),
        (22, MATCH_CLASS, ["SIInstrInfo.td:1407", "SIInstrInfo.td:1384", "AMDGPUAsmParser.cpp:291"]),
        (9, "V_ADD_F64_vi", [f"VOP3Instructions.td:{line}" for line in (1094, 943, 944, 299)]),
        (22, "V_ADD_F64_vi", [f"VOP3Instructions.td:{line}" for line in (2843, 2639, 2640, 205)]),
    ],
)
def test_origin_lists_the_expected_lines_in_order(llvm_snapshot, release, name, expected):
    locations = dict.fromkeys(format_locations(llvm_snapshot(release).run_jsonl("origin", name)))
    assert [location for location in locations if location in expected] == expected


def test_record_reports_the_let_that_sets_a_predicate(llvm_snapshot):
    (field,) = llvm_snapshot(22).run_jsonl("record", "V_ADD_F64_vi", "--field", "SubtargetPredicate")
    assert format_locations(assignment for assignment in field["assignments"] if assignment["wins"]) == [
        "VOPInstructions.td:186"
    ]
    assert format_locations(field["sources"]) == ["VOP3Instructions.td:204"]


def test_record_reports_the_bit_that_negates_src0(llvm_snapshot):
    (field,) = llvm_snapshot(22).run_jsonl("record", "V_ADD_F64_vi", "--field", "Inst")
    assert field["bits"].index("src0_modifiers{0}") == 61
    assert format_locations(assignment for assignment in field["assignments"] if 61 in assignment["bits"]) == [
        "VOPInstructions.td:249"
    ]


def test_encode_handles_source_modifiers(llvm_snapshot):
    (response,) = llvm_snapshot(9).run_jsonl("encode", "v_add_f64 v[0:1], -v[2:3], |v[4:5]| clamp", "--cpu", "gfx900")
    assert response["bytes"] == "008280d202090220"


@pytest.mark.parametrize(
    ("cpu", "line", "reasons"),
    [
        (
            "gfx1010",
            "v_mad_u64_u32 v[2:3], s[10:11], s1, v42, v[8:9]",
            ["operand 2", "MCK_BoolReg", "32 bits in wave32", "v[2:3], s10, s1", "gfx1010 +wavefrontsize64"],
        ),
        ("gfx1030", "v_mov_b32 v0, v1 row_bcast:15", ["GFX8 and GFX9 only", "gfx900"]),
        ("gfx90a", "v_add_f64 v[1:2], v[2:3], v[4:5]", ["even-aligned", "hardware mode"]),
    ],
)
def test_explain_gives_the_reasons_for_a_rejection(llvm_snapshot, cpu, line, reasons):
    result = llvm_snapshot(22)("encode", line, "--cpu", cpu, "--explain")
    assert result.exit_code == 1
    assert [reason for reason in reasons if reason not in result.stdout] == []


def test_instruction_encodes_only_on_cpus_that_have_it(llvm_snapshot):
    cpus = ("gfx1010", "gfx1011", "gfx1012", "gfx1013", "gfx1250")
    exit_codes = [llvm_snapshot(22)("encode", "v_dot2_f32_f16 v0, v1, v2, v3", "--cpu", cpu).exit_code for cpu in cpus]
    assert exit_codes == [1, 0, 0, 1, 1]


def test_decode_depends_on_the_cpu(llvm_snapshot):
    texts = {response["cpu"]: response["text"] for response in llvm_snapshot(22).run_jsonl("decode", "01050a06")}
    assert texts["gfx803"] == "v_subrev_f32_e32 v5, v1, v2"
    assert texts["gfx1010"] == texts["gfx600"] == "v_add_f32_e32 v5, v1, v2"


def test_diff_counts_added_and_removed_mnemonics(llvm_snapshot, xref):
    llvm_snapshot(19)
    directory = llvm_snapshot(22).directory
    changes = xref("diff", "amdgpu-19", "amdgpu-22", "--index", directory, "--jsonl").objects
    removed_mnemonics = [change["mnemonic"] for change in changes if change["change"] == "removed"]
    assert sum(change["change"] == "added" for change in changes) == 331
    assert [mnemonic[:16] for mnemonic in removed_mnemonics] == ["buffer_load_lds_"] * 6 + ["s_singleuse_vdst"]


def test_findings_report_an_unassigned_riscv_bit(llvm_snapshot):
    snapshot = llvm_snapshot(22, "RISCV")
    (finding,) = (finding for finding in snapshot.run_jsonl("findings") if finding["kind"] == "unassigned-bits")
    assert (finding["subject"], format_locations([finding])) == ("RVPPairShift_rr", ["RISCVInstrInfoP.td:340"])
    for hex_bytes in ("1b65e608", "1b65e688"):
        (decoded,) = snapshot.run_jsonl("decode", hex_bytes, "--triple", "riscv32", "--mattr", "+experimental-p")
        assert decoded["text"] == "psll.dhs a0, a2, a4"


def test_findings_report_an_overridden_let(llvm_snapshot):
    findings = [
        finding
        for finding in llvm_snapshot(19).run_jsonl("findings")
        if "V_MFMA_F32_32X32X1F32_mac_vgprcd_e64" in finding["message"]
    ]
    assert [(finding["kind"], finding["line"]) for finding in findings] == [("overridden-let", 708)]
    assert "VOP3PInstructions.td:668" in findings[0]["message"]


def test_findings_report_where_llvm_mc_9_disagrees_with_its_tables(llvm_snapshot, llvm):
    findings = llvm_snapshot(9).run_jsonl("findings", "--llvm-mc", llvm(9) / "build/bin/llvm-mc")
    messages = [finding["message"] for finding in findings if finding["kind"] == "reference-mismatch"]
    assert sum(message.startswith("MCK_VReg_160:") for message in messages) == 1
    assert any("v_cndmask_b32_sdwa" in message for message in messages)
