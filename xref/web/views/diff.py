"""The changes to an instruction set between two snapshots."""

from flask import Response, g, request

from xref.query.diff import compare_snapshots, count_changes, filter_changes
from xref.schemas import responses
from xref.web.blueprint import (
    get_context,
    get_registry,
    select_requested_target,
    select_snapshot,
    site,
)
from xref.web.parameters import get_pagination
from xref.web.rendering import render_page


@site.get("/diff/<old>/<new>")
def show_diff(old: str, new: str) -> Response:
    old_context = get_registry().open_context(old)
    select_snapshot(new)
    select_requested_target()
    all_changes = compare_snapshots(old_context, get_context(), g.target)
    changes = filter_changes(all_changes, request.args.get("change"), request.args.get("q", ""))
    paging = get_pagination(len(changes))
    return render_page(
        "diff.html",
        responses.DiffResponse,
        old_name=old,
        new_name=new,
        counts=count_changes(all_changes),
        changes=paging.slice_items(changes),
        paging=paging,
    )
