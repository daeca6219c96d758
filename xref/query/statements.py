"""Splits assembly text into instructions."""

import re
from collections.abc import Iterator

from xref.asm.toolchain import Toolchain

_STATEMENT = re.compile(r"""(?:[^;"']++|"[^"]*+"?|';'|')++""")
_LEADING_LABELS = re.compile(r"\A\s*(?:(?:[\w.$]+|\"[^\"]*\"):(?!:)\s*)*")
_NON_INSTRUCTION = re.compile(r"[.#]|[\w.$]+\s*=|$")
_GENERIC_BLOCKS = {".macro": ".endm"}


def iter_instructions(toolchain: Toolchain, text: str) -> Iterator[tuple[int, str]]:
    """Yield the line number and text of each instruction in `text`. Skip labels, directives and comments."""
    comment_or_string = rf'(?:{toolchain.comment.pattern}).*|"[^"\n]*"|/\*(?s:.*?)(?:(?P<end>\*/)|\Z)'
    text = re.sub(comment_or_string, _replace_block_comment, text)
    end_directive = ""
    for line_number, line in enumerate(text.split("\n"), 1):
        for labelled_statement in _STATEMENT.findall(toolchain.comment.split(line, 1)[0]):
            statement = _LEADING_LABELS.sub("", labelled_statement, 1).strip()
            if end_directive:
                if get_first_word(statement) == end_directive:
                    end_directive = ""
            elif _NON_INSTRUCTION.match(statement):
                directive = get_first_word(statement)
                end_directive = toolchain.dialect.data_blocks.get(directive) or _GENERIC_BLOCKS.get(directive, "")
            else:
                yield line_number, statement


def get_first_word(statement: str) -> str:
    words = statement.split(maxsplit=1)
    return words[0] if words else ""


def _replace_block_comment(match: re.Match[str]) -> str:
    """Return white space for a terminated block comment. Strings, line comments and an unterminated `/*` stay."""
    if match["end"]:
        return " " + "\n" * match[0].count("\n")
    return match[0]
