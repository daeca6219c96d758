"""Two's complement arithmetic, and the notation of bit ranges."""

from collections.abc import Collection


def sign_extend(value: int, width: int) -> int:
    """Return the low `width` bits of `value` as a signed number."""
    sign_bit = 1 << (width - 1)
    return (value + sign_bit) % (1 << width) - sign_bit


def format_bit_ranges(bits: Collection[int]) -> str:
    """Return the bit indexes `bits` in TableGen's notation, such as `bits 31-26, 3`."""
    lows = sorted((bit for bit in bits if bit - 1 not in bits), reverse=True)
    highs = sorted((bit for bit in bits if bit + 1 not in bits), reverse=True)
    ranges = (str(low) if low == high else f"{high}-{low}" for low, high in zip(lows, highs, strict=True))
    return f"{'bits' if len(bits) > 1 else 'bit'} {', '.join(ranges)}"
