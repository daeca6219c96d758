import pytest

from xref.tables.conditions import format_condition, normalize_condition, parse_condition


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("FB[T::A]", "A"),
        ("FB[T::A] || FB[T::B] && !FB[T::C]", ("any", "A", ("all", "B", ("not", "C")))),
        ("(FB[T::A] || FB[T::B]) && true", ("all", ("any", "A", "B"), ("all",))),
        ("false", ("any",)),
        ('checkFeatures("+wide,-mul")', ("all", "+wide", ("not", "+mul"))),
    ],
)
def test_parse_condition(text, expected):
    assert parse_condition(text) == expected


@pytest.mark.parametrize("text", ["", "hasMul()", "FB[T::A] &&", "(FB[T::A]", "FB[T::A])", "FB[T::A] FB[T::B]", "!"])
def test_an_invalid_condition_is_none(text):
    assert parse_condition(text) is None


def test_normalization_ignores_order_nesting_and_duplicates():
    assert normalize_condition(("all", "B", ("all", "A", ("any", "B")))) == ("all", "A", "B")


def test_format_condition():
    assert format_condition(("any", "A", ("all", "B", ("not", "C")))) == "(A || (B && !C))"
