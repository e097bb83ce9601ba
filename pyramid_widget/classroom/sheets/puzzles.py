"""Pyramids to clear with a pencil.

A stock of two that lies face up can be reached at any time, so on paper it is two spare cards.
"""

from typing import NamedTuple

from ...game import Game, Rules
from ...game.cards import Card
from ...game.display import position_svg
from ...game.errors import SetupError, whole_number
from ...game.position import Position
from ...game.rules import find_rules
from ...solver import solve
from ...teaching.attempts import BLANK
from ...teaching.wording import _
from ..markup import Content, Html, tag
from .paper import booklet, card, check_number, equation, key_page, name_and_date, page

MOST_PUZZLES = 20
_PUZZLES_A_PAGE, _KEYS_A_PAGE = 2, 3


class Puzzle(NamedTuple):
    game: Game
    steps: list[tuple[Card, ...]]  # The solver's removals, in order.


def make_puzzle(rules: Rules, deal: int) -> Puzzle:
    game = Game(rules, deal=deal)
    found = solve(game)
    if not found.winnable:
        raise SetupError("The solver found no key for deal {deal}. Try another number.", deal=deal)
    standing = set(game.deck[: rules.pyramid_size])
    # Spare cards need not be used, so a move that takes only those is left out.
    return Puzzle(game, [move.cards for move in found.moves if standing & {*move.cards}])


def puzzle_sheets(
    *,
    target: int = 13,
    facts: object = (),
    rows: int = 5,
    level: int = 1,
    count: int = 2,
    number: int = 1,
    paper: str | None = None,
) -> str:
    """`count` puzzles, two to a page, then their keys. Levels 2 and 3 add choices between twins."""
    rules = find_rules(
        "classroom", target=target, facts=facts, rows=rows, level=level, stock=2, open_stock=True
    )
    first = (check_number(number) - 1) * MOST_PUZZLES
    places = range(1, whole_number("count", count, 1, MOST_PUZZLES) + 1)
    puzzles = [(place, make_puzzle(rules, first + place)) for place in places]
    title, foot = _("Pyramid puzzles"), _("Sheet {number}", number=number)
    pages = [
        page(
            title,
            name_and_date(),
            how_to_clear(target, _("Cross out two free cards that make {target}.", target=target)),
            (_puzzle(*each) for each in puzzles[start : start + _PUZZLES_A_PAGE]),
            foot=foot,
        )
        for start in range(0, len(puzzles), _PUZZLES_A_PAGE)
    ]
    pages += [
        key_page(
            title,
            tag("p", _("The dashed pyramid shows the step at which each card goes.")),
            tag("p", _("Other orders may work too.")),
            (_key(*each) for each in puzzles[start : start + _KEYS_A_PAGE]),
            foot=foot,
        )
        for start in range(0, len(puzzles), _KEYS_A_PAGE)
    ]
    return booklet(title, pages, paper)


def how_to_clear(target: int, pairing: str) -> Html:
    lines = (
        pairing,
        _("A card is free when no card covers it."),
        _("A free {target} goes by itself.", target=target),
        _("Clear the whole pyramid to win."),
    )
    return tag("ul.rules", (tag("li", line) for line in lines))


def _drawn(rules: Rules, cards: tuple[Card, ...], label: str) -> Html:
    bare = Rules(target=rules.target, rows=rules.rows, stock=0)
    return Html(position_svg(Position.dealt(bare, cards[: bare.pyramid_size]), label=label))


def _pyramid(place: int, game: Game) -> Content:
    spares = game.deck[game.rules.pyramid_size :]
    name = _("Puzzle {number}", number=place)
    return tag(
        "div.pyramid",
        tag("h2", name),
        tag("div.spares", tag("small", _("Spare cards")), (card(each.value) for each in spares)),
        _drawn(game.rules, game.deck, name),
    )


def _puzzle(place: int, puzzle: Puzzle) -> Html:
    blank = equation(f"{BLANK} + {BLANK} = {puzzle.game.rules.target}")
    lines = [tag("li", blank) for step in puzzle.steps if len(step) == 2]
    return tag(
        "div.puzzle",
        _pyramid(place, puzzle.game),
        tag(
            "div.pairs.many" if len(lines) > 8 else "div.pairs",
            tag("p", _("Write your pairs. Each spare card can be used once.")),
            tag("ol", lines),
        ),
    )


def _key(place: int, puzzle: Puzzle) -> Html:
    game = puzzle.game
    step_of = {each: step for step, cards in enumerate(puzzle.steps, 1) for each in cards}
    order = tuple(each._replace(value=step_of.get(each, 0)) for each in game.deck)
    steps = (
        tag("li", tag("span.number", step), " + ".join(str(each.value) for each in cards))
        for step, cards in enumerate(puzzle.steps, 1)
    )
    return tag(
        "div.solution",
        _pyramid(place, game),
        tag("div.pyramid.order", _drawn(game.rules, order, _("The order of the steps"))),
        tag("ol", steps),
    )
