"""The report as HTML that loads nothing and runs nothing."""

import heapq
from collections.abc import Callable, Iterable
from pathlib import Path

from ...teaching.attempts import Attempt
from ...teaching.facts import STRATEGY_NAMES, strategy_for, strategy_sentence
from ...teaching.pictures import draw
from ...teaching.wording import _, spoken_language
from ..markup import Content, Html, document, join, tag
from .grid import grid, scrolling, shape
from .pupils import RECENT, PupilReport
from .summary import ExitCheckResults, Report, Reteach, SlipGroup
from .words import (
    NOTHING_YET,
    SECTION_TITLES,
    activity_name,
    answer_given,
    fact_sum,
    score,
    sitting_score,
    slip_advice,
    slip_name,
    when,
)

STYLE = (Path(__file__).parent / "report.css").read_text(encoding="utf-8")

_CARDS_SHOWN = 3
_MOST_EXIT_CHECKS = 12
_LATEST_WRONG = 8
_MOST_WRONG_EACH = 30


def report_html(report: Report) -> str:
    """Every section with its style, to put in a notebook or a page."""
    return join(tag("style", Html(STYLE)), _whole(report, "h2"))


def report_page(report: Report) -> str:
    """A whole document."""
    return document(report.class_name, STYLE, _whole(report, "h1"))


def _section(report: Report, name: str) -> Html:
    content = _CONTENT[name](report) or tag("p.pw-nothing", _(NOTHING_YET[name]))
    return tag("section", tag("h2", _(SECTION_TITLES[name])), content, data_section=name)


def _whole(report: Report, heading: str) -> Html:
    pupils = report.pupils
    standings = [standing for pupil in pupils for standing in pupil.progress.values()]
    seen = sum(standing.seen for standing in standings)
    right = sum(standing.right for standing in standings)
    stuck = {pupil.pupil.id for need in report.reteach for pupil in need.pupils}
    figures = {
        _("Pupils who answered"): score(sum(bool(each.attempts) for each in pupils), len(pupils)),
        _("Answers"): report.answers,
        _("Right first time"): f"{right / seen:.0%}" if seen else "–",
        _("Pupils who need help"): len(stuck),
    }
    listed = (tag("div", tag("dt", name), tag("dd", str(value))) for name, value in figures.items())
    return tag(
        "div.pw-report",
        tag("div.pw-report-top", tag(heading, report.class_name), tag("dl", listed)),
        (tag("p.pw-caution", note) for note in report.notes),
        (_section(report, name) for name in SECTION_TITLES),
        lang=spoken_language(),
    )


def _fold(key: str, summary: Content, *content: Content, opened: bool = False) -> Html:
    """A live page keeps folds open across updates by their `data-key`."""
    return tag(
        "details", tag("summary", summary), content, data_key=key, open="" if opened else None
    )


def _cards(key: str, cards: list[Html]) -> Html:
    rest = cards[_CARDS_SHOWN:]
    more = _fold(key, _("Show {count} more", count=len(rest)), tag("div.pw-report-tiles", rest))
    return join(tag("div.pw-report-tiles", cards[:_CARDS_SHOWN]), more if rest else None)


def _names(names: Iterable[Content]) -> Html:
    return tag("ul.pw-names", (tag("li", name) for name in names))


def _table(label: str, key: str, headings: list[str], rows: Iterable[Content]) -> Html:
    head = tag("thead", tag("tr", (tag("th", each, scope="col") for each in headings)))
    body = tag("tbody", (tag("tr", row) for row in rows))
    return scrolling(label, tag("table.pw-rows", head, body), key)


def _reteach(report: Report) -> Html | None:
    return _cards("reteach", list(map(_need, report.reteach))) if report.reteach else None


def _need(need: Reteach) -> Html:
    fact = need.fact
    count = _("Need help: {count} of {tried}", count=len(need.pupils), tried=need.tried)
    return tag(
        "div.pw-report-tile",
        tag(
            "div.pw-report-tile-top",
            tag("h3", fact_sum(fact)),
            tag("b", shape("struggling"), count),
        ),
        Html(draw(*fact)),
        tag("p", tag("b", _(STRATEGY_NAMES[strategy_for(fact)]), ". "), strategy_sentence(fact)),
        _names(tag("bdi", pupil.name) for pupil in need.pupils),
    )


def _grid(report: Report) -> Html | None:
    if report.facts or not report.pupils:
        return grid(report) if report.facts else None
    waiting = _names(tag("bdi", pupil.name) for pupil in report.pupils)
    return join(tag("p.pw-nothing", _(NOTHING_YET["grid"])), waiting)


def _slips(report: Report) -> Html | None:
    if not report.slips:
        return None
    caution = _(
        "A slip is a guess at the cause, from each pupil's last {count} questions.", count=RECENT
    )
    return join(_cards("slips", list(map(_slip, report.slips))), tag("p.pw-aside", caution))


def _slip(group: SlipGroup) -> Html:
    often = [(pupil, count) for pupil, count in group.pupils if count > 1]
    once = ", ".join(pupil.name for pupil, count in group.pupils if count == 1)
    return tag(
        "div.pw-report-tile",
        tag("h3", slip_name(group.slip)),
        tag(
            "p",
            tag("span.pw-report-sum", group.example.question),
            " ",
            tag("span.pw-given", _("Answered {answer}", answer=answer_given(group.example))),
        ),
        tag("p", slip_advice(group.slip)),
        _names([tag("bdi", pupil.name), tag("b", f" ×{count}")] for pupil, count in often)
        if often
        else None,
        tag("p.pw-aside", _("Just once: {names}", names=once)) if once else None,
    )


def _exit_checks(report: Report) -> Html:
    shown = report.exit_checks[:_MOST_EXIT_CHECKS]
    return join(
        (_exit_check(check, opened=check is shown[0]) for check in shown),
        _the_rest(len(report.exit_checks) - len(shown)),
    )


def _exit_check(check: ExitCheckResults, *, opened: bool) -> Html:
    key, title = f"exit {check.day} {check.source}", activity_name(check.source)
    perfect = [pupil for pupil, sitting in check.sittings if sitting.right == sitting.asked]
    rows = [
        [
            tag("th", tag("bdi", pupil.name), scope="row"),
            tag("td", _bar(sitting.right / sitting.asked), sitting_score(sitting)),
            tag("td", ", ".join(map(str, sitting.missed))),
        ]
        for pupil, sitting in check.sittings
    ]
    absent = ", ".join(pupil.name for pupil in check.absent)
    tally = _(
        "Pupils with full marks: {count} of {tried}", count=len(perfect), tried=len(check.sittings)
    )
    return _fold(
        key,
        [tag("b", title), " ", tag("span.pw-aside", f"{check.day} · {tally}")],
        _table(title, f"{key} table", [_("Pupil"), _("Right first time"), _("Missed")], rows),
        tag("p.pw-aside", _("Not taken: {names}", names=absent)) if absent else None,
        opened=opened,
    )


def _bar(share: float) -> Html:
    filled = tag("rect", width=round(100 * share), height=10)
    return tag("svg.pw-share", filled, viewBox="0 0 100 10", aria_hidden="true")


def _wrong(report: Report) -> Html | None:
    pupils = [pupil for pupil in report.pupils if pupil.wrong]
    if not pupils:
        return None
    lately = ((pupil, each) for pupil in pupils for each in pupil.wrong[-_LATEST_WRONG:])
    latest = heapq.nlargest(_LATEST_WRONG, lately, key=lambda each: each[1].at)
    rows = (
        [tag("th", tag("bdi", pupil.name), scope="row"), _mistake(one)] for pupil, one in latest
    )
    return join(
        _table(_("The latest wrong answers"), "latest", [_("Pupil"), *_mistake_headings()], rows),
        _fold("by pupil", _("Show them pupil by pupil"), map(_wrong_of, pupils)),
    )


def _wrong_of(pupil: PupilReport) -> Html:
    shown = pupil.wrong[-_MOST_WRONG_EACH:][::-1]
    return _fold(
        f"wrong {pupil.name}",
        [tag("bdi", pupil.name), " ", tag("span.pw-aside", len(pupil.wrong))],
        _table(pupil.name, f"table {pupil.name}", _mistake_headings(), map(_mistake, shown)),
        _the_rest(len(pupil.wrong) - len(shown)),
    )


def _mistake_headings() -> list[str]:
    return [_("Question"), _("Answer given"), _("Fact"), _("Likely slip"), _("When")]


def _mistake(attempt: Attempt) -> Html:
    return join(
        tag("td.pw-report-sum", attempt.question),
        tag("td", tag("span.pw-given", answer_given(attempt))),
        tag("td", fact_sum(attempt.fact)),
        tag("td", slip_name(attempt.slip)),
        tag("td.pw-aside", when(attempt.at)),
    )


def _the_rest(count: int) -> Html | None:
    return tag("p.pw-aside", _("Earlier ones in the CSV: {count}", count=count)) if count else None


_CONTENT: dict[str, Callable[[Report], Html | None]] = {
    "reteach": _reteach,
    "grid": _grid,
    "slips": _slips,
    "exit-checks": _exit_checks,
    "wrong": _wrong,
}
