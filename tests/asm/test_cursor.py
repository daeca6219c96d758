import pytest
from hypothesis import given
from hypothesis import strategies as st

from xref.asm.cursor import Cursor
from xref.asm.operands import RejectedError, UnsupportedError

# The output of llvm-mc 22 for `.quad EXPRESSION`.
LLVM_MC_VALUES = {
    "42": 42,
    "0x2A": 42,
    "0b101010": 42,
    "052": 42,
    "'a'": 97,
    "1+2*3": 7,
    "(1+2)*3": 9,
    "10-3-2": 5,
    "1+2|4": 7,
    "6&3+1": 3,
    "1|2^3&4": 0,
    "1<<2*3": 12,
    "2*3>>1": 3,
    "-7/2": -3,
    "7/-2": -3,
    "-7%2": -1,
    "7%-2": 1,
    "-1>>60": 15,
    "1<<63": -9223372036854775808,
    "0xffffffffffffffff": -1,
    "0x7fffffffffffffff+1": -9223372036854775808,
    "~5": -6,
    "!5": 0,
    "!0": 1,
    "- -3": 3,
    "+3": 3,
    "8!1": -2,
    "1==1": -1,
    "1!=1": 0,
    "1<>2": -1,
    "1<2": -1,
    "2<=1": 0,
    "-1>0": 0,
    "1+1>=2": -1,
    "2&&3": 1,
    "0||0": 0,
    "1||0&&0": 1,
    "1.5": 4609434218613702656,
    "0x1.8p1": 4613937818241073152,
}


@pytest.mark.parametrize(("text", "expected_value"), LLVM_MC_VALUES.items())
def test_an_expression_has_the_value_that_llvm_mc_computes(text, expected_value):
    cursor = Cursor(text)
    assert (cursor.expression(), cursor.token) == (expected_value, "")


@given(st.integers(-(2**63), 2**63 - 1), st.sampled_from(["{:d}", "{:#x}", "{:#b}", "0{:o}"]))
def test_a_literal_is_a_64_bit_twos_complement_value_in_every_radix(value, template):
    assert Cursor(template.format(value % 2**64)).expression() == value


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1/0", "division by zero"),
        ("09", "'09' is not a valid number"),
        ("0x10000000000000000", "does not fit in 64 bits"),
        ("(1", "expected '\\)', found the end of the line"),
        ("1+,", "expected a number, found ','"),
        ("(" * 5000, "nested more than 100 deep"),
    ],
    ids=["division", "octal", "overflow", "parenthesis", "operand", "depth"],
)
def test_an_invalid_expression_is_rejected(text, message):
    with pytest.raises(RejectedError, match=message):
        Cursor(text).expression()


@pytest.mark.parametrize("text", ["label+4", "1b", "2f"])
def test_an_undefined_symbol_is_unsupported(text):
    with pytest.raises(UnsupportedError, match="relocation"):
        Cursor(text).expression()


def test_a_list_stops_after_its_terminator():
    cursor = Cursor("op [size*2, 3] rest", position=4, symbols={"size": 8})
    assert cursor.listed(cursor.expression, "]") == [16, 3]
    assert cursor.text[cursor.position :] == " rest"
