"""Separates the identifiers in C++ from its comments, strings and numbers, without parsing it."""

import re
from collections.abc import Iterator

KEYWORDS = frozenset(
    "auto bool break case catch char class const constexpr continue default define delete do double else endif enum "  # noqa: SIM905
    "explicit extern false final float for friend goto if ifdef ifndef include inline int long mutable namespace new "
    "nullptr operator override private protected public return short signed sizeof static static_cast struct switch "
    "template this true try typedef typename undef union unsigned using virtual void volatile while".split()
)
# An unterminated comment or string extends to the end of the text or line, so that no text is scanned twice.
_COMMENT = r"/(?:/[^\n]*|\*[^*]*+\*++(?:[^/][^*]*+\*++)*+/|\*.*)"
_COMMENT_OR_LITERAL = "|".join([_COMMENT, r'"[^"\\\n]*+(?:\\.[^"\\\n]*+)*+"?', r"'(?:[^'\\\n]|\\.[^'\n]*)'"])
_COMMENT_BYTES, _COMMENT_OR_LITERAL_BYTES = (
    re.compile(_COMMENT.encode(), re.S),
    re.compile(_COMMENT_OR_LITERAL.encode(), re.S),
)
_NEXT_IDENTIFIER = re.compile(rf"""(?:[^\w/"']++|{_COMMENT_OR_LITERAL}|\d\w*+|\W)*+(\w*+)""", re.S | re.A)
_PUNCTUATION_TO_SPACE = bytes(byte if re.match(rb"\w", bytes([byte])) else ord(" ") for byte in range(256))


def iter_identifiers(text: str) -> Iterator[tuple[int, str]]:
    """Yield the offset and spelling of each identifier of `text` outside comments and literals."""
    return ((match.start(1), name) for match in _NEXT_IDENTIFIER.finditer(text) if (name := match[1]))


def split_words(data: bytes) -> list[bytes]:
    """Return the identifiers and numbers of `data`. Without offsets, this is many times faster."""
    # A pattern with one first character is much faster to search for.
    code = (_COMMENT_OR_LITERAL_BYTES if b'"' in data or b"'" in data else _COMMENT_BYTES).sub(b" ", data)
    return code.translate(_PUNCTUATION_TO_SPACE).split()
