import subprocess
import sys

from tests.support.notebooks import write_notebook


def test_nbconvert_shows_a_still_of_each_widget_even_with_saved_state(tmp_path):
    cells = ("from pyramid_widget import *", "Pyramid(deal=1)", "Drill()", "Example('8+5')")
    notebook = write_notebook(tmp_path / "lesson.ipynb", *cells)
    command = [sys.executable, "-m", "nbconvert", "--execute", "--to", "html", "--stdout", notebook]
    html = subprocess.run(command, capture_output=True, check=True, encoding="utf-8").stdout
    assert "widget-state+json" in html
    assert html.count('data-mime-type="image/svg+xml"') == 3
