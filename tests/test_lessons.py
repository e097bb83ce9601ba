import ast
import re
import sys

import nbformat
import pytest

import pyramid_widget
from pyramid_widget import Example, FindTheMove, Pyramid, WhichMove, explain, picture, solve
from pyramid_widget.publish.notebooks import LESSONS
from pyramid_widget.publish.prose import sentences
from pyramid_widget.teaching.wording import speaking, translate
from tests.support.lessons import NOTEBOOKS, WidgetPage, run_cells
from tests.support.puzzles import solve_puzzle
from tests.support.servers import ROOT


def each(notebooks):
    return pytest.mark.parametrize("notebook", notebooks, ids=lambda notebook: notebook.name)


def sources(notebook, kind):
    return [cell["source"] for cell in notebook.cells if cell["cell_type"] == kind]


def test_there_is_how_to_play_and_a_lesson_for_each_step():
    assert [notebook.name[:2] for notebook in NOTEBOOKS] == [f"0{step}" for step in range(10)]


@each(NOTEBOOKS)
def test_it_is_a_clean_notebook_that_runs_without_pandas(notebook, monkeypatch):
    whole = nbformat.read(LESSONS / f"{notebook.name}.ipynb", as_version=4)
    nbformat.validate(whole)
    assert not any(cell.get("outputs") for cell in whole.cells)
    monkeypatch.setitem(sys.modules, "pandas", None)
    assert len(run_cells(whole.cells)) >= 4


@each(NOTEBOOKS)
def test_cells_are_short_and_use_the_public_api_alone(notebook):
    for source in sources(notebook, "code"):
        assert len(source.splitlines()) <= 4
        for node in ast.walk(ast.parse(source)):
            assert not isinstance(node, ast.Import)
            assert not getattr(node, "attr", "").startswith("_")
            if isinstance(node, ast.ImportFrom):
                assert node.module == "pyramid_widget"
                assert {name.name for name in node.names} <= set(pyramid_widget.__all__)


@each(NOTEBOOKS)
def test_a_step_is_a_heading_and_a_few_words_in_both_languages(notebook):
    for source in sources(notebook, "markdown"):
        heading, line = sentences(source)
        assert len(heading.split()) <= 5
        assert len(re.findall(r"\w+", line)) <= 14
        with speaking("es"):
            assert translate(heading) != heading
            assert translate(line) != line
        assert "\n> " in source


@each(NOTEBOOKS)
def test_every_widget_can_be_finished(notebook):
    for widget in run_cells(notebook.cells):
        page = WidgetPage(widget)
        if isinstance(widget, Pyramid):
            assert solve(widget.game).winnable
        elif isinstance(widget, WhichMove | FindTheMove):
            solve_puzzle(page.send, lambda widget=widget: widget.snapshot)
            assert widget.finished
        elif isinstance(widget, Example):
            page.finish_example()
            assert widget.finished
        else:
            page.finish_drill()
            assert 5 <= widget.right == widget.answered <= 10


@each(NOTEBOOKS[1:])
def test_it_has_an_objective_an_example_a_drill_a_game_and_an_exit_check(notebook):
    assert sentences(sources(notebook, "markdown")[0])[1].startswith("I can ")
    *examples, drill, board, check = run_cells(notebook.cells)
    assert len(examples) >= 2
    assert [widget.snapshot["kind"] for widget in (drill, board, check)] == [
        "drill",
        "board",
        "drill",
    ]
    assert (drill.snapshot["hints"], check.snapshot["hints"]) == (True, False)
    assert board.game.rules.level


@each(NOTEBOOKS[1:7])
def test_its_menu_picture_is_a_fact_that_it_teaches(notebook):
    fact, kind = notebook.metadata["pyramid"]["picture"]
    assert picture(fact, kind).svg
    assert f'Example("{fact}"' in "".join(sources(notebook, "code"))


@each(NOTEBOOKS)
def test_every_game_explains_its_moves_in_a_cell_that_can_be_copied(notebook):
    cells = [source for source in sources(notebook, "code") if "Pyramid(" in source]
    assert cells
    assert all("explain=True" in source for source in cells)


@each(NOTEBOOKS)
def test_take_is_said_of_subtraction_alone(notebook):
    for source in sources(notebook, "markdown"):
        for line in sentences(source):
            assert len(re.findall(r"\btak", line, re.IGNORECASE)) == line.count(" away")


def test_how_to_play_has_a_covered_card_with_a_free_partner():
    game = run_cells(NOTEBOOKS[0].cells)[0].game
    assert explain(game, "8s+5h").reason == "The 8 is still covered by two cards."
    game.play("Th+3c")
    assert explain(game, "8s+5h").winnable


def test_the_solver_proves_each_puzzles_answer():
    notebook = NOTEBOOKS[7]
    notes = "\n".join(sources(notebook, "markdown"))
    answers = re.findall(r"`(\S+)` wins and `(\S+)` loses", notes)
    assert len(answers) == 3
    for (winning, losing), board in zip(answers, run_cells(notebook.cells), strict=False):
        assert board.warn
        for move, wins in ((winning, True), (losing, False)):
            assert explain(board.game, move).legal
            game = board.game.copy()
            game.play(move)
            assert solve(game).winnable is wins


@each(NOTEBOOKS)
def test_the_guide_covers_it_with_the_same_standards(notebook):
    guide = (ROOT / "docs" / "lessons.md").read_text(encoding="utf-8")
    (row,) = [line for line in guide.splitlines() if f"`{notebook.name}`" in line]
    standard = r"\d\.[A-Z]+\.[A-Z]\.\d"
    assert re.findall(standard, row) == re.findall(standard, sources(notebook, "markdown")[0])
