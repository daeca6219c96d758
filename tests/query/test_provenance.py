"""`xref origin` and `xref record`: the source lines behind a name, a field or a bit."""

import pytest


def format_origin(index, name):
    return "\n".join(f"{step['path'].split('/')[-1]} {step['what']}" for step in index.run_jsonl("origin", name))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("MCK_RegOrImmWithFP64InputMods", "Operands.td def FP64InputModsMatchClass"),
        ("MCK_RegOrImmWithFP64InputMods", 'Operands.td FP64InputModsMatchClass.Name = "RegOrImmWithFP64InputMods"'),
        ("MCK_RegOrImmWithFP64InputMods", "AMDGPUOperand.h PredicateMethod"),
        ("MCK_S16Imm", 'MatchClass<"S16Imm"> makes an anonymous record'),
        ("MCK_VReg_1024", "Registers.td def VReg_1024"),
        ("AMFBS_isGFX10Plus_isWave32", "AMDGPU.td def isWave32"),
        ("Feature_isGFX6GFX7Bit", "AMDGPU.td def isGFX6GFX7"),
        ("FeatureWavefrontSize32", "foreach lanes = 32"),
        ("VGPR0_VGPR1", "Registers.td def VGPRPairs"),
        ("VGPR_32RegClassID", "Registers.td def VGPR_32"),
        (
            "Convert__Reg1_0__SSrcB321_1",
            "MCInst operand 1: parsed operand 2 (MCK_SSrcB32), added by addRegOrImmOperands",
        ),
        ("V_ADD_F64_vi", 'multiclass Long<mnemonic = "v_add_f64", profile = F64_F64_F64, op = 356, op_vi = 640>'),
        ("V_ADD_F64_vi", "casts to V_ADD_F64"),
        ("s_nop", "ScalarInstructions.td def S_NOP"),
    ],
)
def test_origin_includes_the_expected_step(sample, name, expected):
    assert expected in format_origin(sample, name)


def test_record_lists_the_assignments_and_sources_of_a_field(index, tree):
    lines = [
        "class A<int n> { int x = 0;",
        "  let x = n; }",
        "def source : A<",
        "  7>;",
        "multiclass M { def _a : A<1> { let x = 2; } }",
        "let x = source.x in",
        "defm m : M;",
    ]
    index.ingest(tree.write("a.td", "\n".join(lines)))
    (field,) = index.run_jsonl("record", "m_a", "--field", "x")
    assert field["value"] == "7"
    assert [(assignment["line"], assignment["wins"]) for assignment in field["assignments"]] == [
        (1, False),
        (2, False),
        (5, False),
        (6, True),
    ]
    assert [source["line"] for source in field["sources"]] == [2, 4]


def test_record_maps_a_bit_to_its_assignment(sample):
    (field,) = sample.run_jsonl("record", "V_ADD_F64_vi", "--field", "Inst")
    (assignment,) = (assignment for assignment in field["assignments"] if 61 in assignment["bits"])
    assert assignment["text"].startswith("let Inst{61}")
    assert field["bits"][61] == "src0_modifiers{0}"


def test_unknown_record_fails_and_unknown_field_gets_a_suggestion(sample):
    assert sample("record", "V_ADD_F65").exit_code == 1
    assert "did you mean Size" in sample("record", "S_NOP", "--field", "Sise").stderr


@pytest.mark.parametrize(("name", "line"), [("ScalarRegBankID", 2), ("GICP_offset", 4)])
def test_origin_traces_globalisel_names_to_their_records(sample_copy, sample_tree, name, line):
    records = 'class RegisterBank { string Name = "Scalar"; }\ndef Bank : RegisterBank;\n'
    records += "class GIComplexOperandMatcher;\ndef offset : GIComplexOperandMatcher;\n"
    sample_tree.write("lib/Target/AMDGPU/Banks.td", records)
    sample_tree.replace("AMDGPU.td", 'include "Formats.td"', 'include "Banks.td"\ninclude "Formats.td"')
    sample_tree.write("gen/lib/Target/AMDGPU/AMDGPUGenExtra.inc", "enum { ScalarRegBankID, GICP_offset };\n")
    sample_copy.ingest(sample_tree)
    last_step = sample_copy.run_jsonl("origin", name)[-1]
    assert (last_step["path"], last_step["line"]) == ("lib/Target/AMDGPU/Banks.td", line)
