from pathlib import Path

import pytest

from tests.support.attempts import answered, hand_in
from tests.support.commands import command


@pytest.fixture
def report(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("in").mkdir()
    Path("in/a.json").write_bytes(hand_in("Sam Test", [answered("8+5", 6) for _ in range(2)]))
    return lambda *arguments: command(capsys, "report", "--data", "data", *arguments)


def test_hand_ins_become_text_a_page_and_a_csv(report):
    assert "no class" in report()[2]
    status, lines, _ = report(
        "--hand-in", "in", "--add-pupils", "--csv", "c.csv", "--html", "c.html"
    )
    assert status == 0
    assert "  8+5  1 of 1  Sam Test" in lines
    assert "  Sam Test  8 + □ = 13  6             Counted the starting number" in lines
    assert len(Path("c.csv").read_bytes().splitlines()) == 3
    assert b'data-mark="struggling"' in Path("c.html").read_bytes()


def test_a_file_that_needs_a_pupil_is_named_until_one_is_given(report):
    report("--hand-in", "in", "--add-pupils")
    Path("in/b.json").write_bytes(hand_in("Zed", [answered()]))
    status, _, error = report("--hand-in", "in")
    assert status == 2
    assert "b.json: Nobody in this class is called Zed" in error
    status, lines, _ = report("--hand-in", "in/b.json", "--pupil", "sam test")
    assert (status, lines[1]) == (0, "Pupils: 1. Answers: 3.")
    assert "--pupil" in error


def test_naming_a_pupil_is_not_advised_for_a_torn_file(report):
    Path("in/b.json").write_bytes(b"{")
    status, _, error = report("--hand-in", "in", "--add-pupils")
    assert (status, "b.json: This is not a whole" in error, "--pupil" in error) == (2, True, False)


@pytest.mark.parametrize(
    "arguments",
    [["--quick", "soon"], ["--quick", "nan"], ["--class", "x"], ["--csv", "data/classes.sqlite3"]],
)
def test_a_mistake_gives_one_line(report, arguments):
    report("--hand-in", "in", "--add-pupils")
    status, lines, error = report(*arguments)
    assert (status, lines, error.count("\n")) == (2, [], 1)
    assert report("--quick", "off")[0] == 0
