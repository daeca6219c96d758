import ipaddress
import logging
import socket
from argparse import ArgumentParser, Namespace

from waitress.server import create_server

from xref.cli.options import add_index_option
from xref.model.errors import InputError
from xref.web.app import create_app


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help="default: 127.0.0.1, reachable only from this machine")
    parser.add_argument("--port", type=int, default=8000, help="default: 8000; 0 takes any free port")
    parser.add_argument("--prefix", default="", metavar="PATH", help="serve under this URL prefix, behind a proxy")
    parser.add_argument("--allow-host", action="append", default=[], metavar="NAME", help="a proxy's public host name")
    add_index_option(parser)


def run(args: Namespace) -> int:
    try:
        family, *_, address = socket.getaddrinfo(args.host, args.port, type=socket.SOCK_STREAM)[0]
        listener = socket.create_server(address, family=family)
    except (OSError, OverflowError) as error:
        raise InputError(f"cannot listen on {args.host} port {args.port}: {error}") from error
    is_loopback = ipaddress.ip_address(address[0]).is_loopback
    app = create_app(args.index, [args.host, *args.allow_host] if is_loopback or args.allow_host else None)
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    server = create_server(
        app,
        sockets=[listener],
        threads=8,
        url_prefix=args.prefix,
        ident="xref",
        max_request_body_size=1 << 16,
    )
    host = f"[{args.host}]" if ":" in args.host else args.host
    print(f"Serving {args.index} at http://{host}:{listener.getsockname()[1]}{args.prefix}/", flush=True)
    server.run()
    return 0
