"""The Python files with which a site sets the Markdown and formulas that a cell shows."""

from importlib.util import find_spec
from pathlib import Path

LIBRARIES = ("markdown-it-py", "mdurl", "mdit-py-plugins", "latex2mathml")
STANDARD = frozenset(
    {"xml.__init__", "xml.etree.__init__", "xml.etree.ElementPath", "xml.etree.ElementTree"}
)
"""What they need of the standard library, beyond what every page has."""

_PARTS = {
    "pyramid_widget": ("publish/typeset.py", "publish/latex.py"),
    "markdown_it": ("**/*.py",),
    "mdurl": ("*.py",),
    "mdit_py_plugins": ("*.py", "amsmath/*.py", "dollarmath/*.py", "gfm_autolink/*.py"),
    "latex2mathml": ("*.py", "*.txt"),
}
_STAND_INS = {
    # It asks the package installer for its version.
    "latex2mathml/__init__.py": "",
    # The real one brings the whole network stack, for a function that we never reach.
    "xml/sax/__init__.py": "",
    "xml/sax/saxutils.py": "from html import unescape\n",
}


def files() -> dict[str, str]:
    found = {}
    for package, patterns in _PARTS.items():
        spec = find_spec(package)
        assert spec is not None
        home = Path(str(spec.origin)).parent
        for path in (path for pattern in patterns for path in home.glob(pattern)):
            found[path.relative_to(home.parent).as_posix()] = path.read_text("utf-8")
    return found | _STAND_INS
