import pytest

from pyramid_widget import SetupError
from pyramid_widget.game.facts import Fact
from pyramid_widget.teaching.attempts import Attempt
from pyramid_widget.teaching.mastery import progress, weak_facts

DAY = 86_400
FACT = Fact(8, 5)
MARKS = {
    "+": {},
    "-": {"right": False, "slip": "lost-count"},
    "s": {"seconds": 9},
    "h": {"helped": True},
    "r": {"tries": 1},
    "t": {"kind": "true-false"},
    "g": {"kind": "game"},
    "G": {"kind": "game", "seconds": 40},
}


def answers(marks, fact=FACT, at=100, **changes):
    """An attempt for each mark: + right, - wrong, and the others as in `MARKS`."""
    usual = {"fact": fact, "kind": "missing", "question": "?", "right": True, "seconds": 2}
    return [
        Attempt(
            id=f"{fact}-{at + index}",
            at=at + index,
            **usual | {"answer": str(fact[index % 2])} | MARKS[mark] | changes,
        )
        for index, mark in enumerate(marks)
    ]


NOT_GUESSING = answers("+" * 10, Fact(12, 1), at=0)


def standing(marks, **options):
    return progress(NOT_GUESSING + answers(marks), **options)[FACT]


@pytest.mark.parametrize(
    "marks", ["++", "+-+", "-++", "+s+", "t+", "g+", "++-", "+s+-", "++GGG", "++ttt", "-----++++"]
)
def test_fluent(marks):
    assert standing(marks).level == "fluent"


@pytest.mark.parametrize(
    "marks", ["+", "sss", "hhh", "+h", "-r-r+", "tttt", "gggg", "++--", "++-+-", "----++"]
)
def test_growing(marks):
    assert standing(marks).level == "growing"


def test_an_unmet_fact_is_new():
    assert progress([])[FACT].level == "new"


def test_the_limit_can_be_changed_or_turned_off():
    assert standing("ss", quick=12).level == standing("ss", quick=None).level == "fluent"
    with pytest.raises(SetupError, match="quick"):
        progress([], quick=0)


def test_two_right_answers_could_be_luck_until_there_is_more_evidence():
    assert progress(answers("++"))[FACT].level == "growing"
    assert progress(answers("++") + answers("+++", Fact(9, 4), at=200))[FACT].level == "fluent"
    assert progress(answers("+" * 20, answer="5"))[FACT].level == "growing"


def test_one_known_fact_shows_among_many_misses():
    misses = answers("-" * 30, Fact(7, 6), at=0)
    assert progress(misses + answers("+++++"))[FACT].level == "fluent"


def test_struggling_slow_and_young_are_told_apart():
    found = [standing(marks) for marks in ("+", "-", "-+-", "hh", "ss")]
    assert [one.struggling for one in found] == [False, False, True, True, False]
    assert [one.slow for one in found] == [False, False, False, False, True]
    mixed = standing("-r-sh+")
    assert (mixed.seen, mixed.right) == (5, 2)


def test_order_and_duplicates_do_not_matter():
    attempts = NOT_GUESSING + answers("+--+")
    assert progress(attempts[::-1] + attempts) == progress(attempts)


def test_a_known_fact_waits_longer_each_time_and_cramming_does_not_help():
    attempts, waits = NOT_GUESSING + answers("++++++"), []
    for _review in range(6):
        known = progress(attempts)[FACT]
        waits.append(round((known.due_at - known.last_at) / DAY))
        attempts += answers("+", at=known.due_at)
    assert waits == [1, 3, 7, 14, 30, 30]


def test_weak_facts():
    assert weak_facts(progress([]), 13) == ((7, 6), (8, 5), (9, 4))
    assert weak_facts(progress([]), 5) == ((3, 2), (4, 1))
    attempts = NOT_GUESSING + answers("--", Fact(11, 2)) + answers("++", Fact(7, 6), at=50)
    assert weak_facts(progress(attempts), 13, 6) == ((11, 2), (8, 5), (9, 4), (10, 3))
