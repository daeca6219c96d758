"""Lists of small numbers that are packed into one operand, such as the `[0,1]` of `op_sel:[0,1]`."""

from xref.asm.cursor import Cursor
from xref.asm.operands import RejectedError


def parse_array(cursor: Cursor, element_width: int, max_length: int, *, allow_shorter: bool = False) -> int:
    """Parse `[a, b, ...]`, and return its elements packed in `element_width` bits each, the first lowest."""
    cursor.expect("[")
    elements = cursor.listed(lambda: cursor.number(0, (1 << element_width) - 1, "each element"), "]")
    if allow_shorter and len(elements) > max_length:
        raise RejectedError(f"expected at most {max_length} elements, found {len(elements)}")
    if not allow_shorter and len(elements) != max_length:
        raise RejectedError(f"expected {max_length} elements, found {len(elements)}")
    return sum(element << element_width * index for index, element in enumerate(elements))


def format_array(value: int, element_width: int, length: int) -> str:
    mask = (1 << element_width) - 1
    return f"[{','.join(str(value >> element_width * index & mask) for index in range(length))}]"
