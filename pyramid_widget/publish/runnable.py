"""A lesson in the form that Jupyter runs."""

from typing import Any

from nbformat import from_dict, v4

from .notebooks import Cell, Notebook

_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}


def runnable(notebook: Notebook) -> Any:
    """Valid even if the file, written by some other program, lacks what only Jupyter asks for."""
    make: Any = v4
    cells = [_cell(cell, number) for number, cell in enumerate(notebook.cells)]
    made = make.new_notebook()
    made.update(cells=cells, metadata=notebook.metadata | {"kernelspec": _KERNEL})
    return from_dict(made)  # type: ignore[no-untyped-call]


def _cell(cell: Cell, number: int) -> Cell:
    made = {"id": f"cell-{number}", "cell_type": "raw", "source": cell["source"], "metadata": {}}
    if cell["cell_type"] == "code":
        return made | {"cell_type": "code", "outputs": [], "execution_count": None}
    if cell["cell_type"] == "markdown":
        return made | {"cell_type": "markdown", "attachments": cell.get("attachments", {})}
    return made
