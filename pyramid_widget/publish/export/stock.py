"""ipywidgets and anywidget, as installed here, for the pages of a site that import them."""

from collections.abc import Iterator
from importlib.metadata import version
from importlib.util import find_spec
from pathlib import Path

PACKAGES = ("ipywidgets", "anywidget", "comm")
STANDARD_MODULES = frozenset({"mimetypes", "uuid"})
"""What they import, and the other pages do not."""
FRONT_END = ("stock.js", "stock.css", "stock-icons.woff2")

_RUNTIME = f"{__package__}.runtime"
_LEFT_OUT = {"tests", "embed.py", "_cellmagic.py"}


def files() -> dict[str, str]:
    """As text by path."""
    release = version("anywidget")
    major, minor, *_rest = release.split(".")
    return {
        **dict(source for package in PACKAGES for source in _sources(package)),
        # The real one asks importlib.metadata, which brings the email package with it.
        "anywidget/_version.py": (
            f"__version__ = {release!r}\n_ANYWIDGET_SEMVER_VERSION = '~{major}.{minor}.*'\n"
        ),
        "psygnal.py": f"from {_RUNTIME}.signals import Signal\n",
        "typing_extensions.py": "from typing import *\n",
    }


def _sources(package: str) -> Iterator[tuple[str, str]]:
    spec = find_spec(package)
    assert spec is not None
    home = Path(str(spec.origin)).parent
    for path in home.rglob("*.py"):
        name = path.relative_to(home.parent)
        if _LEFT_OUT.isdisjoint(name.parts):
            yield name.as_posix(), path.read_text("utf-8")
