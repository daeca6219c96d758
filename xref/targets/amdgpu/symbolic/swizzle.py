"""The `swizzle(...)` macro in the offset of `ds_swizzle_b32`."""

import re

from xref.asm.cursor import Cursor
from xref.asm.operands import RejectedError
from xref.targets.amdgpu.gpu import Gpu

# In the bitmask modes, the offset consists of three 5-bit masks: AND, OR and XOR.
_OR_SHIFT = 5
_XOR_SHIFT = 10
_BITMASK_BITS = {"0": 0, "1": 1 << _OR_SHIFT, "p": 1, "i": 1 | 1 << _XOR_SHIFT}


def parse_swizzle(cursor: Cursor, gpu: Gpu) -> int:
    """Parse the text after `swizzle(`, and return the offset."""
    modes = ["QUAD_PERM", "BITMASK_PERM", "BROADCAST", "SWAP", "REVERSE"]
    if gpu.generation >= 9 and gpu.has_cpp_name("parseSwizzleFFT"):
        modes += ["FFT", "ROTATE"]
    if cursor.token not in modes:
        cursor.fail("a swizzle mode of this GPU")
    match cursor.take():
        case "QUAD_PERM":
            offset = 0x8000 | sum(_parse_argument(cursor, 0, 3, "the lane ID") << 2 * lane for lane in range(4))
        case "BITMASK_PERM":
            offset = _parse_bitmask(cursor)
        case "BROADCAST":
            group_size = _parse_group_size(cursor, 2, 32)
            offset = (32 - group_size) | _parse_argument(cursor, 0, group_size - 1, "the lane ID") << _OR_SHIFT
        case "SWAP":
            offset = 31 | _parse_group_size(cursor, 1, 16) << _XOR_SHIFT
        case "REVERSE":
            offset = 31 | (_parse_group_size(cursor, 2, 32) - 1) << _XOR_SHIFT
        case "FFT":
            offset = 0xE000 | _parse_argument(cursor, 0, 31, "the FFT swizzle")
        case "ROTATE":
            direction = _parse_argument(cursor, 0, 1, "the direction")
            offset = 0xC000 | direction << 10 | _parse_argument(cursor, 0, 31, "the number of lanes") << 5
    cursor.expect(")")
    return offset


def _parse_argument(cursor: Cursor, min_value: int, max_value: int, description: str) -> int:
    cursor.expect(",")
    return cursor.number(min_value, max_value, description)


def _parse_group_size(cursor: Cursor, min_size: int, max_size: int) -> int:
    size = _parse_argument(cursor, min_size, max_size, "the group size")
    if size.bit_count() != 1:
        raise RejectedError(f"the group size must be a power of two, not {size}")
    return size


def _parse_bitmask(cursor: Cursor) -> int:
    cursor.expect(",")
    match = re.fullmatch(r'"([01pi]{5})"', cursor.token) or cursor.fail(
        "a quoted mask of 5 characters from 0, 1, p and i"
    )
    cursor.take()
    return sum(_BITMASK_BITS[character] << index for index, character in enumerate(reversed(match[1])))
