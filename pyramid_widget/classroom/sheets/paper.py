"""What every printed sheet has. A page is laid out to fit both A4 and Letter."""

from pathlib import Path

from ...game.cards import LETTERS
from ...game.deals import HIGHEST_DEAL
from ...game.errors import one_of, whole_number
from ...teaching.attempts import BLANK
from ...teaching.wording import _
from ..markup import Content, Html, document, tag

PAPERS = ("a4", "letter")

_STYLE = (Path(__file__).parent / "sheets.css").read_text(encoding="utf-8")


def check_number(number: int) -> int:
    return whole_number("number", number, 1, HIGHEST_DEAL // 100)


def booklet(title: str, pages: Content, paper: str | None) -> str:
    """With no `paper`, the print dialog chooses."""
    size = "" if paper is None else f"@page {{ size: {one_of('paper', paper, PAPERS)}; }}"
    return document(title, _STYLE + size, pages)


def page(
    title: str, corner: Content, *content: Content, foot: str = "", kind: str = "work"
) -> Html:
    top = tag("header", tag("h1", title), tag("div.corner", corner))
    return tag(f"section.page.{kind}", top, content, tag("footer", foot) if foot else None)


def key_page(title: str, *content: Content, foot: str = "") -> Html:
    return page(title, tag("b.stamp", _("Answer key")), content, foot=foot, kind="key")


def name_and_date(name: str = "") -> Content:
    return [
        tag("span.line.name", tag("small", _("Name")), tag("bdi", name)),
        tag("span.line", tag("small", _("Date"))),
    ]


def card(value: int, *, letters: bool = False) -> Html:
    letter = LETTERS.get(value) if letters else None
    return tag("span.card", value, tag("small", letter) if letter else None)


def equation(text: str, answer: str = "") -> Html:
    """With a box to write in, and J, Q and K as cards."""

    def symbol(each: str) -> Html:
        if each == BLANK:
            return tag("span.box", answer)
        return tag("span.card" if each.isalpha() else "span", each)

    return tag("span.equation", ([symbol(each), " "] for each in text.split()))
