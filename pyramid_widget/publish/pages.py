"""An executed notebook as a page of the app: one step at a time, with a menu of the others."""

import json
from collections.abc import Callable, Iterable, Sequence
from html import escape
from typing import Any
from urllib.parse import quote

from ..game import Game, PyramidError
from ..game.display import position_svg
from ..teaching.pictures import picture
from ..teaching.wording import LANGUAGES, deferred, speaking, translate
from .assets import asset_url
from .notebooks import GAME, Cell, Notebook
from .outputs import in_every_language, loading_html, output_html
from .prose import passages

_PLAY = deferred("Play")
_ICON = quote(
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><g stroke="#fff">'
    '<rect x="9" y="1" width="14" height="19" rx="3" fill="#c75f00"/>'
    '<rect x="1" y="12" width="14" height="19" rx="3" fill="#14697f"/>'
    '<rect x="17" y="12" width="14" height="19" rx="3" fill="#14697f"/></g></svg>'
)


def head_html(title: str, stylesheet: str, extra: str = "") -> str:
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<title>{escape(title)}</title><link rel="icon" href="data:image/svg+xml,{_ICON}">'
        f'<link rel="stylesheet" href="{escape(stylesheet)}">{extra}</head>'
        '<body class="pw pw-page">'
    )


def opening_html(notebook: Notebook, stylesheet: str, script: str) -> str:
    """The start of a page, which can be sent before any cell has run."""
    title = "Pyramid" if notebook.name == GAME else notebook.title
    # Voila calls the heartbeat while a slow cell runs.
    extra = (
        f'<link rel="modulepreload" href="{escape(script)}">'
        "<script>window.voila_heartbeat = () => {};</script>"
    )
    return f'{head_html(title, stylesheet, extra)}<div id="pw-splash">{loading_html()}</div>'


def closing_html(cells: Iterable[Cell], script: str, start: str, settings: dict[str, Any]) -> str:
    """The rest of a page. `start` names the bundle's function that is called with `settings`."""
    sections = "".join(f'<section class="pw-step" hidden>{step}</section>' for step in steps(cells))
    return f"<main>{sections}</main>{start_html(script, start, settings)}"


def start_html(script: str, start: str, settings: object) -> str:
    """The end of a page, which calls one of the bundle's functions."""
    return (
        f'<script type="module">import {{ {start} }} from {script_json(script)};'
        f"{start}({script_json(settings)});</script></body></html>"
    )


def message_html(english: str, base_url: str, way_out: str | None) -> str:
    """A page with one sentence from the catalogue, for an address that shows nothing else."""
    play = in_every_language(_PLAY)
    link = f'<a class="pw-button pw-primary" href="{escape(way_out)}">{play}</a>' if way_out else ""
    return (
        head_html("Pyramid", asset_url(base_url, "pyramid.css"))
        + f'<main class="pw-message"><h1>{in_every_language(english)}</h1>{link}</main>'
        + start_html(asset_url(base_url, "pyramid.js"), "startPlainPage", "")
    )


def steps(cells: Iterable[Cell]) -> list[str]:
    """The HTML of each step. A `##` heading starts one."""
    parts = [""]
    for cell in cells:
        if cell["cell_type"] == "markdown":
            for passage in passages(cell["source"], cell.get("attachments", {})):
                parts += [""] * passage.starts_step
                parts[-1] += passage.html
        else:
            parts[-1] += "".join(map(output_html, cell.get("outputs", ())))
    return [part for part in parts if part]


def menu(notebooks: Sequence[Notebook], address: Callable[[str], str]) -> list[dict[str, Any]]:
    """The picture menu. `address` gives a notebook's link from its name."""
    return [
        {
            "name": notebook.name,
            "href": address(notebook.name),
            "titles": _titles(_PLAY if notebook.name == GAME else notebook.title),
            "picture": _menu_picture(notebook),
        }
        for notebook in notebooks
    ]


def script_json(value: object) -> str:
    """JSON that cannot end the script element that it is in."""
    return json.dumps(value).replace("<", "\\u003c")


def _titles(english: str) -> dict[str, str]:
    titles = {}
    for language in LANGUAGES:
        with speaking(language):
            titles[language] = translate(english)
    return titles


def _menu_picture(notebook: Notebook) -> str:
    """The fact that the notebook's metadata names, or else a small pyramid."""
    try:
        return picture(*notebook.metadata["pyramid"]["picture"]).svg
    except (LookupError, TypeError, PyramidError):
        rows = 4 if notebook.name == GAME else 3
        game = Game(deal=sum(notebook.name.encode()), rows=rows, stock=0)
        return position_svg(game.position, label="")
