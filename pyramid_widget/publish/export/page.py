"""One notebook as a page of the site. Each cell's place is kept until the browser has run it."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple
from urllib.parse import quote

from ...teaching.wording import deferred
from ...widgets import OUR_WIDGET, STATIC
from .. import pages
from ..notebooks import GAME, Cell, Notebook
from ..outputs import ANY_WIDGET, in_every_language
from .cells import Checked

SERVICE_WORKER = "offline.js"

_TROUBLES = {
    "load": deferred("The game could not load. Check the connection, then reload the page."),
    "browser": deferred("This browser cannot run the game. Please try a newer one."),
    "file": deferred("This page works only from a web site. Put its folder on one first."),
}
_WAITING = '<progress aria-hidden="true"></progress>'
_WRAPPED_MARK = re.compile(r'<div class="pw-output">(<!--/?cell-->)</div>')
_STEP_OF_MARKS = re.compile(r"<section[^>]*>((?:<!--/?cell-->)+)</section>")


class Assets(NamedTuple):
    """Paths from the site's root."""

    stylesheet: str
    script: str
    worker: str
    python: str
    pyodide: str


def page_path(name: str) -> str:
    return f"{_folder(name)}index.html"


def page_html(
    checked: Checked, notebooks: Sequence[Notebook], assets: Assets, abi: str, version: str
) -> str:
    notebook = checked.notebook
    root = "../" * _folder(notebook.name).count("/") or "./"
    here = Assets(*(root + path for path in assets))
    start = {**here._asdict(), "root": root, "abi": abi, "troubles": _troubles()}
    settings = {
        "name": notebook.name,
        "menu": pages.menu(notebooks, lambda name: root + quote(_folder(name))),
        "cells": [code.source for code in checked.code.values()],
        "serviceWorker": root + SERVICE_WORKER,
    }
    # Before the stylesheet, which would hold the script back.
    first = (
        f'<meta name="pyramid-widget-site" content="{version}">'
        f"<script>globalThis.pyramidStart = {pages.script_json(start)};\n"
        f"{(STATIC / 'site-head.js').read_text(encoding='utf-8')}</script>"
    )
    opening = pages.opening_html(notebook, here.stylesheet, here.script)
    closing = pages.closing_html(_cells(checked), here.script, "startSitePage", settings)
    closing = _STEP_OF_MARKS.sub(r"\1", _WRAPPED_MARK.sub(r"\1", closing))
    return opening.replace("<title>", f"{first}<title>", 1) + closing


def _folder(name: str) -> str:
    """A folder for each lesson, so that any host answers the address that Voila does."""
    return "" if name == GAME else f"lessons/{name}/"


def _troubles() -> dict[str, str]:
    return {
        **{name: in_every_language(sentence) for name, sentence in _TROUBLES.items()},
        "reload": in_every_language(deferred("Reload")),
    }


def _cells(checked: Checked) -> Iterator[Cell]:
    for index, cell in enumerate(checked.notebook.cells):
        if cell["cell_type"] == "markdown":
            yield cell
        elif cell["cell_type"] == "code":
            forms = _places(checked, index) if index in checked.code else [{ANY_WIDGET: {}}]
            outputs = [{"output_type": "display_data", "data": data} for data in forms]
            yield {**cell, "outputs": outputs}


def _places(checked: Checked, index: int) -> Iterator[dict[str, Any]]:
    """No output is copied from the rehearsal: the pupil's deal may be another one."""
    yield {"text/html": "<!--cell-->"}
    for place, kind in enumerate(checked.code[index].shows):
        widget = {"model": f"{index}.{place}", "kind": kind}
        yield {OUR_WIDGET: widget} if kind else {"text/html": _WAITING}
    yield {"text/html": "<!--/cell-->"}
