"""The packs of Python that only some pages need, and so only those pages download."""

import re
import sys
from collections.abc import Sequence
from pathlib import Path

FOLDER = "extras"
"""Holds a folder for each pack, beside the packages that every page has."""
STOCK = "stock"
TYPESETTING = "typesetting"

_SIGNS = {
    STOCK: re.compile(r"^[^#\n]*\b(?:import|from)\b[^#\n]*\b(?:ipywidgets|anywidget)\b", re.M),
    TYPESETTING: re.compile(r"[Mm]arkdown|[Ll]atex|Math\b|\$(?!\{)|\\[(\[]|\\begin"),
}
NAMES = tuple(_SIGNS)


def needed_by(sources: Sequence[str]) -> list[str]:
    return [name for name, sign in _SIGNS.items() if any(map(sign.search, sources))]


def put_on_path(names: Sequence[str]) -> None:
    """In front, so that a real package wins over its stand-in."""
    library = Path(__file__).parents[4]
    sys.path[:0] = [str(library / FOLDER / name) for name in names]
