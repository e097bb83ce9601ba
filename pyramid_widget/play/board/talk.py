"""What the board says about taps and moves."""

from typing import NamedTuple

from ...game import Card, Move, Position
from ...game.position import Fault
from ...teaching.feedback import Feedback
from ...teaching.validation import Json
from ...teaching.wording import _, deferred, plural

_OFFERS = {
    "why": deferred("Why?"),
    "redo": deferred("Redo"),
    "more": deferred("Tell me more"),
    "back": deferred("Go back"),
    "reach": deferred("Why?"),
    "rethink": deferred("Think again"),
    "anyway": deferred("Play it anyway"),
    "review": deferred("Review"),
    "solution": deferred("Show a win"),
    "retry": deferred("Try again"),
    "pause": deferred("Pause"),
    "resume": deferred("Go on"),
}


class Talk(NamedTuple):
    """One thing said, with the cards that it points at and the buttons that it offers."""

    text: str = ""
    headline: str = ""
    tone: str = "plain"
    """plain, right, wrong or coach."""
    picture: str = ""
    heard: str = ""
    """For a screen reader only: what the eye gets from the cards."""
    wrong: tuple[Card, ...] = ()
    lit: tuple[Card, ...] = ()
    stock_lit: bool = False
    offers: tuple[str, ...] = ()

    def to_json(self) -> Json:
        return {
            "text": self.text,
            "headline": self.headline,
            "tone": self.tone,
            "picture": self.picture,
            "heard": self.heard,
            "offers": [{"name": name, "label": _(_OFFERS[name])} for name in self.offers],
        }


def opening(position: Position) -> Talk:
    return Talk(_("Tap two cards that make {target}.", target=position.rules.target))


def picked(card: Card, target: int) -> Talk:
    return Talk(
        _("What goes with {value} to make {target}?", value=card.value, target=target),
        f"{card.value} + ? = {target}",
    )


def explained(feedback: Feedback, talk: Talk) -> Talk:
    return talk._replace(
        headline=feedback.headline, text=feedback.text, picture=feedback.picture, offers=()
    )


def played(before: Position, move: Move, after: Position) -> Talk:
    heard = _now_free(before, after, but=after.waste[-1:] if move.kind == "draw" else ())
    if move.kind == "draw":
        return Talk(_("You drew {value}.", value=after.waste[-1].value), heard=heard)
    if move.kind == "recycle":
        last = after.recycles_left == 0
        text = _("This is the last pass.") if last else _("The stock starts again.")
        return Talk(text, heard=heard)
    target = before.rules.target
    if len(move.cards) == 1:
        return Talk(_("{target} goes by itself.", target=target), tone="right", heard=heard)
    larger, smaller = move.cards
    headline = f"{larger.value} + {smaller.value} = {target}"
    return Talk("", headline, "right", heard=heard, offers=("why",))


def undone(before: Position, after: Position, moves: int) -> Talk:
    text = plural("One move back.", "{count} moves back.", moves)
    return Talk(text, heard=_now_free(before, after), offers=("redo",))


def not_free(card: Card, fault: Fault) -> Talk:
    values = [cover.value for cover in fault.covered_by]
    if len(values) == 2:
        text = _(
            "The {value} is covered by the {one} and the {other}.",
            value=card.value,
            one=values[0],
            other=values[1],
        )
    else:
        text = _("The {value} is covered by the {one}.", value=card.value, one=values[0])
    return Talk(text, tone="wrong", wrong=(card,), lit=fault.covered_by)


def spent_stock(position: Position) -> Talk:
    if position.waste:
        return Talk(_("No passes are left. The stock is spent."))
    return Talk(_("The stock and the waste are empty."))


def stuck(talk: Talk) -> Talk:
    return Talk(
        _("No more pairs. Try Undo or New game."),
        talk.headline,
        heard=talk.heard,
        offers=("review",),
    )


def won(points: int) -> Talk:
    return Talk(_("You won! {points} points.", points=points), tone="right", offers=("review",))


def _now_free(before: Position, after: Position, but: tuple[Card, ...] = ()) -> str:
    known = {*before.free_cards(), *but}
    values = [str(card.value) for card in after.free_cards() if card not in known]
    return _("Now free: {cards}.", cards=", ".join(values)) if values else ""
