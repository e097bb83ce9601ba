"""`pyramid-widget serve`"""

import argparse
import errno
import ipaddress
import re
import socket
from pathlib import Path

from ..game import SetupError
from ..game.errors import quoted, whole_number

DEFAULT_PORT = 8866


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=DEFAULT_PORT, metavar="N", help="0 picks one")
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")
    parser.add_argument("--base-url", default="/", metavar="PATH", help="a prefix, behind a proxy")
    parser.add_argument("--lessons", type=Path, metavar="DIR", help="serve your edited lessons")


def run(args: argparse.Namespace) -> None:
    from ..hosting.notebooks import LESSONS, read_notebooks

    lessons = (args.lessons or LESSONS).resolve()
    read_notebooks(lessons)
    base_url = _base_url(args.base_url)
    listener = _listen(args.host, whole_number("--port", args.port, 0, 65535))
    host, port = listener.getsockname()[:2]
    bound = ipaddress.ip_address(host)
    shown = "127.0.0.1" if bound.is_unspecified else f"[{host}]" if bound.version == 6 else host
    address = f"http://{shown}:{port}{base_url}"

    def announce() -> None:
        print(f"Pyramid is at {address}\nPress Ctrl+C to stop.", flush=True)
        if not args.no_browser:
            _open_browser(address)

    from ..hosting.app import PyramidApp

    local_only = bound.is_loopback and base_url == "/"
    app = PyramidApp(
        [listener], lessons=lessons, base_url=base_url, local_only=local_only, on_ready=announce
    )
    app.initialize([])
    app.start()


def _base_url(path: str) -> str:
    if not re.fullmatch(r"[\w/@%~.-]*", path, re.ASCII):
        raise SetupError("--base-url is a path such as /class/, not {path}.", path=quoted(path))
    return "/".join(["", *filter(None, path.split("/")), ""])


def _listen(host: str, port: int) -> socket.socket:
    """Bind before Voila loads: it is slow to import, and would move to another port in silence."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=128)
    except (OSError, TypeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise SetupError(
                "Port {port} is already in use. Stop what is using it, or give another --port.",
                port=port,
            ) from None
        raise SetupError(
            "Cannot listen on {host}, port {port}: {cause}",
            host=quoted(host),
            port=port,
            cause=error,
        ) from None
    listener.setblocking(False)
    return listener


def _open_browser(address: str) -> None:
    import threading
    import webbrowser

    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
