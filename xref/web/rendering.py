"""Renders a view's result as a page or, under `/api`, as JSON."""

from flask import Response, g, jsonify, render_template, request
from msgspec import Struct

from xref.schemas import serialize
from xref.web.blueprint import get_registry


def is_api_request() -> bool:
    return request.path.startswith("/api/") or request.path == "/api"


def render_page(template: str, schema: type[Struct], **variables: object) -> Response:
    """Return `template` rendered with `variables`, or those `variables` that `schema` lists as JSON."""
    if is_api_request():
        return render_json(schema, **variables)
    return render_html(template, **variables)


def render_json(schema: type[Struct], **variables: object) -> Response:
    return jsonify(serialize({name: variables[name] for name in schema.__struct_fields__}, schema))


def render_html(template: str, **variables: object) -> Response:
    snapshot_names = get_registry().index.list_names()
    return Response(render_template(template, snapshot=g.snapshot, snapshot_names=snapshot_names, **variables))
