"""The pupil-by-fact grid. Each mark has its own shape, so colour is never needed."""

from itertools import groupby
from operator import attrgetter

from ...game.facts import Fact
from ...teaching.wording import _
from ..markup import Content, Html, join, tag
from .pupils import PupilReport
from .summary import Report
from .words import MARK_NAMES, limit_sentence

_MOST_ACROSS_PAPER = 10
_RING = '<circle cx="10" cy="10" r="7.5"/>'
_SHAPES = {
    "fluent": '<circle class="pw-solid" cx="10" cy="10" r="8"/>'
    '<path class="pw-cut" d="m6 10.3 2.8 2.8L14 7.3"/>',
    "slow": '<rect x="3" y="3" width="14" height="14" rx="2"/><path d="M9.5 6.5v4h4"/>',
    "growing": _RING + '<path class="pw-solid" d="M10 2.5a7.5 7.5 0 0 0 0 15z"/>',
    "missed": _RING + '<path d="m7.2 7.2 5.6 5.6m0-5.6-5.6 5.6"/>',
    "struggling": '<path class="pw-solid" d="M10 2.5 18.5 17h-17z"/>'
    '<path class="pw-cut" d="M10 8v3.4m0 3.2v.1"/>',
    "new": '<path d="M8 10h4"/>',
}


def shape(mark: str) -> Html:
    return tag(
        f"svg.pw-shape.pw-{mark}", Html(_SHAPES[mark]), viewBox="0 0 20 20", aria_hidden="true"
    )


def scrolling(label: str, table: Content, key: str) -> Html:
    """A box that a keyboard can scroll."""
    return tag("div.pw-scroll", table, role="group", aria_label=label, tabindex=0, data_key=key)


def grid(report: Report) -> Html:
    targets = [list(facts) for _whole, facts in groupby(report.facts, attrgetter("whole"))]
    firsts = {facts[0] for facts in targets}

    def edge(fact: Fact) -> str:
        return ".pw-edge" if fact in firsts else ""

    wholes = (
        tag("th.pw-edge", _("Make {target}", target=facts[0].whole), colspan=len(facts))
        for facts in targets
    )
    head = tag(
        "thead",
        tag("tr", tag("th.pw-report-who", _("Pupil"), scope="col", rowspan=2), wholes),
        tag("tr", (tag(f"th{edge(fact)}", str(fact), scope="col") for fact in report.facts)),
    )
    rows = (
        tag(
            "tr",
            tag("th.pw-report-who", tag("bdi", pupil.name), scope="row"),
            (_cell(pupil, fact, edge(fact)) for fact in report.facts),
            data_pupil=pupil.name,
        )
        for pupil in report.pupils
    )
    legend = (tag("li", shape(mark), _(name)) for mark, name in MARK_NAMES.items())
    wide = ".pw-report-wide" if len(report.facts) > _MOST_ACROSS_PAPER else ""
    table = tag(f"table.pw-report-facts{wide}", head, tag("tbody", rows))
    return join(
        tag("ul.pw-legend", legend),
        scrolling(_("Pupils and facts"), table, "grid"),
        tag(
            "p.pw-aside",
            _("3/4 means right at the first try, without help, three times in four."),
            " ",
            limit_sentence(report.quick),
        ),
    )


def _cell(pupil: PupilReport, fact: Fact, edge: str) -> Html:
    standing, mark = pupil.progress[fact], pupil.mark(fact)
    return tag(
        f"td.pw-{mark}{edge}",
        shape(mark) if standing.seen else None,
        tag("span.pw-report-spoken", _(MARK_NAMES[mark]), " "),
        f"{standing.right}/{standing.seen}" if standing.seen else None,
        data_fact=fact,
        data_mark=mark,
    )
