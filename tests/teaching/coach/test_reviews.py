import pytest

from pyramid_widget import Game, review, solve
from tests.teaching.coach.games import RULES, judge, played
from tests.teaching.coach.truth import Scene, check


def assert_wins(position, steps, winnable):
    for step in steps:
        assert step.position == position
        check(step.claim, Scene(position, step.move, winnable))
        position = position.play(step.move)
    assert position.won


@pytest.mark.parametrize("rules", RULES, ids=str)
def test_a_review_finds_the_losing_move_and_a_way_to_win(rules):
    for deal in range(20, 30):
        game = played(rules, deal, moves=200 if deal % 3 else 9)
        winnable, positions = judge(game), game.positions
        past = review(game)
        assert past.settled
        assert past.winnable == winnable(positions[0])
        verdicts = [winnable(position) for position in positions] if past.winnable else []
        losing = verdicts.index(False) - 1 if False in verdicts else None
        assert past.losing_move == losing
        assert [step.move for step in past.steps] == list(game.history)
        for index, step in enumerate(past.steps):
            assert (step.position, step.lost_here) == (positions[index], index == losing)
            check(step.claim, Scene(step.position, step.move, winnable))

        move = None if losing is None else game.history[losing]
        scene = Scene(positions[losing or 0], move, winnable, positions)
        claims = past.findings
        if past.winnable and rules.rows < 6:
            scene.par = len(solve(Game(rules, deal=deal), shortest=True).moves)
            assert past.par == scene.par == len(past.solution)
            claims = past.claims
            assert len(past.summary) == len(past.findings) + 1
        for claim in filter(None, [*claims, past.proof]):
            check(claim, scene)

        if past.winnable:
            assert_wins(positions[0], past.solution, winnable)
        else:
            assert (past.solution, past.par) == ((), None)
        if losing is None:
            assert (past.better, past.rescue) == (None, ())
        else:
            assert past.rescue[0].move == past.better != move
            assert_wins(positions[losing], past.rescue, winnable)


def test_par_waits_for_a_budget_that_can_find_it():
    game = Game("microsoft", deal=1, mode="easy")
    line = solve(game, shortest=True).moves
    for move in line:
        game.play(move)
    past = review(game, budget=10)
    assert (past.winnable, past.par) == (True, None)
    assert past.summary == (f"You won in {len(line)} moves.",)
    assert any(past.find_par(budget=2000) for _ in range(1000))
    assert past.par == len(line)
    assert past.summary[-1] == "Nobody can win in fewer moves!"
