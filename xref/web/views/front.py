"""The list of snapshots."""

from flask import Response

from xref.model.errors import InputError, NotFoundError
from xref.query.overview import get_overview
from xref.schemas import responses
from xref.web.blueprint import get_registry, select_snapshot, site
from xref.web.rendering import render_page


@site.get("/")
def show_front_page() -> Response:
    registry = get_registry()
    overviews, errors = [], {}
    for name in dict.fromkeys([*registry.list_readable_names(), *registry.index.list_names()]):
        try:
            overviews.append(get_overview(registry.open_context(name)))
        except (NotFoundError, InputError) as error:
            errors[name] = registry.format_error(error)
    if overviews:
        select_snapshot(overviews[0].name)
    return render_page(
        "front.html", responses.FrontResponse, overviews=overviews, damaged_names=list(errors), errors=errors
    )
