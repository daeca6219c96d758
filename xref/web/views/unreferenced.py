"""The definitions that nothing refers to."""

from flask import Response, g, request

from xref.model.symbols import SymbolKind
from xref.query.unreferenced import UnreferencedDefinitions
from xref.schemas import responses
from xref.web.blueprint import (
    get_context,
    site,
)
from xref.web.parameters import get_pagination
from xref.web.rendering import render_page


@site.get("/<snapshot>/unreferenced")
def show_unreferenced() -> Response:
    kind = request.args.get("kind", SymbolKind.CLASS)
    path = request.args.get("path", "")
    unreferenced = UnreferencedDefinitions(get_context(), kind, path, g.target)
    paging = get_pagination(unreferenced.total)
    return render_page(
        "unreferenced.html",
        responses.UnreferencedResponse,
        kind=kind,
        counts_by_kind=unreferenced.count_all_by_kind(),
        path=path,
        definitions=unreferenced.list_definitions(paging.offset, paging.size),
        paging=paging,
    )
