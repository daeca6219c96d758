"""Renders lines of code as HTML, with Pygments' token classes and the index's links."""

from collections.abc import Iterator, Sequence
from html import escape

from markupsafe import Markup
from pygments.token import STANDARD_TYPES

from xref.model.sources import Language, SourceFile
from xref.query.source import SourceWindow
from xref.query.tokens import LinkedLine, LinkedToken, LinkKind
from xref.web import links
from xref.web.lexers import CppLexer, TableGenLexer

_TABLEGEN_LEXER = TableGenLexer()
_CPP_LEXER = CppLexer()

type _Segments = list[tuple[str, str]]
"""The CSS class and the text of each lexer token on one line."""


def highlight_window(window: SourceWindow) -> list[Markup]:
    """Highlight consecutive lines, in which a comment may span several lines."""
    if not window.lines:
        return []
    line_segments = _lex_lines(window.file, window.open_delimiter + "\n".join(line.text for line in window.lines))
    if window.open_delimiter:
        css_class, text = line_segments[0][0]
        line_segments[0][0] = css_class, text[len(window.open_delimiter) :]
    return _render_lines(window.lines, line_segments, _AnchorRenderer(window.file, ""))


def highlight_excerpt(file: SourceFile, lines: Sequence[LinkedLine], marked_name: str) -> list[Markup]:
    """Highlight each of `lines` independently, and mark the tokens called `marked_name`."""
    line_segments = [_lex_lines(file, line.text)[0] for line in lines]
    return _render_lines(lines, line_segments, _AnchorRenderer(file, marked_name))


def _lex_lines(file: SourceFile, text: str) -> list[_Segments]:
    lexer = _TABLEGEN_LEXER if file.language is Language.TABLEGEN else _CPP_LEXER
    line_segments: list[_Segments] = [[]]
    for _, token_type, token_text in lexer.get_tokens_unprocessed(text):
        css_class = STANDARD_TYPES[token_type]
        first_line, *continuation_lines = token_text.split("\n")
        line_segments[-1].append((css_class, first_line))
        line_segments += [[(css_class, line)] for line in continuation_lines]
    return line_segments


class _AnchorRenderer:
    def __init__(self, file: SourceFile, marked_name: str) -> None:
        self._file = file
        self._marked_name = marked_name
        self._base_url = links.build_base_url()
        self._tag_cache: dict[tuple[LinkKind, int | str], str] = {}

    def render_start_tag(self, line_number: int, token: LinkedToken) -> str:
        if token.link_kind is LinkKind.AMBIGUOUS:
            path = links.quote_path(self._file.path)
            url = f"{self._base_url}/definitions/{path}?line={line_number}&column={token.column}"
            return self._format_tag(token, url)
        key = token.link_kind, token.definition.id if token.definition else token.name
        if key not in self._tag_cache:
            self._tag_cache[key] = self._format_tag(token, self._build_url(token))
        return self._tag_cache[key]

    def _build_url(self, token: LinkedToken) -> str:
        definition = token.definition
        if definition is None:
            return links.build_symbol_url(token.name, self._file.target)
        if token.link_kind is not LinkKind.REFERENCE:
            return links.build_definition_url(definition)
        # This is `build_source_url` without its lookups in Flask's request context, which are slow.
        return f"{self._base_url}/source/{links.quote_path(definition.path)}?line={definition.line}#L{definition.line}"

    def _format_tag(self, token: LinkedToken, url: str) -> str:
        id_attribute = f' data-id="{token.definition.id}"' if token.definition else ""
        css_classes = f"{token.link_kind} marked" if token.name == self._marked_name else token.link_kind
        return f'<a class="{css_classes}" href="{escape(url)}" data-name="{escape(token.name)}"{id_attribute}>'


def _render_lines(
    lines: Sequence[LinkedLine], line_segments: Sequence[_Segments], anchors: _AnchorRenderer
) -> list[Markup]:
    return [
        Markup("".join(_iter_html_fragments(line, segments, anchors)))
        for line, segments in zip(lines, line_segments, strict=True)
    ]


def _iter_html_fragments(line: LinkedLine, segments: _Segments, anchors: _AnchorRenderer) -> Iterator[str]:
    token_stack = line.tokens[::-1]
    segment_start = 0
    for css_class, text in segments:
        if css_class:
            yield f'<span class="{css_class}">'
        offset = 0
        while token_stack and (token_start := token_stack[-1].column - 1 - segment_start) < len(text):
            token = token_stack.pop()
            if token_start >= offset:
                token_end = token_start + token.length
                yield escape(text[offset:token_start], quote=False) + anchors.render_start_tag(line.number, token)
                yield escape(text[token_start:token_end], quote=False) + "</a>"
                offset = token_end
        yield escape(text[offset:], quote=False)
        if css_class:
            yield "</span>"
        segment_start += len(text)
