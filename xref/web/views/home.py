"""The overview of one snapshot."""

from flask import Response, g

from xref.query.files import list_directory
from xref.query.overview import get_overview
from xref.schemas import responses
from xref.web.blueprint import get_context, get_snapshot, site
from xref.web.rendering import render_page


@site.get("/<snapshot>/")
def show_home() -> Response:
    overview = get_overview(get_context(), g.target)
    entries = list_directory(get_snapshot(), "")
    return render_page("home.html", responses.HomeResponse, overview=overview, entries=entries)
