"""The summary of a symbol that pops up over a token."""

from flask import Response

from xref.schemas import responses
from xref.web.blueprint import site
from xref.web.parameters import look_up_requested_symbol
from xref.web.rendering import render_page

_MAX_TEXT_LENGTH = 200


@site.get("/<snapshot>/card/<path:name>")
def show_card(name: str) -> Response:
    symbol = look_up_requested_symbol(name)
    definition_lines = symbol.list_definition_lines(limit=1)
    return render_page(
        "card.html",
        responses.CardResponse,
        name=symbol.name,
        definition=next(iter(symbol.definitions), None),
        text=definition_lines[0].text.strip()[:_MAX_TEXT_LENGTH] if definition_lines else "",
        reference_count=symbol.reference_count,
    )
