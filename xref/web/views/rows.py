"""The rows of a match table, as a page or as CSV."""

from flask import Response, request

from xref.query.rows import FILTER_KEYS, get_row_index
from xref.schemas import responses
from xref.schemas.rows import format_rows_csv
from xref.web.blueprint import get_context, get_snapshot, require_target, site
from xref.web.parameters import get_pagination
from xref.web.rendering import render_page

_PAGE_SIZE = 50


@site.get("/<snapshot>/rows")
def show_rows() -> Response:
    target = require_target()
    row_index = get_row_index(get_context(), target)
    filters = {key: value for key in FILTER_KEYS if (value := request.args.get(key, "").strip())}
    selection = row_index.select_rows(filters)
    if request.args.get("format") == "csv":
        return Response(
            format_rows_csv(row_index.isa, row_index.list_rows(selection)),
            mimetype="text/csv",
            headers={"Content-Disposition": f"attachment; filename={get_snapshot().name}-rows.csv"},
        )
    paging = get_pagination(selection.bit_count(), _PAGE_SIZE)
    return render_page(
        "rows.html",
        responses.RowsResponse,
        target=target,
        table_path=row_index.isa.path,
        unchecked_reason=row_index.isa.missing,
        filters=filters,
        counts=row_index.count_rows(selection),
        rows=row_index.list_rows(selection, paging.offset, paging.size),
        paging=paging,
    )
