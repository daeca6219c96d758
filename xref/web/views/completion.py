"""The completions of the search box. They are JSON also outside `/api`."""

from flask import Response, g, request

from xref.query.search import complete_symbol, search_mnemonics
from xref.query.search_query import MAX_QUERY_LENGTH
from xref.schemas import responses
from xref.web.blueprint import (
    get_context,
    get_snapshot,
    site,
)
from xref.web.rendering import render_json

_MAX_MNEMONICS = 4


@site.get("/<snapshot>/complete")
def list_completions() -> Response:
    query = request.args.get("q", "").strip()[:MAX_QUERY_LENGTH]
    mnemonics = dict.fromkeys(name for name, _ in search_mnemonics(get_snapshot(), query, g.target, _MAX_MNEMONICS))
    symbols = complete_symbol(get_context(), query, g.target)
    return render_json(responses.CompletionsResponse, mnemonics=list(mnemonics), symbols=symbols)
