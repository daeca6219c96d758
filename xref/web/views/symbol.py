"""The definitions, origin and references of a symbol."""

from collections.abc import Iterable
from itertools import islice

from flask import Response, g, request
from markupsafe import Markup

from xref.query.excerpts import iter_excerpts
from xref.query.relations import find_related_symbols
from xref.query.symbol_details import get_symbol_details
from xref.query.symbols import SymbolOccurrence
from xref.query.tokens import LinkedLine
from xref.schemas import responses
from xref.web.blueprint import (
    get_context,
    get_snapshot,
    site,
)
from xref.web.highlight import highlight_excerpt
from xref.web.parameters import get_pagination, look_up_requested_symbol
from xref.web.rendering import is_api_request, render_page

_PAGE_SIZE = 50
_MAX_DEFINITION_EXCERPTS = 4


@site.get("/<snapshot>/symbol/<path:name>")
def show_symbol(name: str) -> Response:
    symbol = look_up_requested_symbol(name)
    selected_path = request.args.get("path")
    total = symbol.reference_counts.get(selected_path, 0) if selected_path else symbol.reference_count
    paging = get_pagination(total, _PAGE_SIZE)
    references = list(islice(symbol.iter_references(paging.offset, selected_path), _PAGE_SIZE))
    definition_lines = symbol.list_definition_lines(_MAX_DEFINITION_EXCERPTS)
    declaration_lines = symbol.list_declaration_lines(_MAX_DEFINITION_EXCERPTS)
    related_symbols = find_related_symbols(get_snapshot(), symbol)
    details = get_symbol_details(get_context(), symbol, g.target)
    return render_page(
        "symbol.html",
        responses.SymbolResponse,
        name=symbol.name,
        targets=symbol.targets,
        definitions=symbol.definitions[:_PAGE_SIZE],
        definition_count=len(symbol.definitions),
        homonym_count=len(symbol.all_definitions),
        related_symbols={label: (group[:_PAGE_SIZE], len(group)) for label, group in related_symbols.items()},
        origin=details.origin,
        record=details.record,
        derived_records=details.derived_records,
        description=details.description,
        diagram=details.diagram,
        row_usage=details.row_usage,
        reference_count=symbol.reference_count,
        reference_counts=symbol.reference_counts,
        references=references,
        paging=paging,
        definition_excerpts=_highlight_excerpts(definition_lines + declaration_lines, symbol.name),
        reference_excerpts=_highlight_excerpts(references, symbol.name),
    )


def _highlight_excerpts(
    occurrences: Iterable[SymbolOccurrence], name: str
) -> list[tuple[str, list[tuple[LinkedLine, Markup]]]]:
    """Return each file's path with its lines and their HTML. An API request needs none."""
    if is_api_request():
        return []
    return [
        (file.path, list(zip(lines, highlight_excerpt(file, lines, name), strict=True)))
        for file, lines in iter_excerpts(get_context(), occurrences)
    ]
