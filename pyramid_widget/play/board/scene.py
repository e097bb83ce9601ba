"""The cards and piles as the page draws them. No face-down card gets in."""

from functools import lru_cache

from ...game import Card, Position, Rules
from ...game.cards import LETTERS
from ...game.facts import facts_of
from ...game.layout import row_and_column
from ...teaching.validation import Json
from ...teaching.wording import _, deferred, spoken_language
from .talk import Talk

_SUITS = {
    "c": deferred("clubs"),
    "d": deferred("diamonds"),
    "h": deferred("hearts"),
    "s": deferred("spades"),
}
_LETTER_NAMES = {
    "A": deferred("ace"),
    "J": deferred("jack"),
    "Q": deferred("queen"),
    "K": deferred("king"),
}


def scene(position: Position, talk: Talk) -> Json:
    position = talk.position or position
    rules = position.rules
    language = spoken_language()
    cards = []
    for slot, card in enumerate(position.pyramid):
        if card:
            row, column = row_and_column(slot)
            free = not position.covering(slot)
            label = _label(card, row + 1, free, language)
            cards.append(_card(card, rules, talk, label, "pyramid", free, row, column))
    if rules.open_stock and position.stock:
        label = _("{card}, top of the stock", card=_name(position.stock[0]))
        cards.append(_card(position.stock[0], rules, talk, label, "stock"))
    if position.waste:
        label = _("{card}, top of the waste", card=_name(position.waste[-1]))
        cards.append(_card(position.waste[-1], rules, talk, label, "waste"))
    turn = position.stock_move()
    in_play = set(position.cards())
    gone = [card for card in dict.fromkeys(talk.wrong + talk.lit) if card not in in_play]
    return {
        "cards": cards,
        "stock": len(position.stock),
        "waste": len(position.waste),
        "foundation": rules.deck_size - len(in_play),
        "gone": [_face(card, talk) for card in gone],
        "stockMove": turn.kind if turn else None,
        "stockLit": talk.stock_lit,
        "passesLeft": position.recycles_left,
    }


def pairs(rules: Rules) -> list[list[Json]]:
    """The cheat sheet: each pair that makes the target, and the card that leaves alone."""
    target = rules.target
    groups = [(target,), *facts_of(target)]
    letters = {} if rules.numbered else LETTERS
    return [[{"value": n, "letter": letters.get(n, "")} for n in group] for group in groups]


@lru_cache(maxsize=512)
def _label(card: Card, row: int, free: bool, language: str) -> str:
    """Every tap asks for each of these again. `language` is the one being spoken."""
    if free:
        return _("{card}, row {row}, free", card=_name(card), row=row)
    return _("{card}, row {row}, covered", card=_name(card), row=row)


def _name(card: Card) -> str:
    suit = _(_SUITS[card.suit])
    if card.letter:
        letter = _(_LETTER_NAMES[card.letter])
        return _("{value}, {letter} of {suit}", value=card.value, letter=letter, suit=suit)
    return _("{value} of {suit}", value=card.value, suit=suit)


def _face(card: Card, talk: Talk) -> Json:
    return {
        "id": card.id,
        "value": card.value,
        "letter": card.letter,
        "suit": card.suit,
        "mark": "wrong" if card in talk.wrong else "lit" if card in talk.lit else None,
    }


def _card(
    card: Card,
    rules: Rules,
    talk: Talk,
    label: str,
    pile: str,
    free: bool = True,
    row: int = 0,
    column: int = 0,
) -> Json:
    face = _face(card, talk)
    return {
        **face,
        "label": _("{card}, marked", card=label) if face["mark"] else label,
        "pile": pile,
        "row": row,
        "column": column,
        "free": free,
        "alone": card.value == rules.target,
    }
