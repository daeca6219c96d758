"""Each table reader, on the toy target's tables in the old and the new layout."""

import pytest

from tests.tables.toy import NEW_TABLES, OLD_TABLES, edit_table, read_toy_tables, remove_tables
from xref.model.match_table import ClassKind, ConversionStep
from xref.model.problems import Cause
from xref.tables.loading import find_table_paths
from xref.tables.readers import code_emitter, register_info, subtarget_info


@pytest.fixture(params=[OLD_TABLES, NEW_TABLES], ids=["old", "new"])
def texts(request):
    return request.param


def test_intact_tables_have_no_damage(texts):
    tables = read_toy_tables(texts).by_suffix.values()
    assert {(table.damage, table.wrapper_damage) for table in tables} == {(None, None)}


def test_rows(texts):
    load, square = read_toy_tables(texts).matcher.match_table.rows
    assert load[1:7] == (0, "load", "LOAD", "Convert__Reg1_0__Imm1_1", "AMFBS_None", ("MCK_GPR", "MCK_Imm"))
    assert (square.mnemonic, square.flaw) == ("square", "")
    assert "Toy::SQUARE" in texts["AsmMatcher"].split("\n")[square.line - 1]


def test_a_wrong_mnemonic_offset_is_an_inconsistency(texts):
    tables = read_toy_tables(edit_table(texts, "AsmMatcher", "5 /* square", "500 /* square"))
    assert tables.matcher.match_table.rows[1].flaw == "offset 500 of MnemonicTable does not hold 'square'"


def test_match_classes(texts):
    matcher = read_toy_tables(texts).matcher
    classes = matcher.match_table.classes
    assert classes["MCK__EXCLAIM_"][1:4] == (ClassKind.TOKEN, ("!",), {"MCK__EXCLAIM_"})
    assert classes["MCK_Low"][1:4] == (ClassKind.REGISTER, ("Low",), {"MCK_Low", "MCK_GPR"})
    assert classes["MCK_GPR"].supers == {"MCK_GPR"}
    assert classes["MCK_Imm"][1:3] == (ClassKind.USER, ("ImmClass",))
    assert matcher.class_by_register == {"R0": "MCK_Low", "R1": "MCK_GPR", "R2": "MCK_GPR"}


def test_classes_by_hardware_mode():
    pointer = read_toy_tables(NEW_TABLES).matcher.match_table.classes["MCK_RegByHwMode_Pointer"]
    assert (pointer.kind, pointer.labels, pointer.by_mode) == (ClassKind.BY_MODE, ("Pointer",), ("MCK_Low", "MCK_GPR"))


def test_conversions(texts):
    register_step = ConversionStep("CVT_Reg", "operand", 0, "addRegOperands")
    assert read_toy_tables(texts).matcher.match_table.conversions == {
        "Convert__Reg1_0__Imm1_1": (register_step, ConversionStep("CVT_Imm", "operand", 1, "addImmOperands")),
        "Convert__Reg1_0__Tie0_1_1": (register_step, ConversionStep("CVT_Tied", "tied", 0, "", (0, 0))),
    }


def test_features_and_mnemonic_aliases(texts):
    match_table = read_toy_tables(texts).matcher.match_table
    assert match_table.feature_sets == {"AMFBS_None": (), "AMFBS_HasMul": ("HasMul",)}
    assert match_table.predicates == {"HasMul": "FeatureMul"}
    assert match_table.aliases == {(None, "sq"): [(("HasMul",), "square")]}


def test_operand_methods(texts):
    matcher = read_toy_tables(texts).matcher
    assert matcher.predicate_methods == {"MCK_Imm": "isImm"}
    assert matcher.parser_methods == {"MCK_Imm": "parseImm"}
    assert matcher.operand_parser_masks == {("load", "MCK_Imm", frozenset()): 2}


@pytest.mark.parametrize(
    ("texts", "path"), [(OLD_TABLES, "ToyGenRegisterInfo.inc"), (NEW_TABLES, "ToyGenRegisterInfoEnums.inc")]
)
def test_register_enumeration(texts, path):
    table = read_toy_tables(texts).get_table(register_info.READER)
    assert (table.path, table.data) == (path, ("", "R0", "R1", "R2"))


@pytest.mark.parametrize(("texts", "condition"), [(OLD_TABLES, ("all", "+wide")), (NEW_TABLES, "FeatureWide")])
def test_hardware_mode_conditions(texts, condition):
    assert read_toy_tables(texts).get_table(subtarget_info.READER).data == (condition,)


def test_base_bits_of_several_words():
    texts = edit_table(NEW_TABLES, "MCCodeEmitter", "UINT64_C(128),", "UINT64_C(128), UINT64_C(3),")
    assert read_toy_tables(texts).get_table(code_emitter.READER).data == {"LOAD": 64, "SQUARE": 3 << 64 | 128}


@pytest.mark.parametrize(
    ("suffix", "old_text", "new_text", "error"),
    [
        ("AsmMatcher", "enum MatchClassKind", "enum Kind", "`enum MatchClassKind` is missing"),
        ("AsmMatcher", "Toy::SQUARE,", "7, Toy::SQUARE,", "is not a valid MatchEntry"),
        ("AsmMatcher", "2 /* 1 */", "two", "is not a valid OperandMatchEntry"),
        ("AsmMatcher", "  {}, // AMFBS_None\n", "", "do not match the AMFBS enumeration"),
        ("AsmMatcher", "FB[Toy::FeatureMul]", "hasMul()", "no readable condition for HasMul"),
        ("AsmMatcher", 'Mnemonic = "square"', "Mnemonic = Square", "`applyMnemonicAliases` cannot be read"),
        ("AsmMatcher", "CVT_Done", "CVT_End", "`ConversionTable` cannot be read"),
        ("SubtargetInfo", "if (", "if (isWide() && ", "`getHwModeSet` cannot be read"),
        ("MCCodeEmitter", "InstBits", "Bits", "`InstBits` is missing"),
        ("MCCodeEmitter", "UINT64_C(64)", "0x40", "is not a valid entry of `InstBits`"),
    ],
)
def test_an_unreadable_section_is_damage(texts, suffix, old_text, new_text, error):
    damage = read_toy_tables(edit_table(texts, suffix, old_text, new_text)).by_suffix[suffix].damage
    assert (damage.cause, damage.span.path) == (Cause.DAMAGED_TABLE, f"ToyGen{suffix}.inc")
    assert error in damage.message


@pytest.mark.parametrize(
    ("suffix", "flag"), [("RegisterInfo", "-gen-register-info"), ("SubtargetInfo", "-gen-subtarget")]
)
def test_only_the_new_layout_requires_other_tables(suffix, flag):
    absent_suffixes = (suffix, f"{suffix}Enums")
    assert read_toy_tables(remove_tables(OLD_TABLES, *absent_suffixes)).by_suffix[suffix].damage is None
    damage = read_toy_tables(remove_tables(NEW_TABLES, *absent_suffixes)).by_suffix[suffix].damage
    assert damage.message.startswith(f"ToyGen{suffix}.inc is not in the snapshot")
    assert f"`llvm-tblgen {flag}`" in damage.message


def test_table_paths_ignore_letter_case_and_other_directories():
    paths = ["gen/toygenasmmatcher.INC", "gen/ToyGenRegisterInfo.inc", "old/ToyGenSubtargetInfo.inc"]
    assert find_table_paths(paths, paths[0]) == {"AsmMatcher": paths[0], "RegisterInfo": paths[1]}


def test_an_excerpt_is_not_its_own_sibling():
    assert find_table_paths(["page.inc"], "page.inc") == {"AsmMatcher": "page.inc"}
