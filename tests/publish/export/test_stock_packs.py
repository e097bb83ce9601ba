"""What a site carries for stock widgets, and what the export says of cells that use them."""

import pytest

from pyramid_widget.publish.export import cells, library
from pyramid_widget.publish.export.runtime import extras
from pyramid_widget.publish.export.runtime.display import on_show
from pyramid_widget.publish.export.runtime.model import AnyWidget
from pyramid_widget.publish.notebooks import LESSONS, read_notebook, read_notebooks
from tests.support.static import contents, export, write_lessons


@pytest.mark.parametrize(
    ("source", "needed"),
    [
        ("import math, ipywidgets as w", ["stock"]),
        ("def later():\n    from anywidget import AnyWidget", ["stock"]),
        ("import math  # not ipywidgets", []),
        ("from ipywidgets import Label\nLabel('$x$')", ["stock", "typesetting"]),
    ],
)
def test_a_page_needs_the_packs_that_its_cells_name(source, needed):
    assert extras.needed_by([source]) == needed


def test_no_shipped_lesson_needs_an_extra_pack():
    code = [c for book in read_notebooks(LESSONS) for c in book.cells if c["cell_type"] == "code"]
    assert code
    assert extras.needed_by([cell["source"] for cell in code]) == []


def test_only_a_site_with_stock_widgets_carries_them_and_their_licences(tmp_path):
    def site(name, cell):
        lessons = write_lessons(tmp_path / name, mine=[cell])
        return contents(export(tmp_path / f"{name} site", "--lessons", lessons))

    light, stock = site("light", "1"), site("stock", "import ipywidgets")
    assert not [path for path in light if "stock" in path]
    assert len([path for path in stock if "stock" in path and stock[path]]) == 4
    for name in (b"ipywidgets:", b"anywidget:", b"== jquery", b"Project Jupyter", b"Font Awesome"):
        assert name in stock["licenses.txt"]
        assert name not in light["licenses.txt"]


def test_an_error_that_interact_swallows_is_named(tmp_path):
    sources = ["from ipywidgets import interact", "interact(lambda n: 1 / n, n=0)"]
    path = write_lessons(tmp_path, mine=sources) / "mine.ipynb"
    with cells.checker(library.own_files()) as checker:
        (problem,) = checker.check(read_notebook(path), path).problems
    assert (problem.number, "ZeroDivisionError" in problem.reason) == (2, True)


def test_a_clearing_that_waits_does_nothing_until_more_is_shown():
    a, b = ({"output_type": "stream", "name": "stdout", "text": text} for text in "ab")
    now, later = ({"output_type": "clear_output", "wait": wait} for wait in (False, True))
    assert on_show([a, b, later]) == [{**a, "text": "ab"}]
    assert on_show([a, later, b]) == [b]
    assert on_show([a, now]) == []


@pytest.mark.filterwarnings("error")
def test_the_light_stand_in_takes_what_any_widget_does():
    widget = AnyWidget(tooltip="Make 13", tabbable=True, layout={"width": "50%"})
    widget.layout.height = "9em"
    assert (widget.tooltip, widget.layout.width) == ("Make 13", "50%")
    assert widget.add_class("a").add_class("b").remove_class("a")._dom_classes == ("b",)
    widget.close()
