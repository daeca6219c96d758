import pytest
from hypothesis import given
from hypothesis import strategies as st

from xref.support.bits import format_bit_ranges, sign_extend


@pytest.mark.parametrize(
    ("value", "width", "expected"),
    [(0, 1, 0), (1, 1, -1), (0x7FF, 12, 2047), (0x800, 12, -2048), (0x1001, 12, 1), (-2049, 12, 2047)],
)
def test_sign_extend_at_the_limits_of_a_width(value, width, expected):
    assert sign_extend(value, width) == expected


@given(st.integers(-(1 << 127), (1 << 127) - 1), st.integers(1, 16))
def test_sign_extend_matches_int_from_bytes(value, byte_count):
    low_bytes = value.to_bytes(16, "little", signed=True)[:byte_count]
    assert sign_extend(value, 8 * byte_count) == int.from_bytes(low_bytes, "little", signed=True)


@pytest.mark.parametrize(
    ("bits", "expected"),
    [([0], "bit 0"), ([0, 1], "bits 1-0"), ({2, 0}, "bits 2, 0"), ([3, *range(26, 32)], "bits 31-26, 3")],
)
def test_format_bit_ranges_merges_adjacent_bits_in_descending_order(bits, expected):
    assert format_bit_ranges(bits) == expected
