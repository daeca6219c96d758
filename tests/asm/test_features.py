from itertools import compress, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from xref.asm.features import describe, features_of, holds, ways_to_meet
from xref.model.errors import InputError
from xref.model.isa import Feature, Isa
from xref.model.subtargets import Subtargets

IMPLICATIONS = {"Float": (), "Double": ("Float",), "Vector": ("Double",), "Atomic": ()}
ISA = Isa(
    "Toy",
    "ToyGenAsmMatcher.inc",
    subtargets=Subtargets(
        features={name: Feature(name, name.lower(), "", implies) for name, implies in IMPLICATIONS.items()},
        cpus={"small": (), "large": ("Vector", "Atomic")},
    ),
)
CONDITIONS = st.recursive(
    st.sampled_from(list(IMPLICATIONS)),
    lambda operand: st.tuples(st.just("not"), operand) | st.tuples(st.sampled_from(["all", "any"]), operand, operand),
    max_leaves=6,
)


@pytest.mark.parametrize(
    ("cpu", "mattr", "expected_features"),
    [
        ("", "", set()),
        ("large", "", {"Float", "Double", "Vector", "Atomic"}),
        ("small", "+double", {"Float", "Double"}),
        ("large", "-double", {"Float", "Atomic"}),
        ("small", "+vector,-float", set()),
        ("small", "-float,+VECTOR", {"Float", "Double", "Vector"}),
    ],
)
def test_flags_apply_in_order_with_their_implications(cpu, mattr, expected_features):
    assert features_of(ISA, cpu, mattr) == expected_features


@pytest.mark.parametrize(
    ("cpu", "mattr", "message"), [("larg", "", "CPU 'larg'.*: large"), ("", "+vectr", "feature 'vectr'.*: vector")]
)
def test_an_unknown_name_is_an_error_with_suggestions(cpu, mattr, message):
    with pytest.raises(InputError, match=message):
        features_of(ISA, cpu, mattr)


@given(CONDITIONS, st.booleans())
def test_the_assignments_cover_exactly_the_truth_table(condition, expected_result):
    assignments = list(ways_to_meet(condition, expected_result))
    for states in product((False, True), repeat=len(IMPLICATIONS)):
        full_assignment = dict(zip(IMPLICATIONS, states, strict=True))
        is_covered = any(assignment.items() <= full_assignment.items() for assignment in assignments)
        assert is_covered == (holds(condition, set(compress(IMPLICATIONS, states))) == expected_result)


def test_a_condition_is_described_with_flags():
    condition = ("all", ("any", "Float", "Atomic"), ("not", "Vector"))
    assert describe(ISA, condition) == "((+float or +atomic) and -vector)"
