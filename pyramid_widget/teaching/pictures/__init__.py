"""Ten frames, number bonds and number lines, as self-contained SVG five times as wide as high."""

from dataclasses import dataclass

from ...game.errors import one_of
from ...game.facts import Fact, read_parts
from ..facts import strategy_for, strategy_sentence
from . import svg
from .bond import number_bond
from .frames import ten_frames
from .line import number_line
from .miss import draw_miss
from .sums import Sum

__all__ = ["KINDS", "Picture", "draw", "draw_miss", "picture"]

KINDS = ("frames", "line", "hops", "bond")


def draw(first: int, second: int, kind: str | None = None, *, ask: str | None = None) -> str:
    """The SVG of `first + second`, of the kind that suits the fact unless one is named.

    `ask` leaves the second "part" or the "whole" as a question.
    """
    shown = Sum(*read_parts((first, second)), _read_ask(ask))
    kind = suited(shown) if kind is None else one_of("kind", kind, KINDS)
    if kind == "frames":
        return ten_frames(shown)
    if kind == "bond":
        return number_bond(shown)
    return number_line(shown, count=kind == "hops")


def _read_ask(ask: str | None) -> str:
    return "" if ask is None else one_of("ask", ask, ("part", "whole"))


def suited(shown: Sum) -> str:
    """The kind of picture that shows the fact's strategy."""
    counts_on = strategy_for(Fact.of(shown.first, shown.second)) == "count-on"
    return "line" if counts_on and shown.first > shown.second else "frames"


@dataclass(frozen=True, repr=False)
class Picture:
    """A drawing and its sentence. A notebook displays both."""

    svg: str
    text: str

    def __repr__(self) -> str:
        return f"<Picture: {self.text}>"

    def _repr_html_(self) -> str:
        # It brings its own paper, so it reads on a dark page too.
        return (
            '<figure class="pw-picture" style="box-sizing:border-box;max-width:44rem;'
            f'margin:.5rem auto;padding:.75rem;border-radius:.75rem;background:{svg.PAPER}">'
            f'{self.svg}<figcaption style="margin-top:.4rem;text-align:center;color:{svg.INK};'
            f'font:600 1.25rem/1.3 system-ui,sans-serif">{svg.escape(self.text)}</figcaption>'
            "</figure>"
        )


def picture(
    fact: str | tuple[int, int], kind: str | None = None, *, ask: str | None = None
) -> Picture:
    """A fact such as "8+5", drawn and explained.

    kind: "frames", "line", "hops" or "bond"; by default, the one that suits the fact.
    ask: "part" leaves the second number as a question, and "whole" the total.
    """
    first, second = read_parts(fact)
    kind = None if kind is None else one_of("kind", kind, KINDS)
    ordered = Fact.of(first, second)
    if ask is None and kind != "bond":
        first, second = ordered  # Every strategy starts from the larger part.
    shown = Sum(first, second, _read_ask(ask))
    bridge_on_line = kind == "line" and strategy_for(ordered) == "bridge-ten"
    explained = ask is None and (kind in (None, suited(shown)) or bridge_on_line)
    text = strategy_sentence(ordered) if explained else shown.spoken()
    return Picture(draw(first, second, kind, ask=ask), text)
