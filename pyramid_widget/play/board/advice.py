"""The coach at the table. It thinks in slices, so that a tap never waits for more than one."""

from collections.abc import Callable, Generator
from typing import Protocol, TypeVar

from ...game import Card, Game, Move
from ...teaching.coach import Explanation, Hint, explain
from ...teaching.wording import _
from .talk import Talk

SLICE = 2_500
"""Solver steps between one look at the taps and the next."""
MOST_SLICES = 120
# A move waits for its explanation, so that gets a short think and may come back unsure.
_SLICES_FOR_A_MOVE = 4


class _Answer(Protocol):
    @property
    def settled(self) -> bool: ...


A = TypeVar("A", bound=_Answer)


def ponder(ask: Callable[[int], A]) -> Generator[None, None, A]:
    """Ask with a small budget until the answer is settled, pausing between tries."""
    for _slice in range(MOST_SLICES - 1):
        answer = ask(SLICE)
        if answer.settled:
            return answer
        yield
    return ask(SLICE)


def thinking() -> Talk:
    return Talk(_("Let me think…"), tone="coach")


def hint_talks(tip: Hint) -> list[Talk]:
    """What each press of Hint shows in turn."""
    if tip.winnable is False:
        # The bad news comes with its proof, and the way back is on offer from the first tap.
        way_back = ("back",) if tip.undo else ()
        # The last step says to go back, which the button says in fewer words.
        steps = tip.steps[:-1] if tip.undo and len(tip.steps) > 2 else tip.steps
        text = " ".join(step.text for step in steps)
        lit = tuple(card for step in tip.steps for card in step.cards)
        return [Talk(text, tone="coach", lit=lit, offers=way_back)]
    return [
        Talk(
            step.text,
            tone="coach",
            heard=_pointed_at(step.cards),
            lit=step.cards,
            stock_lit=step.stock,
            offers=("more",) if number < len(tip.steps) else (),
        )
        for number, step in enumerate(tip.steps, start=1)
    ]


def _pointed_at(cards: tuple[Card, ...]) -> str:
    values = ", ".join(str(card.value) for card in cards)
    return _("Look at: {cards}.", cards=values) if cards else ""


def weigh(game: Game, move: Move) -> Explanation:
    return explain(game, move, budget=_SLICES_FOR_A_MOVE * SLICE)


def warning(why: Explanation) -> Talk:
    careful = _("Careful! That move would lose the game.")
    return Talk(
        f"{careful} {why.proof.text}" if why.proof else careful,
        tone="coach",
        wrong=why.move.cards,
        lit=why.proof.cards if why.proof else (),
        offers=("anyway",),
    )


def commentary(why: Explanation, talk: Talk) -> Talk:
    """What is said about a move just made, for a teacher who asked for each to be explained."""
    if not why.move.cards:
        return talk._replace(text=f"{talk.text} {why.outlook}")
    return talk._replace(headline="", text=f"{why.reason} {why.outlook}", lit=why.uncovers)
