"""Pairs that were tapped as the connection dropped, and sent again after a reload."""

import pytest

from tests.support.pages import BoardPage, small_link

LINK = small_link("Kd 9s 6h 8h 5c 4s")


def late(page, first, second, **changes):
    fields = {"id": f"{page.view}-3", "table": page.snapshot["table"], "seconds": 7.5}
    return {**fields, "first": first, "second": second, "peeked": False, **changes}


def recorded(page):
    return [(a.answer, a.right, a.seconds, a.helped) for a in page.session.logbook.attempts()]


@pytest.mark.parametrize("link", [LINK, "?deal=1"], ids=["its own game", "another game"])
def test_a_late_pair_is_played_in_its_game_and_counts_once_with_its_own_time(link):
    page = BoardPage(LINK)
    wrong, right = late(page, "8h", "4s"), late(page, "8h", "5c", id="later", peeked=True)
    for _reload in range(2):
        again = BoardPage(link, page.storage)
        for pair in (wrong, wrong, right):
            again.send("late", **pair)
        assert recorded(again) == [("4", False, 7.5, False), ("5", True, 7.5, True)]
        assert again.snapshot["moves"] == (link == LINK)
    assert list(map(str, BoardPage(LINK, page.storage).game.history)) == ["8h+5c"]


def test_a_late_pair_is_played_on_the_copy_that_a_new_tab_takes():
    closed = BoardPage(LINK, tab="closed")
    new = BoardPage(LINK, closed.storage, tab="new")
    assert new.snapshot["table"] != closed.snapshot["table"]
    assert new.send("late", **late(closed, "8h", "5c"))["moves"] == len(recorded(new)) == 1


def test_a_pair_that_was_stored_but_never_confirmed_is_not_counted_again():
    page = BoardPage(LINK).play("8h+4s")
    again = BoardPage(LINK, page.storage)
    again.send("late", **late(page, "8h", "4s"))
    assert len(recorded(again)) == 1


@pytest.mark.parametrize(
    "changes", [{"table": "gone"}, {"first": "9s"}, {"first": "4s"}, {"first": "nothing"}]
)
def test_a_late_pair_that_could_not_have_been_tapped_is_dropped(changes):
    page = BoardPage(LINK)
    snapshot = page.send("late", **{**late(page, "8h", "4s"), **changes})
    assert (snapshot["notice"], snapshot["moves"], recorded(page)) == ("", 0, [])
