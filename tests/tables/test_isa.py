"""The composition of the toy target's tables with its `.td`, and the checks that compare them."""

from dataclasses import FrozenInstanceError

import pytest

from tests.tables.toy import NEW_TABLES, OLD_TABLES, SOURCE, build_toy_isa, edit_table, expand_source, remove_tables
from xref.model.instructions import OperandBitRange
from xref.model.match_table import Piece
from xref.model.problems import Cause
from xref.tables.records.opcodes import read_opcodes


@pytest.mark.parametrize("texts", [OLD_TABLES, NEW_TABLES], ids=["old", "new"])
def test_consistent_tables_are_linked_without_problems(texts):
    isa = build_toy_isa(texts)
    assert (isa.problems, isa.missing, isa.skipped_checks) == ((), "", [])
    assert [(row.source, row.flaw) for row in isa.rows] == [("LOAD", ""), ("SQUARE", "")]
    assert isa.rows[0].pieces == (Piece(" ", "", "rd", "MCK_GPR"), Piece(", ", "", "value", "MCK_Imm"))
    load = isa.instructions["LOAD"]
    assert (load.bits, load.layout.mask) == (0x40, 0xC0)
    assert load.layout.runs == (OperandBitRange("value", 0, 0, 4), OperandBitRange("rd", 0, 4, 2))


def test_the_flags_of_old_hardware_modes_resolve_to_features():
    assert build_toy_isa(OLD_TABLES).modes == (("all", "FeatureWide"),)


def test_an_isa_is_frozen():
    with pytest.raises(FrozenInstanceError):
        build_toy_isa(NEW_TABLES).missing = "modified"


@pytest.mark.parametrize(
    ("suffix", "old_text", "new_text", "inconsistency", "flag"),
    [
        ("MCCodeEmitter", "(64)", "(65)", "the emitter's base bits are 0x41 where the .td has 0x40", "-gen-emitter"),
        ("MCCodeEmitter", "// LOAD", "// STORE", "the emitter has no base bits for it", "-gen-emitter"),
        ("AsmMatcher", "2 /* 1 */", "1 /* 0 */", "OperandMatchTable has no MCK_Imm for operand 2", "-gen-asm-matcher"),
    ],
)
def test_an_inconsistency_marks_only_its_row(suffix, old_text, new_text, inconsistency, flag):
    load, square = build_toy_isa(edit_table(NEW_TABLES, suffix, old_text, new_text)).rows
    assert load.flaw.startswith(inconsistency)
    assert flag in load.flaw
    assert (load.problem, square.flaw) == (None, "")


def test_an_unsorted_row_is_stale():
    lines = NEW_TABLES["AsmMatcher"].split("\n")
    load_line, square_line = (line for line in lines if "Toy::LOAD" in line or "Toy::SQUARE" in line)
    texts = edit_table(NEW_TABLES, "AsmMatcher", f"{load_line}\n{square_line}", f"{square_line}\n{load_line}")
    isa = build_toy_isa(texts)
    assert [row.flaw for row in isa.rows] == ["", "it follows 'square', and the table must be sorted"]
    assert isa.blocked_mnemonics == {"load": isa.problems[0]}


@pytest.mark.parametrize(
    ("old_text", "new_text", "flag"),
    [("[Low, GPR]", "[GPR, GPR]", "-gen-asm-matcher"), ("HwMode<[IsWide]>", "HwMode<[HasMul]>", "-gen-subtarget")],
)
def test_a_changed_hardware_mode_names_the_stale_table(old_text, new_text, flag):
    (problem,) = build_toy_isa(NEW_TABLES, SOURCE.replace(old_text, new_text)).problems
    assert (problem.cause, problem.subject) == (Cause.STALE_TABLE, "Pointer")
    assert flag in problem.message


def test_an_absent_emitter_is_a_skipped_check():
    isa = build_toy_isa(remove_tables(NEW_TABLES, "MCCodeEmitter"))
    assert isa.skipped_checks == ["base bits were not compared: the snapshot has no ToyGenMCCodeEmitter.inc"]
    assert isa.problems == ()


@pytest.mark.parametrize(
    ("texts", "suffix", "is_blocking"),
    [(OLD_TABLES, "RegisterInfo", False), (NEW_TABLES, "RegisterInfo", False), (NEW_TABLES, "RegisterInfoEnums", True)],
    ids=["old", "new-wrapper", "new-enumeration"],
)
def test_empty_register_info_blocks_only_a_table_that_needs_it(texts, suffix, is_blocking):
    isa = build_toy_isa(texts | {suffix: ""})
    (problem,) = isa.problems
    assert problem.message.startswith(f"ToyGen{suffix}.inc is empty")
    assert (isa.blocker == problem) == is_blocking


def test_opcodes_include_pseudo_instructions():
    isa = build_toy_isa(NEW_TABLES)
    opcodes = read_opcodes(expand_source(), isa)
    assert (list(isa.instructions), list(opcodes)) == (["LOAD", "SQUARE"], ["LOAD", "SQUARE", "SPILL"])
    spill = opcodes["SPILL"]
    assert spill.flags == {"isPseudo", "isCodeGenOnly"}
    assert [(operand.name, operand.type.name) for operand in spill.operands] == [("source", "Low")]
    assert "def SPILL" in SOURCE.split("\n")[spill.span.line - 1]
    assert [operand.tied_to for operand in opcodes["SQUARE"].operands] == ["", "rd"]


def test_a_failure_in_a_pseudo_instruction_affects_no_row():
    source = SOURCE.replace("(ins Low:$source)", "!if(!div(1, 0), (ins), (ins))")
    isa = build_toy_isa(NEW_TABLES, source)
    assert (isa.problems, isa.rows) == ((), build_toy_isa(NEW_TABLES).rows)
    spill = read_opcodes(expand_source(source), isa)["SPILL"]
    assert spill.operands is None
    assert spill.error.startswith("SPILL.InOperandList: ")
