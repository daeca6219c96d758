"""A window of a file, or a directory listing."""

from flask import Response, request

from xref.query.files import list_directory
from xref.query.rows import find_rows_on_lines
from xref.query.source import read_window
from xref.schemas import responses
from xref.web.blueprint import get_context, site
from xref.web.highlight import highlight_window
from xref.web.parameters import MAX_INTEGER_DIGITS, get_integer_parameter
from xref.web.rendering import is_api_request, render_page


@site.get("/<snapshot>/source/", defaults={"path": ""})
@site.get("/<snapshot>/source/<path:path>")
def show_source(path: str) -> Response:
    context = get_context()
    if path not in context.snapshot.files and (entries := list_directory(context.snapshot, path)):
        return render_page("directory.html", responses.DirectoryResponse, path=path.strip("/"), entries=entries)
    requested_line = get_integer_parameter("line", 1)
    direction = request.args.get("direction", "around")
    window = read_window(context, path, requested_line, direction)
    rows_by_line = find_rows_on_lines(context, path, (line.number for line in window.lines))
    return render_page(
        "source_lines.html" if "fragment" in request.args else "source.html",
        responses.SourceResponse,
        path=path,
        target=window.file.target,
        line_count=window.file.line_count,
        size=window.file.blob.size,
        is_sparse=window.file.is_sparse,
        lines=window.lines,
        has_earlier_lines=window.has_earlier_lines,
        has_later_lines=window.has_later_lines,
        scopes=window.scopes,
        verdicts={line: verdict for line, (_, verdict) in rows_by_line.items()},
        rows_by_line=rows_by_line,
        html_lines=[] if is_api_request() else highlight_window(window),
        selected_lines=_get_selected_lines(requested_line, direction),
    )


def _get_selected_lines(first_line: int, direction: str) -> range:
    if "line" not in request.args or direction != "around":
        return range(0)
    end_text = request.args["line"].partition("-")[2]
    last_line = int(end_text) if end_text.isdecimal() and len(end_text) <= MAX_INTEGER_DIGITS else first_line
    return range(first_line, last_line + 1)
