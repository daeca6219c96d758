"""The Flask application."""

from collections.abc import Sequence
from pathlib import Path
from urllib.parse import urlsplit

from flask import Flask, Response, redirect, request
from jinja2 import StrictUndefined
from werkzeug.routing import RequestRedirect
from werkzeug.wrappers import Response as BaseResponse

from xref.store.index import get_default_directory
from xref.support.memory import raise_full_gc_threshold
from xref.web import links, views  # noqa: F401  Importing `views` adds the routes to the blueprint.
from xref.web.blueprint import site
from xref.web.errors import register_error_handlers
from xref.web.hosts import restrict_hosts
from xref.web.registry import SnapshotRegistry

# A wheel has the templates and static files in this package; a checkout has them at its top level.
_PACKAGE_DIRECTORY = Path(__file__).resolve().parent
_ASSET_ROOT = _PACKAGE_DIRECTORY if (_PACKAGE_DIRECTORY / "templates").is_dir() else _PACKAGE_DIRECTORY.parents[1]
_SECURITY_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
}


def create_app(index: Path | str | None = None, hosts: Sequence[str] | None = ()) -> Flask:
    """Serve the directory `index` to the loopback host names and `hosts`, or to any host name if `hosts` is None."""
    app = Flask(__name__, root_path=str(_ASSET_ROOT))
    app.config["SEND_FILE_MAX_AGE_DEFAULT"] = 300
    app.json.sort_keys = False  # type: ignore[attr-defined]
    _configure_templates(app)
    app.extensions["xref"] = registry = SnapshotRegistry(Path(index) if index else get_default_directory())
    app.register_blueprint(site)
    app.register_blueprint(site, name="api", url_prefix="/api")
    app.before_request(_make_redirect_relative)
    app.after_request(_add_security_headers)
    register_error_handlers(app)
    if hosts is not None:
        restrict_hosts(app, hosts)
    raise_full_gc_threshold()
    registry.start_preloading_newest()
    return app


def _configure_templates(app: Flask) -> None:
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "undefined": StrictUndefined, "auto_reload": False}
    app.jinja_env.globals["links"] = links
    app.jinja_env.filters |= {"format_count": "{:,}".format, "format_size": _format_size}
    for name in app.jinja_env.list_templates(["html"]):
        app.jinja_env.get_template(name)  # Compile it before the first request.


def _make_redirect_relative() -> BaseResponse | None:
    """Drop the scheme and host of a routing redirect, because behind a proxy they are not the browser's."""
    if not isinstance(request.routing_exception, RequestRedirect):
        return None
    url = urlsplit(request.routing_exception.new_url)
    return redirect(url._replace(scheme="", netloc="", path=f"/{url.path.lstrip('/')}").geturl(), 308)


def _add_security_headers(response: Response) -> Response:
    response.headers.update(_SECURITY_HEADERS)
    return response


def _format_size(byte_count: int) -> str:
    return f"{byte_count / 1e6:,.1f} MB" if byte_count >= 1e6 else f"{byte_count / 1e3:,.1f} kB"
