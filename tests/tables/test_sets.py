import pytest

from tests.tables.toy import expand_source
from xref.tables.records.fields import FieldError
from xref.tables.records.sets import SetEvaluator

PRELUDE = """
def add; def sub; def and; def sequence; def interleave; def shl; def trunc; def decimate; def rotl; def rotr; def zip;
foreach number = 0...3 in def R#number;
def All { dag MemberList = (sequence "R%u", 0, 3); }
class RegisterTuples { list<dag> SubRegs = [(add All), (shl All, 2)]; }
def Pairs : RegisterTuples;
"""


def evaluate_set(expression):
    records = expand_source(f"{PRELUDE} def Result {{ dag MemberList = {expression}; }}")
    return SetEvaluator(records).expand_value(records.records["Result"])


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("(add R2, All)", "R2 R0 R1 R3"),
        ('(sequence "R%u", 3, 0)', "R3 R2 R1 R0"),
        ('(sequence "R%u", 0, 3, 2)', "R0 R2"),
        ("(sub All, R1, R3)", "R0 R2"),
        ("(and All, (add R3, R1))", "R1 R3"),
        ("(interleave (add R0, R1, R2), R3)", "R0 R3 R1 R2"),
        ("(shl All, 3)", "R3"),
        ("(trunc All, 2)", "R0 R1"),
        ("(decimate All, 3)", "R0 R3"),
        ("(rotl All, 1)", "R1 R2 R3 R0"),
        ("(rotr All, 1)", "R3 R0 R1 R2"),
        ("(add Pairs)", "R0_R2 R1_R3"),
    ],
)
def test_set_operators(expression, expected):
    assert evaluate_set(expression) == expected.split()


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("(zip All, All)", "unknown dag operator 'zip'"),
        ("(shl All)", "invalid arguments for the set operator 'shl'"),
        ('(sequence "R%u", 0, 4)', "def 'R4' is not defined"),
    ],
)
def test_an_invalid_set_names_its_field(expression, message):
    with pytest.raises(FieldError, match=f"Result.MemberList: .*{message}"):
        evaluate_set(expression)
