"""What a pupil is shown about a pair: its sum, a sentence and a picture."""

from dataclasses import dataclass

from ..game.cards import Card
from ..game.errors import SetupError
from ..game.facts import Fact
from .facts import strategy_for, strategy_sentence
from .pictures import draw, draw_miss
from .slips import is_face, pair_slip
from .wording import _


@dataclass(frozen=True, slots=True)
class Feedback:
    """`strategy` is a code from `facts.STRATEGY_NAMES`, and `slip` one from `slips.SLIP_NAMES`."""

    headline: str
    text: str
    picture: str
    strategy: str = ""
    slip: str = ""


def right_pair(a: int, b: int) -> Feedback:
    """Why `a` and `b` make their whole."""
    fact = Fact.of(a, b)
    return Feedback(
        f"{a} + {b} = {fact.whole}", strategy_sentence(fact), draw(*fact), strategy_for(fact)
    )


def wrong_pair(first: Card, second: Card, target: int) -> Feedback:
    """What the cards made and how far off that is, without naming the right partner."""
    made = first.value + second.value
    if made == target:
        raise SetupError("Those two cards do make {target}.", target=target)
    slip = pair_slip(first, second, target)
    return Feedback(
        f"{first.value} + {second.value} = {made}",
        _advice(first, second, target, slip),
        draw_miss(first.value, second.value, target),
        slip=slip,
    )


def _advice(first: Card, second: Card, target: int, slip: str) -> str:
    made = first.value + second.value
    if slip == "face-as-ten":
        face = first if is_face(first) else second
        return _(
            "{letter} is {value}, so that is {gap} too many.",
            letter=face.letter,
            value=face.value,
            gap=made - target,
        )
    if target in (first.value, second.value):
        return _("The {target} needs no partner: it goes by itself.", target=target)
    if slip == "counted-start":
        return _("That is 1 too many: count on after {start}.", start=first.value)
    if slip == "half-bridge" and made == 10:
        return _(
            "That fills the ten, but {target} needs {gap} more.", target=target, gap=target - 10
        )
    if slip == "half-bridge":
        return _("That is {gap} too few: fill the ten first.", gap=target - made)
    return how_far_off(made, target)


def how_far_off(made: int, target: int) -> str:
    if made > target:
        return _("That is {gap} more than {target}.", gap=made - target, target=target)
    return _("That is {gap} less than {target}.", gap=target - made, target=target)
