"""The queries of RecordKeeper, and lazy evaluation."""

import pytest

from xref.tablegen.record_keeper import RecordKeeper
from xref.tablegen.values import EvaluationError

SOURCE = """class A<int n> { int Number = n; int Quotient = !div(6, n); }
class B { string Text = "b"; }
class Box<int n> { int Value = n; }
multiclass Inner<int n> { def _a : A<n>; }
multiclass Outer<int n> { defm _inner : Inner<n>; def _b : B; }
foreach i = [2, 0] in defm x # i : Outer<i>;
let Text = "tagged" in defm y : Inner<3>, B;
def boxed { int Value = Box<4>.Value; string Dump = !repr(x2_b); }
"""


@pytest.fixture
def keeper():
    return RecordKeeper("a.td", lambda _: SOURCE, lambda _: None)


def list_names(records):
    return [record.name for record in records]


def test_derived_definitions_are_in_definition_order(keeper):
    assert list_names(keeper.get_all_derived_definitions("A")) == ["x2_inner_a", "x0_inner_a", "y_a"]
    assert list_names(keeper.get_all_derived_definitions("B")) == ["x2_b", "x0_b", "y_a"]
    assert keeper.get_all_derived_definitions("Undefined") == []


def test_defm_adds_its_classes_and_lets(keeper):
    record = keeper.records["y_a"]
    assert record.layout.classes == ["A", "B"]
    assert (record["Number"], record["Text"]) == (3, "tagged")


@pytest.mark.parametrize(
    ("name", "token", "expected"),
    [
        ("Inner", "Inner", ["x2_inner_a", "x0_inner_a", "y_a"]),
        ("_inner", "_inner", ["x2_inner_a", "x0_inner_a"]),
        ("x0", "x", ["x0_inner_a", "x0_b"]),
        ("Inner", "Outer", []),
    ],
)
def test_find_instantiated_records(keeper, name, token, expected):
    span = keeper.stream.get_span(keeper.stream.tokens.index(token))
    assert list_names(keeper.find_instantiated_records(name, span)) == expected


def test_invalid_field_fails_only_when_read(keeper):
    record = keeper.records["x0_inner_a"]
    assert record["Number"] == 0
    assert keeper.diagnostics == []
    with pytest.raises(EvaluationError, match="division by zero"):
        record["Quotient"]


def test_anonymous_record_is_created_on_demand(keeper):
    assert keeper.anonymous_records == {}
    assert keeper.records["boxed"]["Value"] == 4
    assert [record.layout.classes for record in keeper.anonymous_records.values()] == [["Box"]]


def test_repr_prints_a_record(keeper):
    assert keeper.records["boxed"]["Dump"] == 'x2_b {\t// B\n  string Text = "b";\n}\n'
