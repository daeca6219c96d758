"""The blueprint of all views, and the snapshot and target of the current request."""

from typing import Any

from flask import Blueprint, Response, current_app, g, request

from xref.query.context import QueryContext
from xref.query.preload import start_preload
from xref.store.snapshot import Snapshot
from xref.web.registry import SnapshotRegistry

site = Blueprint("site", __name__)


def get_registry() -> SnapshotRegistry:
    registry: SnapshotRegistry = current_app.extensions["xref"]
    return registry


def get_context() -> QueryContext:
    context: QueryContext = g.context
    return context


def get_snapshot() -> Snapshot:
    return get_context().snapshot


def require_target() -> str:
    """Return the requested target or the only one. Raise AmbiguousTargetError if there are several."""
    return get_snapshot().resolve_target(g.target)


def select_snapshot(name: str) -> None:
    g.context = get_registry().open_context(name)
    g.snapshot = g.context.snapshot


def select_requested_target() -> None:
    if name := request.args.get("target"):
        g.target = get_snapshot().resolve_target(name)


@site.url_value_preprocessor
def _pop_snapshot_name(_: str | None, view_arguments: dict[str, Any] | None) -> None:
    g.snapshot_name = (view_arguments or {}).pop("snapshot", None)


@site.before_request
def _open_requested_snapshot() -> None:
    g.snapshot = g.target = None
    if g.snapshot_name:
        select_snapshot(g.snapshot_name)
        select_requested_target()


@site.after_request
def _preload_requested_target(response: Response) -> Response:
    if g.get("snapshot"):
        file = g.snapshot.files.get((request.view_args or {}).get("path"))
        file_target = file.target if file else None
        start_preload(get_context(), g.target or file_target)
    return response
