"""The records of a class, a multiclass or a `defm`."""

from flask import Response

from xref.query.derived_records import find_derived_records, get_record_source
from xref.schemas import responses
from xref.web.blueprint import get_context, site
from xref.web.parameters import get_pagination, look_up_requested_symbol
from xref.web.rendering import render_page


@site.get("/<snapshot>/records/<path:name>")
def show_derived_records(name: str) -> Response:
    definition = get_record_source(look_up_requested_symbol(name))
    paging = get_pagination(find_derived_records(get_context(), definition, offset=0, limit=0).total)
    record_names = find_derived_records(get_context(), definition, paging.offset, paging.size).names
    return render_page(
        "derived_records.html", responses.DerivedRecordsResponse, name=name, record_names=record_names, paging=paging
    )
