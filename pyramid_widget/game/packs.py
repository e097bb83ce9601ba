"""Which cards a deck holds, and decks typed by hand."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice

from .cards import Card, make_card, read_card
from .chance import Chance
from .errors import SetupError, quoted
from .rules import Rules

LONGEST_DECK_TEXT = 2000
_MOST_NAMED = 6

Group = tuple[Card, ...]
"""Cards that leave together: a pair, or one card that is the target."""


def pack(rules: Rules) -> list[Card]:
    return [
        make_card(value, copy, numbered=rules.numbered)
        for value in range(1, rules.target + 1)
        for copy in range(rules.copies)
    ]


def choose_groups(rules: Rules, chance: Chance) -> list[Group]:
    """A deck's worth of cards in which each has a partner, spread evenly over the facts."""
    target = rules.target
    if rules.whole_pack:
        singles = rules.copies
        facts = [
            (target - smaller, smaller)
            for smaller in range(1, target // 2 + 1)
            for _ in range(rules.copies // 2 if 2 * smaller == target else rules.copies)
        ]
    else:
        singles = rules.deck_size % 2 or (0 if rules.facts else 2)
        choices = rules.facts or [(target - n, n) for n in range(1, target // 2 + 1)]
        # A choice between twins needs the same fact twice.
        repeats = 2 if (rules.level or 0) > 1 else 1
        turn = [fact for fact in chance.shuffled(choices) for _ in range(repeats)]
        facts = [turn[i % len(turn)] for i in range((rules.deck_size - singles) // 2)]
    values: list[tuple[int, ...]] = [*facts, *[(target,)] * singles]
    counts = Counter(value for group in values for value in group)
    copies = {value: chance.shuffled(range(max(4, count))) for value, count in counts.items()}
    return [
        tuple(make_card(value, copies[value].pop(), numbered=rules.numbered) for value in group)
        for group in values
    ]


def read_deck(deck: object, rules: Rules) -> tuple[Card, ...]:
    """The deck that a text or a list of cards spells out, checked against the rules."""
    names = _card_names(deck)
    cards = [read_card(name, numbered=rules.numbered) for name in names]
    allowed = pack(rules) if rules.whole_pack else None
    for place, (name, card) in enumerate(zip(names, cards, strict=True), start=1):
        if card is None or card.value > rules.target or (allowed and card not in allowed):
            raise SetupError(
                "Card {place} of the deck, {name}, is unknown in this game.",
                place=place,
                name=quoted(name),
            )
    known = tuple(filter(None, cards))
    doubled = _listed(card for card, count in Counter(known).items() if count > 1)
    missing = _listed(card for card in allowed or () if card not in known)
    if doubled and missing:
        raise SetupError(
            "The deck has {doubled} twice, and is missing {missing}.",
            doubled=doubled,
            missing=missing,
        )
    if doubled:
        raise SetupError("The deck has {doubled} twice.", doubled=doubled)
    if missing:
        raise SetupError(
            "The deck has {count} of its {size} cards: it is missing {missing}.",
            count=len(known),
            size=rules.deck_size,
            missing=missing,
        )
    if len(known) != rules.deck_size:
        raise SetupError(
            "The deck has {count} cards, but these rules need {size}.",
            count=len(known),
            size=rules.deck_size,
        )
    return known


def _card_names(deck: object) -> list[str]:
    if not isinstance(deck, str):
        if not isinstance(deck, Iterable) or isinstance(deck, bytes):
            raise SetupError("A deck is text such as '6d 5h Ah', not {value}.", value=quoted(deck))
        deck = " ".join(map(str, islice(deck, LONGEST_DECK_TEXT)))
    if len(deck) > LONGEST_DECK_TEXT:
        raise SetupError("A deck is at most {limit} characters long.", limit=LONGEST_DECK_TEXT)
    return re.findall(r"[^\s,;\ufeff]+", deck)


def _listed(cards: Iterable[Card]) -> str:
    names = [card.id for card in cards]
    return ", ".join(names[:_MOST_NAMED]) + ("…" if len(names) > _MOST_NAMED else "")
