"""Variations of the cases in tests/validation/test_input_problems.py, without the cost of an ingest for each."""

import pytest

from xref.asm.operands import UnsupportedError
from xref.asm.toolchain import Toolchain
from xref.indexer.importer import SAMPLE_DIRECTORY
from xref.model.isa import Cause
from xref.model.verdicts import Machine
from xref.tablegen.record_keeper import RecordKeeper
from xref.tables.isa import build_isa
from xref.tables.loading import find_table_paths, read_tables
from xref.tables.reporting import has_stale_tables, iter_findings
from xref.targets import load_dialect

SOURCES = {path.name: path.read_text() for path in SAMPLE_DIRECTORY.rglob("*.td")}
TABLES = {path.stem.removeprefix("AMDGPUGen"): path.read_text() for path in SAMPLE_DIRECTORY.rglob("*.inc")}
VOP2 = "v_add_f32 v0, v1, v2"
SOP1 = "s_mov_b32 s0, m0"
DAG_PREDICATE = 'def all_of; def not; def isGFX8GFX9 : Predicate<""> { dag AssemblerCondDag = %s; }'


def expand_sources(sources):
    return RecordKeeper("AMDGPU.td", sources.__getitem__, lambda name: name if name in sources else None)


def read_sample(records, texts_by_suffix=TABLES):
    texts = {f"AMDGPUGen{suffix}.inc": text for suffix, text in texts_by_suffix.items()}
    tables = read_tables("AMDGPU", find_table_paths(texts, "AMDGPUGenAsmMatcher.inc"), texts.get)
    isa = build_isa("AMDGPU", tables, records, load_dialect("AMDGPU").wishes)
    return isa, list(iter_findings(isa))


def read_edited_sample(name, old_text, new_text):
    assert old_text in SOURCES[name]
    return read_sample(expand_sources(SOURCES | {name: SOURCES[name].replace(old_text, new_text, 1)}))


def get_unsupported_reason(isa, line):
    with pytest.raises(UnsupportedError) as raised:
        Toolchain(isa, load_dialect("AMDGPU")).assembler(Machine(cpu="gfx900")).assemble(line)
    return str(raised.value)


@pytest.fixture(scope="module")
def records():
    return expand_sources(SOURCES)


def test_intact_tables_are_not_stale(records):
    isa, findings = read_sample(records)
    assert findings == []
    assert not has_stale_tables(isa)


@pytest.mark.parametrize(
    ("name", "old_text", "new_text", "line"),
    [
        ("Formats.td", "let Inst{16-9} = src1;", "let Inst{16-9} = [1, 2][5];", VOP2),
        ("ScalarInstructions.td", '"s_nop $simm16"', '"s_nop $simm" # !div(16, 0)', "s_nop 0"),
        ("Formats.td", "int Size = 4;", "int Size = !div(4, 0);", SOP1),
        ("Formats.td", "let SOP1 = 1;", "let SOP1 = !div(1, 0);", SOP1),
        ("Formats.td", "[generation.Predicate]", "!if(!div(1, 0), [], [generation.Predicate])", SOP1),
        ("Operands.td", "let IsOptional = 1;", "let IsOptional = !div(1, 0);", VOP2),
        ("Registers.td", '"m0", 124', '"m0", !div(124, 0)', SOP1),
        ("AMDGPU.td", "[FeatureGFX9, Feature", "[!if(!div(1, 0), FeatureGFX9, FeatureGFX9), Feature", SOP1),
        ("AMDGPU.td", '<1, "VOP3">', '<!div(1, 0), "VOP3">', SOP1),
    ],
)
def test_a_failed_field_is_one_finding_at_its_line(name, old_text, new_text, line):
    line_number = SOURCES[name].partition(old_text)[0].count("\n") + 1
    isa, (finding,) = read_edited_sample(name, old_text, new_text)
    assert (finding.kind, finding.span.path, finding.span.line) == ("evaluation-error", name, line_number)
    assert finding.row_lines
    assert f"{name}:{line_number}:" in get_unsupported_reason(isa, line)
    assert not has_stale_tables(isa)


@pytest.mark.parametrize(
    ("name", "old_text", "new_text", "reason"),
    [
        ("Registers.td", "(shl VGPR_32, 1)]", "(ops VGPR_32, 1)]", "newer than xref"),
        ("AMDGPU.td", 'include "Registers.td"', 'include "Absent.td"', "Absent.td"),
        ("AMDGPU.td", "// Features", "defenum Color { Red }", "AMDGPU.td:5"),
    ],
)
def test_unread_source_blocks_encoding(name, old_text, new_text, reason):
    isa, (finding,) = read_edited_sample(name, old_text, new_text)
    assert finding.kind == "unread-source"
    assert reason in get_unsupported_reason(isa, VOP2)


@pytest.mark.parametrize(
    ("name", "old_text", "new_text", "line", "detail"),
    [
        ("Registers.td", "(add SGPR_32, VCC_LO", "(add SGPR_32, VGPR0, VCC_LO", "s_mov_b32 v0, s1", "lacks VGPR0"),
        (
            "AMDGPU.td",
            'def isGFX8GFX9 : Predicate<"FeatureGCN3Encoding">;',
            DAG_PREDICATE % "(all_of FeatureGCN3Encoding, (not FeatureGFX9))",
            SOP1,
            "!FeatureGFX9",
        ),
        ("Formats.td", "Generation<isGFX8GFX9>", "Generation<isWave32>", SOP1, "isWave32"),
        (
            "AMDGPU.td",
            "def GCNInstrInfo",
            'def : MnemonicAlias { string FromMnemonic = "s_copy"; string ToMnemonic = "s_nop"; } def GCNInstrInfo',
            "s_copy 0",
            "s_copy",
        ),
        (
            "Formats.td",
            "let SOPK = 1;",
            'let SOPK = 1; string Constraints = "$sdst = $simm16";',
            "s_movk_i32 s0, 1",
            "conversion",
        ),
        ("Operands.td", "let IsOptional = 1;", "", VOP2, "OptionalMatchClass"),
        (
            "Operands.td",
            "let IsOptional = 1;",
            "let IsOptional = 1; let SuperClasses = [ImmAsmOperand];",
            VOP2,
            "lacks MCK_Imm",
        ),
        ("Operands.td", '"is" # name', '"has" # name', VOP2, "PredicateMethod"),
        ("Operands.td", '"parseOptionalOperand"', '"parseSetting"', VOP2, "ParserMethod"),
        ("Operands.td", '"addRegOrImmOperands"', '"addSourceOperands"', SOP1, "RenderMethod"),
        ("ScalarInstructions.td", '"s_endpgm"', '"s_stop"', "s_stop", "s_stop"),
    ],
)
def test_a_changed_definition_is_stale(name, old_text, new_text, line, detail):
    isa, findings = read_edited_sample(name, old_text, new_text)
    assert {finding.kind for finding in findings} == {"stale-table"}
    assert any(detail in finding.message for finding in findings)
    assert "--tblgen" in get_unsupported_reason(isa, line)
    assert has_stale_tables(isa)


@pytest.mark.parametrize(
    ("name", "edit", "cause"),
    [
        ("MCCodeEmitter", lambda text: text.replace("UINT64_C(", "Bits("), "InstBits"),
        ("AsmMatcher", lambda text: text.replace(", AMDGPU::", ", 0, AMDGPU::"), "MatchEntry"),
        ("AsmMatcher", lambda text: text.replace(", AMDGPU::S_NOP", ", 0, AMDGPU::S_NOP"), "MatchEntry"),
        (
            "AsmMatcher",
            lambda text: text.replace("ComputeAvailableFeatures", "getFeatures"),
            "ComputeAvailableFeatures",
        ),
        ("AsmMatcher", lambda text: text.replace("isSubclass", "isSubset"), "isSubclass"),
        ("AsmMatcher", lambda text: text.replace("FB[AMDGPU::FeatureGCN3Encoding]", "hasGCN3(FB)"), "condition"),
    ],
)
def test_an_unknown_layout_is_one_finding(records, name, edit, cause):
    _, (finding,) = read_sample(records, TABLES | {name: edit(TABLES[name])})
    assert finding.kind == "damaged-table"
    assert cause in finding.message


@pytest.mark.parametrize("name", sorted(TABLES))
def test_truncation_is_detected_at_any_offset(records, name):
    text = TABLES[name]
    for offset in range(0, len(text) - 100, len(text) // 10):
        for end in (offset, text.rfind("\n", 0, offset) + 1):
            isa, _ = read_sample(records, TABLES | {name: text[:end]})
            assert [problem.cause for problem in isa.problems] == [Cause.DAMAGED_TABLE], end
            assert has_stale_tables(isa)
