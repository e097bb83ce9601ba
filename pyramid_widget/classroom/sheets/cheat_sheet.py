"""The pairs, the rules and the tips on one page."""

from ...game.cards import LETTERS
from ...game.errors import whole_number
from ...game.facts import HIGHEST_TARGET, facts_of
from ...game.rules import LOWEST_TARGET
from ...teaching.facts import strategy_sentence
from ...teaching.pictures import draw
from ...teaching.wording import _
from ..markup import Html, tag
from .paper import booklet, card, page
from .puzzles import how_to_clear


def cheat_sheet(target: int = 13, *, paper: str | None = None) -> str:
    target = whole_number("target", target, LOWEST_TARGET, HIGHEST_TARGET)
    letters, facts = target == 13, facts_of(target)
    pairs = (
        tag(
            "li",
            tag(
                "div",
                card(fact.larger, letters=letters),
                "+",
                card(fact.smaller, letters=letters),
                tag("p", strategy_sentence(fact)),
            ),
            Html(draw(*fact)),
        )
        for fact in facts
    )
    faces = (
        tag("span.equation", tag("span.card", letter), f"= {value}")
        for value, letter in LETTERS.items()
    )
    tips = (
        _("Play every free {target} first.", target=target),
        _("Choose the pair that uncovers more cards."),
        _("Use the pyramid before the stock."),
        _("Two cards the same? Look under each."),
    )
    title = _("Pairs that make {target}", target=target)
    content = (
        tag("div.faces", faces) if letters else None,
        tag("ul.bonds.many" if len(facts) > 6 else "ul.bonds", pairs),
        tag("h2", _("How to play")),
        how_to_clear(target, _("Play two free cards that make {target}.", target=target)),
        tag("h2", _("Tips")),
        tag("ul.rules", (tag("li", tip) for tip in tips)),
    )
    return booklet(title, page(title, _("Cheat sheet"), content), paper)
