"""The report as plain text."""

import unicodedata
from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from ...teaching.wording import _
from .summary import Report
from .words import (
    MARK_NAMES,
    NOTHING_YET,
    SECTION_TITLES,
    activity_name,
    answer_given,
    limit_sentence,
    score,
    sitting_score,
    slip_name,
)

_SIGNS = {"fluent": "#", "slow": "~", "growing": "+", "missed": "x", "struggling": "!", "new": "."}
_EXIT_CHECKS_SHOWN = 3
_WRONG_EACH = 5


def report_text(report: Report) -> str:
    counts = _(
        "Pupils: {pupils}. Answers: {answers}.", pupils=len(report.pupils), answers=report.answers
    )
    lines = [report.class_name, counts, *report.notes]
    sections = (_reteach, _grid, _slips, _exit_checks, _wrong)
    for (name, title), section in zip(SECTION_TITLES.items(), sections, strict=True):
        content = list(section(report)) or [_(NOTHING_YET[name])]
        lines += ["", _(title), *(f"  {line}".rstrip() for line in content)]
    return "\n".join(lines)


def _columns(rows: list[list[str]]) -> Iterator[str]:
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        padded = zip(row, widths, strict=True)
        yield "  ".join(cell + " " * (width - _width(cell)) for cell, width in padded)


def _width(text: str) -> int:
    spacing = (char for char in text if not unicodedata.combining(char))
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in spacing)


def _reteach(report: Report) -> Iterator[str]:
    return _columns(
        [
            [str(fact), score(len(pupils), tried), ", ".join(pupil.name for pupil in pupils)]
            for fact, pupils, tried in report.reteach
        ]
    )


def _grid(report: Report) -> Iterator[str]:
    for whole, group in groupby(report.facts, attrgetter("whole")):
        facts = list(group)
        rows = [
            [pupil.name, *(f" {_SIGNS[pupil.mark(fact)]}" for fact in facts)]
            for pupil in report.pupils
            if whole == report.facts[0].whole or any(fact in pupil.progress for fact in facts)
        ]
        yield from _columns([[_("Make {target}", target=whole), *map(str, facts)], *rows])
        yield ""
    if report.facts:
        yield "   ".join(f"{_SIGNS[mark]} {_(name)}" for mark, name in MARK_NAMES.items())
        yield limit_sentence(report.quick)
    elif report.pupils:
        yield _(NOTHING_YET["grid"])
        yield from (pupil.name for pupil in report.pupils)


def _slips(report: Report) -> Iterator[str]:
    for group in report.slips:
        names = ", ".join(f"{pupil.name} ×{count}" for pupil, count in group.pupils)
        yield f"{slip_name(group.slip)}: {names}"


def _exit_checks(report: Report) -> Iterator[str]:
    for check in report.exit_checks[:_EXIT_CHECKS_SHOWN]:
        yield f"{check.day} {activity_name(check.source)}"
        yield from _columns(
            [
                [f"  {pupil.name}", sitting_score(one), ", ".join(map(str, one.missed))]
                for pupil, one in check.sittings
            ]
        )
        if check.absent:
            yield "  " + _("Not taken: {names}", names=", ".join(one.name for one in check.absent))
    if (earlier := len(report.exit_checks) - _EXIT_CHECKS_SHOWN) > 0:
        yield _("Earlier ones in the CSV: {count}", count=earlier)


def _wrong(report: Report) -> Iterator[str]:
    rows = [
        [pupil.name, attempt.question, answer_given(attempt), slip_name(attempt.slip)]
        for pupil in report.pupils
        for attempt in reversed(pupil.wrong[-_WRONG_EACH:])
    ]
    if rows:
        yield from _columns(
            [[_("Pupil"), _("Question"), _("Answer given"), _("Likely slip")], *rows]
        )
    if earlier := sum(len(pupil.wrong) for pupil in report.pupils) - len(rows):
        yield _("Earlier ones in the CSV: {count}", count=earlier)
