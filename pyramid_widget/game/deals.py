"""Numbered deals. Any change to what this module calls changes them, and they are promised."""

from collections import Counter
from functools import lru_cache

from .building import Built, build
from .cards import Card
from .chance import Chance
from .errors import SetupError
from .moves import DRAW
from .packs import choose_groups, pack
from .playout import play_carelessly
from .position import Position
from .reach import stranded_cards
from .rules import Rules

MODES = ("regular", "easy")
HIGHEST_DEAL = 2**32 - 1

_PLAYOUTS = 8
_FORGIVING_TRIES = 40
_TWIN_TRIES = 400
_BUILT_SEED = 1 << 32


@lru_cache(maxsize=16)
def deal_deck(rules: Rules, mode: str, number: int) -> tuple[Card, ...]:
    if mode == "regular" and not rules.level:
        return _fair_shuffle(rules, Chance(number))
    if rules.stock_size < 2:
        raise SetupError("A deal that is built to be won needs a stock of 2 cards or more.")
    chance = Chance(_BUILT_SEED + number)
    if rules.level and rules.level > 1:
        return _with_twins(rules, rules.level - 1, chance)
    return _forgiving(rules, chance)


def _fair_shuffle(rules: Rules, chance: Chance) -> tuple[Card, ...]:
    if rules.whole_pack:
        return tuple(chance.shuffled(pack(rules)))
    return tuple(chance.shuffled(card for group in choose_groups(rules, chance) for card in group))


def _forgiving(rules: Rules, chance: Chance) -> tuple[Card, ...]:
    """The first built deck that careless play keeps winning, or else the best one tried."""
    best: tuple[Card, ...] = ()
    best_wins = -2
    for _ in range(_FORGIVING_TRIES):
        deck = build(rules, choose_groups(rules, chance), chance).deck
        start = Position.dealt(rules, deck)
        wins = _wins_in_a_row(start, chance) if _needs_the_stock(start) else -1
        if wins > best_wins:
            best, best_wins = deck, wins
        if wins == _PLAYOUTS:
            break
    return best


def _needs_the_stock(start: Position) -> bool:
    """Whether the pyramid is short of partners: by two, or by three beside an open stock."""
    target = start.rules.target
    counts = Counter(card.value for card in start.pyramid if card)
    short = sum(
        counts[value] % 2 if 2 * value == target else abs(counts[value] - counts[target - value])
        for value in range(1, target // 2 + 1)
    )
    return short >= 2 + start.rules.open_stock


def _wins_in_a_row(start: Position, chance: Chance) -> int:
    for wins in range(_PLAYOUTS):
        won, moves = play_carelessly(start, chance)
        pairs = sum(len(move.cards) == 2 for move in moves)
        # Drawing is not arithmetic, so a lesson's game must be mostly pairs.
        if not won or (start.rules.level and pairs <= moves.count(DRAW)):
            return wins
    return _PLAYOUTS


def _with_twins(rules: Rules, wanted: int, chance: Chance) -> tuple[Card, ...]:
    """The first built deck with enough choices between twins, or else the best one tried."""
    best: tuple[Card, ...] = ()
    most = -1
    for _ in range(_TWIN_TRIES):
        built = build(rules, choose_groups(rules, chance), chance)
        choices = _twin_choices(rules, built)
        if choices > most:
            best, most = built.deck, choices
        if choices >= wanted:
            break
    return best


def _twin_choices(rules: Rules, built: Built) -> int:
    """Steps of the winning line at which the other twin would strand a card."""
    position = Position.dealt(rules, built.deck)
    choices = 0
    for move in built.line:
        choices += any(
            len(set(other.cards) & set(move.cards)) == 1
            and other != move
            and stranded_cards(position.after(other))
            for other in position.removals()
        )
        position = position.after(move)
    return choices
