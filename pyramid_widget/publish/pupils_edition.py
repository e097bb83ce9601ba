"""A lesson that can be handed to a child in Jupyter: no teacher's cells, notes or saved outputs."""

import json
from pathlib import Path
from urllib.parse import unquote

from .notebooks import Cell, read_notebook
from .prose import without_notes


def pupils_edition(path: Path) -> bytes:
    notebook = read_notebook(path)
    cells = [cell for cell in map(_cleared, notebook.cells) if cell["source"]]
    # Saved widget state may hold another child's answers.
    metadata = {key: value for key, value in notebook.metadata.items() if key != "widgets"}
    edition = json.loads(path.read_bytes()) | {"cells": cells, "metadata": metadata}
    return (json.dumps(edition, indent=1, ensure_ascii=False) + "\n").encode(errors="replace")


def _cleared(cell: Cell) -> Cell:
    # A page shows no raw cell either.
    source = cell["source"] if cell["cell_type"] == "code" else ""
    cell = dict(cell)
    if cell["cell_type"] == "code":
        cell |= {"outputs": [], "execution_count": None}
    elif cell["cell_type"] == "markdown":
        source = without_notes(cell["source"])
    if "attachments" in cell:
        cell["attachments"] = {
            name: forms
            for name, forms in cell["attachments"].items()
            if any(f"attachment:{name}" in text for text in (source, unquote(source)))
        }
    return cell | {"source": source.splitlines(keepends=True)}
