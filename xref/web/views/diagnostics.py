"""The errors and warnings of the ingest."""

from flask import Response

from xref.schemas import responses
from xref.web.blueprint import get_snapshot, site
from xref.web.parameters import get_pagination
from xref.web.rendering import render_page


@site.get("/<snapshot>/diagnostics")
def show_diagnostics() -> Response:
    diagnostics = get_snapshot().list_diagnostics()
    paging = get_pagination(len(diagnostics))
    return render_page(
        "diagnostics.html", responses.DiagnosticsResponse, diagnostics=paging.slice_items(diagnostics), paging=paging
    )
