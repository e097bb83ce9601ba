"""The rules one at a time, starting with the faults that other Pyramid games have shipped."""

import json
from xml.etree import ElementTree

import pytest

from pyramid_widget import Game, IllegalMoveError, MalformedMoveError
from pyramid_widget.game.score import time_bonus
from tests.support.data import DATA, needs_data
from tests.support.games import play, small


def refused(game, move, cause):
    before = (game.position, game.history)
    with pytest.raises(IllegalMoveError, match=cause):
        game.play(move)
    assert (game.position, game.history) == before


def names(game):
    return {str(move) for move in game.moves()}


def test_a_half_covered_king_stays():
    game = play(small("2c Ks 4c Kh 5c 6c"), "Kh")
    refused(game, "Ks", "Ks is covered by 5c")
    assert "Ks" not in names(game)


def test_a_card_does_not_pair_with_its_own_cover():
    game = play(small("2c 8s 4c Kh 5c 6c"), "Kh")
    refused(game, "8s+5c", "8s is covered by 5c")
    assert game.stuck


@pytest.mark.parametrize("rules", ["classic", "microsoft"])
def test_the_last_waste_card_of_the_last_pass_can_be_played(rules):
    game = small("2c 3c 4c 9h 5c 6c Ad 8d", rules)
    play(game, "draw draw recycle draw draw recycle draw draw")
    assert not game.stuck
    assert names(game) == {"8d+5c"}
    refused(game, "recycle", "No passes")


def test_nothing_is_drawn_or_recycled_when_both_piles_are_empty():
    game = play(small("2c 3c 4c 9h 5c 6c Kd"), "draw Kd")
    refused(game, "draw", "stock is empty")
    refused(game, "recycle", "waste is empty")
    assert game.moves() == []


def test_one_undo_takes_back_a_whole_pair():
    game = small("2c 3c 4c 9h 5c 6c 8d 4d")
    play(game, "draw 8d+5c").undo()
    assert names(game) == {"8d+5c", "draw"}
    assert game.score == 0


def test_an_undone_draw_is_not_playable():
    game = small("2c 3c 4c 9h 5c 6c 8d 4d")
    play(game, "draw").undo()
    refused(game, "8d+5c", "face down")


def test_undo_gives_a_pass_back():
    game = play(small("2c 3c 4c 9h 5c 6c Ad", "classic"), "draw recycle")
    assert game.position.recycles_left == 1
    game.undo()
    assert game.position.recycles_left == 2


def test_a_recycle_keeps_the_order():
    game = Game(deal=7)
    stock = game.position.stock
    refused(game, "recycle", "still has cards")
    assert play(game, ["draw"] * 24 + ["recycle"]).position.stock == stock


@pytest.mark.parametrize(
    ("rules", "expected"),
    [("relaxed", {"draw"}), ("classic", {"Jd+2d", "draw"}), ("microsoft", {"Jd+2d", "draw"})],
)
def test_only_an_open_stock_pairs_with_the_waste(rules, expected):
    assert names(play(small("2c 3c 4c 9h 5c 6c Jd 2d", rules), "draw")) == expected


@pytest.mark.parametrize(("rules", "won"), [("microsoft", True), ("classic", False)])
def test_only_classic_needs_the_stock_cleared(rules, won):
    game = play(small("Kd 8s 5h Th 3c Ks Jd 2d", rules), "Ks Th+3c 8s+5h Kd")
    assert game.won is won
    assert bool(game.moves()) is not won
    assert game.score == 4 * 5 + 75 + 50 + 25


def test_stuck_looks_ahead_to_the_next_pass_only_if_there_is_one():
    deck, moves = "2c 3c 4c 9h 5c 6c 8d Ad", "draw draw"
    assert not play(small(deck), moves).stuck
    assert not play(small(deck, passes=2), moves).stuck
    assert play(small(deck, passes=1), moves).stuck


def test_unlimited_passes_can_be_stuck():
    game = small("2c 3c 4c 9h 5c 6c Ad Qd")
    assert game.stuck
    assert names(game) == {"draw"}


def test_a_new_move_forgets_the_undone_ones():
    game = play(small("Kd 8s 5h Th 3c Ks"), "Ks")
    game.undo()
    game.play("Th+3c")
    with pytest.raises(IllegalMoveError, match="no move to redo"):
        game.redo()


@pytest.mark.parametrize(
    ("seconds", "bonus"), [(0, 1000), (45, 750), (90, 500), (180, 0), (4000, 0)]
)
def test_the_time_bonus_falls_evenly(seconds, bonus):
    assert time_bonus(seconds) == bonus


@pytest.mark.parametrize("text", ["Th+3c", "3c+Th", " 10H + 3C ", "10♥+3♣", "T♥\ufe0f+3♧"])
def test_a_move_can_be_written_many_ways(text):
    game = small("Kd 8s 5h Th 3c Ks")
    game.play(text)
    assert str(game.history[0]) == "Th+3c"


@pytest.mark.parametrize("text", ["", "hit", "Th+", "Th+3c+Ks", "1h", "Zz", None, 13, "K" * 10**6])
def test_malformed_moves_are_told_from_illegal_ones(text):
    with pytest.raises(MalformedMoveError) as caught:
        Game(deal=1).play(text)
    assert isinstance(caught.value, ValueError)
    assert not isinstance(caught.value, IllegalMoveError)
    assert len(str(caught.value)) < 120


@pytest.mark.parametrize(
    ("move", "cause"),
    [("Th+Ks", "makes 23, not 13"), ("Th", "makes 10"), ("Th+Th", "itself"), ("9d+4d", "in play")],
)
def test_an_illegal_move_names_its_cause(move, cause):
    refused(small("Kd 8s 5h Th 3c Ks"), move, cause)


def test_a_game_prints_as_a_pyramid_and_displays_as_a_picture():
    game = play(small("Kd 8s 5h Th 3c Ks 2d 9c"), "Ks draw")
    assert [line.split() for line in str(game).splitlines()[1:4]] == [
        ["Kd"],
        ["8s", "5h"],
        ["Th", "3c", "."],
    ]
    assert "stock 1 | waste 1, top 2d" in str(game)
    texts = {node.text for node in ElementTree.fromstring(game._repr_svg_()).iter()}
    assert {"13", "8", "5", "10", "3", "2"} <= texts
    assert "9" not in texts


@needs_data
def test_the_known_positions_replay_and_no_winnable_one_is_called_stuck():
    for line in (DATA / "positions.jsonl").read_text().splitlines():
        known = json.loads(line)
        game = play(Game(known["rules"], deck=known["deck"]), known["moves"])
        assert not (game.stuck and known["winnable"])
