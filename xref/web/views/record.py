"""A record's fields and their assignments."""

from flask import Response, g, request

from xref.query.records import describe_record
from xref.schemas import responses
from xref.web.blueprint import (
    get_context,
    site,
)
from xref.web.rendering import render_page


@site.get("/<snapshot>/record/<path:name>")
def show_record(name: str) -> Response:
    selected_field = request.args.get("field")
    record = describe_record(get_context(), name, g.target, selected_field)
    return render_page("record.html", responses.RecordResponse, record=record, selected_field=selected_field)
