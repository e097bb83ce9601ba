import pytest

from pyramid_widget import FindTheMove, SetupError, WhichMove
from tests.support.lessons import WidgetPage
from tests.support.puzzles import solve_puzzle


def said(widget):
    return widget.snapshot["talk"]["text"]


def lit(snapshot):
    return {card["id"] for card in snapshot["cards"] if card["mark"]}


@pytest.mark.parametrize(
    ("card", "right", "ending"),
    [("8s", True, "You were right: this 8 is better."), ("8c", False, "So this 8 is better.")],
)
def test_which_move_shows_the_pupils_move_and_then_the_other(card, right, ending):
    puzzle = WhichMove(1, facts="8+5", rows=3)
    page = WidgetPage(puzzle)
    assert (said(puzzle), lit(puzzle.snapshot)) == ("Which 8 should go with this 5?", {"8s", "8c"})
    page.send("tap", card="5s")
    assert (said(puzzle), puzzle.right) == ("Tap one of the two marked 8s.", None)
    page.send("tap", card=card)
    watched = solve_puzzle(page.send, lambda: puzzle.snapshot)
    texts = [each["talk"]["text"] for each in watched]
    won_first = texts.index("That wins the game!") < texts.index("This 5 can never get its 8.")
    assert (won_first, puzzle.right, puzzle.finished) == (right, right, True)
    assert (lit(watched[0]), texts[-1], lit(watched[-1])) == ({card, "5s"}, ending, {"8s"})


def test_a_wrong_guess_is_sent_earlier_or_later():
    puzzle = FindTheMove(1, facts="8+5")
    page = WidgetPage(puzzle)
    for step, way in ((0, "Look later."), (2, "Look earlier.")):
        page.send("point", step=step)
        assert said(puzzle).endswith(way)
    assert [move["ruledOut"] for move in puzzle.snapshot["moves"]] == [True, False, True]
    page.send("point", step=1)
    assert (said(puzzle), puzzle.right) == ("Yes! This is the move that lost.", False)


def test_a_repeated_late_or_wild_message_moves_nothing():
    puzzle = FindTheMove(1, facts="8+5")
    page = WidgetPage(puzzle)
    page.send("point", step=99)
    page.send("go", step=99, phase="asking")
    assert said(puzzle).endswith("Which move lost?")
    page.send("point", step=1)
    for phase, step in (("watching", 1), ("watching", 1), ("asking", 3)):
        page.send("go", step=step, phase=phase)
    assert (puzzle.snapshot["step"], puzzle.snapshot["notice"]) == (1, "")


@pytest.mark.parametrize("kind", [WhichMove, FindTheMove])
def test_new_puzzle_takes_the_next_seed_once_and_the_language_follows(kind):
    puzzle = kind(5)
    page = WidgetPage(puzzle)
    solve_puzzle(page.send, lambda: puzzle.snapshot)
    english = said(puzzle)
    puzzle.language = "es"
    assert puzzle.finished
    assert said(puzzle) != english
    page.send("another")
    page.send("another")
    assert (puzzle.seed, puzzle.finished, puzzle.right) == (6, False, None)
    assert puzzle.snapshot["cards"] == kind(6, language="es").snapshot["cards"]


@pytest.mark.parametrize("kind", [WhichMove, FindTheMove])
def test_settings_are_traits_and_a_bad_one_changes_nothing(kind):
    puzzle = kind(1, facts="8+5")
    with puzzle.hold_trait_notifications():
        puzzle.target, puzzle.facts = 10, "7+3"
    dealt = kind(1, target=10, facts="7+3").snapshot["cards"]
    assert puzzle.snapshot["cards"] == dealt
    with pytest.raises(SetupError, match="makes 10"):
        puzzle.target = 12
    assert (puzzle.target, puzzle.snapshot["cards"]) == (10, dealt)
