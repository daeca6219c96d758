"""Split text into tokens. A token is a plain string, and its line and column are computed on demand."""

import re
from array import array
from bisect import bisect_right
from functools import cached_property
from itertools import accumulate, islice

from xref.model.locations import Span

DIRECTIVES = frozenset({"#ifdef", "#ifndef", "#else", "#endif", "#define"})
KEYWORDS = frozenset(
    "assert bit bits class code dag def defm defset deftype defvar dump else false field foreach if in "  # noqa: SIM905
    "include int let list multiclass string then true".split()
)


def _build_comment_pattern(depth: int, terminator: str = r"\*/") -> str:
    """Return the pattern of a block comment with up to `depth` levels of nested comments.

    Only a nested comment may end at the end of the input. The outermost then becomes an invalid token.
    """
    nested_pattern = "|" + _build_comment_pattern(depth - 1, r"(?:\*/|\Z)") if depth else ""
    return rf"/\*(?:[^*/]++{nested_pattern}|\*(?!/)|/)*+{terminator}"


_TOKEN_PATTERN = re.compile(
    rf"""((?:\s++|//[^\n]*+|(?=/\*.*?\*/)(?:{_build_comment_pattern(8)}))*+)
    ( [A-Za-z_]\w*+ | [,;<>()=:{{}}\]?]
    | (?<!\\)"(?:[^"\\\n]++|\\.)*+"
    | 0x[0-9a-fA-F]++ | 0b[01]++ | \d++[A-Za-z_]\w*+ | [-+]?\d++
    | [!$][A-Za-z_]\w*+
    | \[\{{.*?(?:\}}\]|\Z) | /\*.*
    | (?<![\w")>\#])\#(?:ifdef|ifndef|else|endif|define)\b
    | \.\.\. | . | \Z )""",
    re.X | re.S | re.A,
)
is_identifier = re.compile(r"(?!0x[0-9a-fA-F]|0b[01])\d*[A-Za-z_]", re.A).match
_INCLUDE_PATTERN = re.compile(r'^[ \t]*include\s+"([^"\n]+)"', re.M)


def find_includes(text: str) -> list[str]:
    """Return the names in all `include` lines of `text`, without preprocessing it."""
    return _INCLUDE_PATTERN.findall(text)


def find_first_include(text: str) -> str:
    """Return the included name if `text` starts with an `include`, or else ""."""
    keyword, quoted_name, *_ = [*(match[2] for match in islice(_TOKEN_PATTERN.finditer(text), 2)), ""]
    return quoted_name[1:-1] if keyword == "include" and quoted_name.startswith('"') else ""


class TokenizedFile:
    def __init__(self, path: str, text: str) -> None:
        self.path = path
        self.text = text
        # Each match gives three parts: an empty string, the whitespace and comments before a token, and the token.
        parts = _TOKEN_PATTERN.split(text)
        self.tokens: list[str] = parts[2::3]
        self._offsets = array("I", islice(accumulate(map(len, parts)), 1, None, 3))
        while self.tokens and not self.tokens[-1]:
            self.tokens.pop()

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.lines)]

    def get_span(self, index: int) -> Span:
        offset, line_starts = self._offsets[index], self._line_starts
        line = bisect_right(line_starts, offset)
        length = len(self.tokens[index].partition("\n")[0]) if index < len(self.tokens) else 0
        return Span(self.path, line, offset - line_starts[line - 1] + 1, length)
