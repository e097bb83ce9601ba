"""Cards and their notation."""

import re
from typing import NamedTuple

RANKS = "A23456789TJQK"
SUITS = "cdhs"
HIGHEST_VALUE = 20
FACES = {11: "J", 12: "Q", 13: "K"}
LETTERS = {1: "A", **FACES}

# Emoji keyboards put a variation selector after a suit symbol.
_PLAIN_SUITS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f")
_NOTATION = re.compile(r"([1-9][0-9]?|[atjqk])([cdhs])([2-9]|[1-9][0-9])?")


class Card(NamedTuple):
    """A value, and an id that is unique in its deck: `Qc`, `14h`, or `8c2` for a second `8c`."""

    value: int
    id: str

    def __str__(self) -> str:
        return self.id

    def __repr__(self) -> str:
        return self.id

    @property
    def suit(self) -> str:
        return self.id.rstrip("0123456789")[-1]

    @property
    def letter(self) -> str:
        """A, J, Q or K; empty for a card that shows only its number."""
        return self.id[0] if self.id[0] in "AJQK" else ""


def make_card(value: int, copy: int, *, numbered: bool) -> Card:
    """The `copy`-th card of a value, from 0. Suits repeat after the fourth."""
    rank = str(value) if numbered else RANKS[value - 1]
    pack, suit = divmod(copy, len(SUITS))
    return Card(value, f"{rank}{SUITS[suit]}{pack + 1 if pack else ''}")


def read_card(text: str, *, numbered: bool) -> Card | None:
    """The card that `text` names, or None."""
    match = _NOTATION.fullmatch(text.strip().lower().translate(_PLAIN_SUITS))
    if not match:
        return None
    rank, suit, pack = match.groups()
    value = int(rank) if rank.isdigit() else RANKS.index(rank.upper()) + 1
    if rank.isdigit() and not (value <= HIGHEST_VALUE if numbered else 2 <= value <= 10):
        return None
    copy = SUITS.index(suit) + len(SUITS) * (int(pack or 1) - 1)
    return make_card(value, copy, numbered=numbered)
