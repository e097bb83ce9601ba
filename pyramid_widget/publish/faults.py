"""Why part of a cell would be missing from its page: a picture, a link, a formula, an output."""

import re
from collections.abc import Iterator, Sequence
from html import unescape
from pathlib import Path
from typing import Any

from . import files, prose
from .notebooks import Cell, Notebook, notebook_paths
from .outputs import ANY_WIDGET, SHOWN_KINDS, output_html

_LATEX_ERROR = re.compile(r'<code data-latex-error="([^"]*)">([^<]*)')


class CellFaults:
    def __init__(self, notebook: Notebook, folder: Path) -> None:
        self._folder = folder
        self._definitions = prose.link_definitions(notebook.cells)
        self._shared = files.shared_files(notebook, folder)

    def of(self, cell: Cell, outputs: Sequence[dict[str, Any]]) -> Iterator[str]:
        if cell["cell_type"] == "markdown":
            yield from self._in_html(prose.as_written(cell, self._definitions), cell)
        for output in outputs:
            kinds = set(output.get("data", ())) - {"text/plain"}
            if kinds and kinds.isdisjoint((*SHOWN_KINDS, ANY_WIDGET)):
                yield f"it shows {min(kinds)}, which a page cannot."
            try:
                html = output_html(output)
            except (TypeError, LookupError, AttributeError):
                yield "it shows an output that is malformed."
            else:
                yield from self._in_html(html, cell)

    def _in_html(self, html: str, cell: Cell) -> Iterator[str]:
        for why, latex in _LATEX_ERROR.findall(html):
            yield f"the formula {unescape(latex)} cannot be set: {unescape(why)}."
        for address, embedded in files.html_references(html):
            if fault := self._of_address(address, embedded, cell):
                yield f"{address if embedded else f'the linked file {address}'} {fault}."

    def _of_address(self, address: str, embedded: bool, cell: Cell) -> str | None:
        if address.startswith("attachment:"):
            return None if prose.attachment(cell, address) else "is not attached to the cell"
        if prose.is_elsewhere(address):
            return "is on another host. Put a copy beside the lesson" if embedded else None
        name = files.file_name(address)
        if name is None or name in self._shared:
            return None
        if name.endswith(".ipynb") and not embedded:
            known = self._folder / name in notebook_paths(self._folder)
            return None if known else "is not one of the lessons"
        try:
            files.locate(self._folder, name)
        except files.NotShared as why:
            return str(why)
        return "reaches pupils only if a cell has its whole name in quotes"
