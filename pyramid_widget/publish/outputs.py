"""A code cell's outputs as HTML for pupils."""

from html import escape
from typing import Any

from ..teaching.wording import LANGUAGES, _, deferred, speaking
from ..widgets import OUR_WIDGET
from .notebooks import text_of

ANY_WIDGET = "application/vnd.jupyter.widget-view+json"

_FAILED = deferred("This part is not working. Please tell your teacher.")
_NOTEBOOK_ONLY = deferred("This part works only in a notebook.")
_LOADING = deferred("Getting ready…")


def output_html(output: dict[str, Any]) -> str:
    if output["output_type"] == "error":
        return _apology(_FAILED)
    if output["output_type"] == "stream":
        return _plain(output["text"]) if output["name"] == "stdout" else ""
    data = output["data"]
    if widget := data.get(OUR_WIDGET):
        model, kind = escape(widget["model"]), escape(widget["kind"])
        return f'<div class="pw-mount" data-model="{model}">{loading_html(kind == "board")}</div>'
    if ANY_WIDGET in data:
        return _apology(_NOTEBOOK_ONLY)
    for kind in ("text/html", "image/svg+xml"):
        if kind in data:
            return f'<div class="pw-output">{text_of(data[kind])}</div>'
    for kind in ("image/png", "image/jpeg"):
        if kind in data:
            source = f"data:{kind};base64,{escape(text_of(data[kind]))}"
            return f'<div class="pw-output"><img alt="" src="{source}"></div>'
    return _plain(data.get("text/plain", ""))


def loading_html(pyramid: bool = True) -> str:
    """What stands in a widget's place until Python answers."""
    cards = "".join(
        f'<i class="pw-mini pw-back" style="--row:{row};--column:{column}"></i>'
        for row in range(7 if pyramid else 0)
        for column in range(row + 1)
    )
    return (
        f'<div class="pw-loading"><div class="pw-felt"><div class="pw-pyramid">{cards}</div></div>'
        f"<label>{in_every_language(_LOADING)}<progress></progress></label></div>"
    )


def in_every_language(english: str) -> str:
    """The page shows the one that matches its own `lang`."""
    spans = []
    for language in LANGUAGES:
        with speaking(language):
            spans.append(f'<span class="pw-prose" lang="{language}">{escape(_(english))}</span>')
    return "".join(spans)


def _apology(english: str) -> str:
    return f'<p class="pw-problem">{in_every_language(english)}</p>'


def _plain(text: str | list[str]) -> str:
    return f'<pre class="pw-output">{escape(text_of(text))}</pre>'
