"""Converts exceptions to error pages and JSON errors."""

from collections.abc import Sequence

from flask import Flask, Response, g
from werkzeug.exceptions import HTTPException

from xref.model.errors import AmbiguousTargetError, InputError, NotFoundError
from xref.schemas.responses import ErrorResponse
from xref.web.blueprint import get_registry
from xref.web.rendering import is_api_request, render_html, render_page


def register_error_handlers(app: Flask) -> None:
    @app.errorhandler(NotFoundError)
    def handle_not_found(error: NotFoundError) -> tuple[Response, int]:
        return _render_error(404, str(error), error.suggestions)

    @app.errorhandler(InputError)
    def handle_input_error(error: InputError) -> tuple[Response, int]:
        return _render_error(400, get_registry().format_error(error))

    @app.errorhandler(AmbiguousTargetError)
    def handle_ambiguous_target(error: AmbiguousTargetError) -> tuple[Response, int]:
        if is_api_request():
            return _render_error(400, "several targets could be meant; choose one with target=", error.targets)
        return render_html("targets.html", targets=error.targets), 200

    @app.errorhandler(HTTPException)
    def handle_http_error(error: HTTPException) -> tuple[Response, int]:
        return _render_error(error.code or 500, error.description or error.name)


def _render_error(status: int, message: str, suggestions: Sequence[str] = ()) -> tuple[Response, int]:
    # If routing failed, the blueprint's hooks have not run.
    g.setdefault("snapshot", None)
    g.setdefault("target", None)
    return render_page("error.html", ErrorResponse, status=status, message=message, suggestions=suggestions), status
