"""A list of definitions: those in a file, or those of an ambiguous token."""

from posixpath import basename

from flask import Response

from xref.query.files import get_outline
from xref.query.tokens import find_token_definitions
from xref.schemas import responses
from xref.store.crossref import Definition
from xref.web.blueprint import get_context, get_snapshot, site
from xref.web.parameters import get_integer_parameter, get_pagination
from xref.web.rendering import render_page


@site.get("/<snapshot>/outline/<path:path>")
def show_outline(path: str) -> Response:
    definitions = get_outline(get_snapshot(), path)
    return _render_definitions(f"Outline of {basename(path)}", definitions, links_to_source=True)


@site.get("/<snapshot>/definitions/<path:path>")
def show_definitions(path: str) -> Response:
    line = get_integer_parameter("line", 1)
    definitions = find_token_definitions(get_context(), path, line, get_integer_parameter("column", 1))
    return _render_definitions(f"What {basename(path)}:{line} names", definitions, links_to_source=False)


def _render_definitions(title: str, definitions: list[Definition], links_to_source: bool) -> Response:
    paging = get_pagination(len(definitions))
    return render_page(
        "definitions.html",
        responses.DefinitionsResponse,
        title=title,
        definitions=paging.slice_items(definitions),
        paging=paging,
        links_to_source=links_to_source,
    )
