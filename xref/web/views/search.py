"""The results of a search for symbols or for text."""

from itertools import islice

from flask import Response, g, request

from xref.model.errors import InputError
from xref.query.playground import looks_like_code
from xref.query.search import search_mnemonics, search_symbols
from xref.query.text_search import TextMatch, TextSearch
from xref.schemas import responses
from xref.web.blueprint import (
    get_context,
    site,
)
from xref.web.parameters import get_integer_parameter
from xref.web.rendering import render_page

_SYMBOL_PAGE_SIZE = 30
_MAX_SYMBOL_PAGES = 1000
_MAX_MNEMONICS = 12
_TEXT_PAGE_SIZE = 100
_TIMEOUT_SECONDS = 3
_EXCERPT_CONTEXT_LENGTH = 160


@site.get("/<snapshot>/search")
def show_search() -> Response:
    query = request.args.get("q", "")
    mode = request.args.get("mode") or "symbols"
    if mode not in ("symbols", "text", "regex"):
        raise InputError(f"mode must be symbols, text or regex, got {mode[:60]!r}")
    return _render_symbol_search(query) if mode == "symbols" else _render_text_search(query, mode)


def _render_symbol_search(query: str) -> Response:
    context = get_context()
    page = min(max(get_integer_parameter("page", 1), 1), _MAX_SYMBOL_PAGES)
    offset = (page - 1) * _SYMBOL_PAGE_SIZE
    hits = list(islice(search_symbols(context, query, g.target), offset, offset + _SYMBOL_PAGE_SIZE + 1))
    mnemonics = search_mnemonics(context.snapshot, query, g.target, _MAX_MNEMONICS) if page == 1 else []
    is_code = bool(context.snapshot.isa_targets) and looks_like_code(query)
    suggestions = []
    if query.strip() and not (hits or mnemonics or is_code):
        suggestions = context.suggest_names(query.strip(), g.target)
    return render_page(
        "search.html",
        responses.SymbolSearchResponse,
        query=query,
        mode="symbols",
        results=hits[:_SYMBOL_PAGE_SIZE],
        mnemonics=mnemonics,
        suggestions=suggestions,
        page=page,
        has_more=len(hits) > _SYMBOL_PAGE_SIZE,
        is_code=is_code,
    )


def _render_text_search(query: str, mode: str) -> Response:
    search = TextSearch(get_context(), query, mode == "regex", g.target, _TIMEOUT_SECONDS, request.args.get("file"))
    match_iterator = search.iter_matches(request.args.get("after", ""), get_integer_parameter("line", 1))
    matches = list(islice(match_iterator, _TEXT_PAGE_SIZE))
    next_match = next(match_iterator, None)
    return render_page(
        "search.html",
        responses.TextSearchResponse,
        query=query,
        mode=mode,
        results=matches,
        next_position=(next_match.path, next_match.line) if next_match else search.resume_position,
        is_truncated=bool(search.resume_position),
        excerpts=[_split_excerpt(match) for match in matches],
    )


def _split_excerpt(match: TextMatch) -> tuple[str, str, str]:
    """Return the text before `match`, the matched text and the text after it, each of limited length."""
    start = match.column - 1
    end = start + min(match.length, 2 * _EXCERPT_CONTEXT_LENGTH)
    prefix = match.text[max(start - _EXCERPT_CONTEXT_LENGTH, 0) : start].lstrip()
    suffix = match.text[end : end + _EXCERPT_CONTEXT_LENGTH]
    if start > _EXCERPT_CONTEXT_LENGTH:
        prefix = f"…{prefix}"
    if len(match.text) > end + _EXCERPT_CONTEXT_LENGTH:
        suffix += "…"
    return prefix, match.text[start:end], suffix
