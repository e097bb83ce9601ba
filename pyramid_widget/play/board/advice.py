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
        return _bad_news(tip)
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


def _bad_news(tip: Hint) -> list[Talk]:
    """It comes with its proof, and the way back is on offer from the first tap."""
    claims = list(tip.claims)
    if len(claims) > 2:
        # Fewer words: the button says to go back, and "never had a win" says that it is lost.
        claims.pop(-1 if tip.undo else 0)
    proof = next((claim for claim in claims if claim.cards), None)
    news = Talk(
        " ".join(claim.text for claim in claims),
        tone="coach",
        lit=proof.cards if proof else (),
        offers=("back",) if tip.undo else (),
    )
    if not (proof and proof.kind.startswith("stranded") and len(proof.cards) > 1):
        return [news]
    card, *partners = proof.cards
    news = news._replace(wrong=(card,), offers=(*news.offers, "reach"))
    why = _(
        "Each {partner} in the pyramid lies under this {value}, or must leave before it is free.",
        partner=partners[0].value,
        value=card.value,
    )
    return [news, news._replace(text=why, offers=news.offers[:-1])]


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
        offers=("rethink", "anyway"),
    )


def commentary(why: Explanation, talk: Talk) -> Talk:
    """What is said about a move just made, for a teacher who asked for each to be explained."""
    if why.loses:
        return Talk(f"{why.outlook} {why.comparison}", talk.headline, "coach", heard=talk.heard)
    if not why.move.cards:
        return talk._replace(text=f"{talk.text} {why.outlook}")
    return talk._replace(headline="", text=f"{why.reason} {why.outlook}", lit=why.uncovers)
