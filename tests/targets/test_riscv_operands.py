import pytest

from xref.asm.operands import RejectedError
from xref.targets.riscv.symbolic import SYNTAX_BY_PARSER, get_stack_adjustment_base


def parse_operand(parser, text):
    syntax = SYNTAX_BY_PARSER[parser]
    return syntax.parse_match(syntax.pattern.fullmatch(text))


# The values are those of the RISC-V specifications.
@pytest.mark.parametrize(
    ("parser", "text", "value"),
    [
        ("parseFRMArg", "rmm", 4),
        ("parseFenceArg", "ow", 0b0101),
        ("parseFenceArg", "0", 0),
        ("parseVTypeI", "e32, m1, ta, ma", 0xD0),
        ("parseVTypeI", "e64, mf2, tu, ma", 0x9F),
        ("parseFPImm", "-1.0", 0),
        ("parseFPImm", "1.0", 16),
        ("parseFPImm", "nan", 31),
        ("parseRegList", "{ra}", 4),
        ("parseRegList", "{ra, s0-s9}", 14),
        ("parseRegList", "{ra, s0-s11}", 15),
    ],
)
def test_a_symbolic_operand_parses_to_its_field_and_prints_back(parser, text, value):
    assert parse_operand(parser, text) == value
    assert SYNTAX_BY_PARSER[parser].format_value(value) == text


@pytest.mark.parametrize(
    ("text", "rlist"), [("{x1, x8-x9, x18}", 7), ("{x1, x8-x9, x18-x25}", 14), ("{x1, x8-x9, x18-x27}", 15)]
)
def test_a_register_list_accepts_numeric_names(text, rlist):
    assert parse_operand("parseRegList", text) == rlist


@pytest.mark.parametrize(
    ("parser", "text", "message"),
    [
        ("parseRegList", "{ra, s0-s10}", "expected the register list"),
        ("parseFPImm", "1.1", "not one of the 32 constants"),
        ("parseVTypeI", "e32alt, m1, ta, ma", "not a valid element width"),
    ],
)
def test_a_value_without_an_encoding_is_rejected(parser, text, message):
    with pytest.raises(RejectedError, match=message):
        parse_operand(parser, text)


def test_a_reserved_vtype_prints_as_a_number():
    assert list(map(SYNTAX_BY_PARSER["parseVTypeI"].format_value, (0x04, 0x20))) == ["4", "32"]


@pytest.mark.parametrize(
    ("is_rv64", "expected_sizes"),
    [
        (False, [16, 16, 16, 16, 32, 32, 32, 32, 48, 48, 48, 64]),
        (True, [16, 16, 32, 32, 48, 48, 64, 64, 80, 80, 96, 112]),
    ],
)
def test_the_stack_adjustment_base_follows_the_zcmp_table(is_rv64, expected_sizes):
    assert [get_stack_adjustment_base(rlist, is_rv64) for rlist in range(4, 16)] == expected_sizes
