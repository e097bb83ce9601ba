"""A sentence kept beside the facts that it states, so that each can be checked."""

from typing import NamedTuple

from ...game import Card, Move
from ..wording import _
from .sentences import SENTENCES


class Claim(NamedTuple):
    """`cards` are the face-up cards to light with `text`; `numbers` fill its blanks."""

    kind: str
    text: str
    cards: tuple[Card, ...]
    numbers: tuple[tuple[str, int], ...]


def say(kind: str, *cards: Card, **numbers: int) -> Claim:
    return Claim(kind, _(SENTENCES[kind], **numbers), cards, tuple(numbers.items()))


def say_of(move: Move, kind: str, **numbers: int) -> Claim:
    """A claim that lights a move's cards, and may call a pair's values `a` and `b`."""
    if len(move.cards) == 2:
        numbers.update(a=move.cards[0].value, b=move.cards[1].value)
    return say(kind, *move.cards, **numbers)
