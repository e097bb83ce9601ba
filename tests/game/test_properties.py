from itertools import combinations

import pytest
from hypothesis import given, settings, strategies

from pyramid_widget import Game, IllegalMoveError, solve
from pyramid_widget.game import DRAW, RECYCLE
from pyramid_widget.game.moves import removal
from tests.support.games import games_in_progress, play


@given(games_in_progress())
def test_cards_are_conserved(game):
    removed = [card for move in game.history for card in move.cards]
    assert sorted(game.position.cards() + removed) == sorted(game.deck)
    assert len({card.id for card in game.deck}) == game.rules.deck_size


@given(games_in_progress())
def test_undo_inverts_every_move_and_redo_repeats_it(game):
    before = (game.position, game.score, game.moves(), game.history)
    for move in game.moves():
        game.play(str(move))
        after = (game.position, game.score)
        game.undo()
        assert (game.position, game.score, game.moves(), game.history) == before
        game.redo()
        assert (game.position, game.score) == after
        game.undo()


@given(games_in_progress())
def test_restart_goes_back_to_the_deal(game):
    game.restart()
    fresh = Game(game.rules, deal=game.deal, mode=game.mode)
    assert (game.position, game.score, game.history, game.undone) == (fresh.position, 0, (), ())


@settings(max_examples=25)
@given(games_in_progress())
def test_play_accepts_the_listed_moves_and_no_other(game):
    position, legal = game.position, game.moves()
    singles = [removal(card) for card in game.deck]
    pairs = [removal(*cards) for cards in combinations(game.deck, 2)]
    assert {m for m in [DRAW, RECYCLE, *singles, *pairs] if not position.fault(m)} == set(legal)
    for move in [m for m in [DRAW, RECYCLE, *singles, *pairs[::17]] if m not in legal]:
        with pytest.raises(IllegalMoveError):
            game.play(move)
    assert game.position == position


@given(strategies.integers(0, 10**6))
def test_any_classic_win_scores_1290(deal):
    game = Game("classic", deal=deal, mode="easy")
    assert play(game, solve(game).moves).won
    assert game.score == 1290
    assert game.moves() == []


@settings(max_examples=200)
@given(games_in_progress())
def test_stuck_means_that_no_turning_of_the_stock_reaches_a_removal(game):
    while game.position.removals():
        game.play(game.position.removals()[0])
    probe = game.copy()
    for _ in range(200):
        if probe.position.removals() or not probe.moves():
            break
        probe.play(probe.moves()[0])
    assert game.stuck == (not game.won and not probe.position.removals())


@given(games_in_progress())
def test_no_display_shows_a_face_down_card(game):
    position = game.position
    hidden = len(position.face_down)
    kept = position.stock[: len(position.stock) - hidden]
    turned = game.copy()
    turned._positions[-1] = position._replace(stock=kept + position.face_down[::-1])
    assert str(turned).splitlines()[1:] == str(game).splitlines()[1:]
    assert turned._repr_svg_().partition(">")[2] == game._repr_svg_().partition(">")[2]
    assert not {card.id for card in position.face_down} & set(str(game).split())
