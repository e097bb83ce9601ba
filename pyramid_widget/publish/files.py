"""The files beside a lesson that pupils may have: those that a cell shown to them refers to.

A class list may lie in the same folder, so nothing else is served or exported.
"""

import ast
import posixpath
import re
import textwrap
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from html.parser import HTMLParser
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from ..game import SetupError
from .notebooks import Notebook, notebook_paths, read_notebook
from .prose import as_written, link_definitions

_MEDIA = "apng avif bmp gif ico jpeg jpg png svg webp m4a mp3 mp4 oga ogg ogv wav webm css js"
_DOCUMENTS = "csv docx htm html odp ods odt pdf pptx txt xlsx"
MEDIA_SUFFIXES = tuple(f".{suffix}" for suffix in _MEDIA.split())
"""Naming one of these in code is enough. Code may read a class list without showing it."""
SUFFIXES = (*MEDIA_SUFFIXES, *(f".{suffix}" for suffix in _DOCUMENTS.split()))

_MARKUP_IN_CODE = re.compile(
    r"""<\w[^<>]*?\s(?:src|href|poster)\s*=\s*(?:"([^"]+)"|'([^']+)'|([^\s>"']+))
    | \[[^\]\n]*\]\(([^\s)]+)[^)\n]*\)""",
    re.VERBOSE,
)


class Reference(NamedTuple):
    address: str
    embedded: bool
    """It is part of the page, and not a link from it."""


class NotShared(Exception):
    """Ends a sentence that starts with the file's address."""


def shared_files(notebook: Notebook, folder: Path) -> dict[str, Path]:
    """By their names below `folder`."""
    return _present(_names(notebook), folder)


def files_named_in_code(notebook: Notebook, folder: Path) -> dict[str, Path]:
    """Those that a cell may open, as `Image("cat.png")` does."""
    code = (cell for cell in notebook.cells if cell["cell_type"] == "code")
    return _present({name for cell in code for name in _media_named_in(cell["source"])}, folder)


def shared_file(folder: Path, name: str) -> Path | None:
    """The file, if any of the folder's lessons shares it."""
    for path in notebook_paths(folder):
        with suppress(SetupError, OSError, NotShared):
            status = path.stat()
            if name in _names_in(path, status.st_mtime_ns, status.st_size):
                return locate(folder, name)
    return None


def html_references(html: str) -> list[Reference]:
    finder = _AddressFinder()
    finder.feed(html)
    return finder.found


def file_name(address: str) -> str | None:
    """The file that an address means, or None if it is no path."""
    path = re.split(r"[?#]", address.strip())[0]
    if not path or re.match(r"(?!file:)[a-z][a-z0-9+.-]+:|//", path, re.IGNORECASE):
        return None
    return posixpath.normpath(unquote(path))


def locate(folder: Path, name: str) -> Path:
    parts = name.split("/")
    if parts[0] in ("", "..") or re.search(r"[\\:\0]", name):
        raise NotShared("is outside the lessons' folder")
    if any(part.startswith(".") for part in parts):
        raise NotShared("is a hidden file")
    if not name.lower().endswith(SUFFIXES):
        raise NotShared("is not a kind of file that a page shares")
    path = folder.resolve().joinpath(*parts)
    try:
        if path.resolve() != path:
            raise NotShared("is a link to another file")
        if not path.is_file():
            raise NotShared("is not in the lessons' folder")
        path.open("rb").close()
    except (OSError, RuntimeError):
        raise NotShared("cannot be read") from None
    return path


def _present(names: set[str], folder: Path) -> dict[str, Path]:
    found = {}
    for name in sorted(names):
        with suppress(NotShared):  # `check` says why.
            found[name] = locate(folder, name)
    return found


@lru_cache(maxsize=256)
def _names_in(path: Path, _modified: int, _size: int) -> set[str]:
    return _names(read_notebook(path))


def _names(notebook: Notebook) -> set[str]:
    definitions, addresses, names = link_definitions(notebook.cells), [], set[str]()
    for cell in notebook.cells:
        if cell["cell_type"] == "markdown":
            addresses += [each.address for each in html_references(as_written(cell, definitions))]
        elif cell["cell_type"] == "code":
            names.update(_media_named_in(cell["source"]))
            for text in _strings(cell["source"]):
                addresses += map("".join, _MARKUP_IN_CODE.findall(text))
    return names | set(filter(None, map(file_name, addresses)))


def _media_named_in(source: str) -> Iterator[str]:
    return (posixpath.normpath(s) for s in _strings(source) if s.lower().endswith(MEDIA_SUFFIXES))


def _strings(source: str) -> list[str]:
    """The text in a code cell. A comment shares nothing."""
    if re.match(r"\s*%%(?:html|markdown|svg)\b", source, re.IGNORECASE):
        return [source]
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            tree = ast.parse(re.sub(r"(?m)^[%!].*", "", textwrap.dedent(source)))
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return []
    values = (node.value for node in ast.walk(tree) if isinstance(node, ast.Constant))
    return [value for value in values if isinstance(value, str)]


class _AddressFinder(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.found: list[Reference] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if value and name in ("src", "poster", "href"):
                self.found.append(Reference(value, embedded=tag != "a"))
