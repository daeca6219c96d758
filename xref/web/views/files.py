"""The file finder."""

from flask import Response, request

from xref.query.files import find_paths
from xref.schemas import responses
from xref.web.blueprint import get_snapshot, site
from xref.web.parameters import get_pagination
from xref.web.rendering import render_page


@site.get("/<snapshot>/files")
def show_files() -> Response:
    words = request.args.get("q", "").lower().split()
    paths = find_paths(get_snapshot(), words)
    paging = get_pagination(len(paths))
    return render_page(
        "files.html", responses.FilesResponse, query=" ".join(words), paths=paging.slice_items(paths), paging=paging
    )
