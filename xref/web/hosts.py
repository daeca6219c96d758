"""Restricts the Host header, so that a web page cannot read a local server through DNS rebinding."""

import re
from collections.abc import Iterable, Sequence
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, Response
from werkzeug.exceptions import SecurityError

_LOOPBACK_HOSTS = ("localhost", "127.0.0.1", "::1")
_PORT_SUFFIX = re.compile(r":\d*$")


def restrict_hosts(app: Flask, hosts: Sequence[str]) -> None:
    """Make `app` reject a request unless it is addressed to a loopback host or one of `hosts`, on any port."""
    trusted_hosts = {*_LOOPBACK_HOSTS, *map(str.lower, hosts)}
    # Werkzeug compares case-sensitively, and can match neither an IPv6 address nor a name with an underscore.
    localhost_aliases = {host for host in trusted_hosts if ":" in host or "_" in host}
    wsgi_app = app.wsgi_app

    def normalize_host_header(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        host = environ.get("HTTP_HOST", "localhost").lower()
        is_alias = _PORT_SUFFIX.sub("", host).strip("[]") in localhost_aliases
        environ["HTTP_HOST"] = "localhost" if is_alias else host
        return wsgi_app(environ, start_response)

    app.wsgi_app = normalize_host_header  # type: ignore[method-assign]
    app.config["TRUSTED_HOSTS"] = sorted(trusted_hosts - localhost_aliases)
    app.register_error_handler(SecurityError, _reject_host)


def _reject_host(_: SecurityError) -> Response:
    """Return plain text, because the error page could show the names of snapshots."""
    return Response("xref does not answer to this host name; see --allow-host\n", 400, mimetype="text/plain")
