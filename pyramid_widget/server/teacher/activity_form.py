"""The form in which a lesson or a game is chosen. Its fields are named as in a link."""

import re
from typing import Any

from ...classroom.markup import Content, Html, tag
from ...classroom.reports import class_quick
from ...game import PRESETS
from ...game.facts import HIGHEST_TARGET, facts_of
from ...game.rules import FEWEST_ROWS, HARDEST_LEVEL, LOWEST_TARGET, MOST_ROWS
from ...play.board.setup import WEAK, Help
from ...play.link import Link
from ...publish.notebooks import GAME
from ...teaching.wording import _, spoken_language
from .controls import choice, field, flag, form, note, numbers, select, submit, toggle
from .frame import LANGUAGE_NAMES
from .request import TeacherRequest

Entry = dict[str, Any]

CHOSEN = "chosen"
_QUICK_LIMITS = (3, 4, 6, 8, 12, 20)


def activity_form(request: TeacherRequest, menu: list[Entry], page: str, link: Link) -> Html:
    tiles = tag(
        "fieldset.pw-choices.pw-activities",
        tag("legend.pw-unseen", _("Activity")),
        (_tile(entry, entry["name"] == page) for entry in menu),
    )
    return form(
        request.here("choose"),
        tiles,
        tag("fieldset.pw-game", tag("legend", _("The game")), _game_fields(link), data_game=""),
        tag("details", tag("summary", _("Help, language and speed")), _pupil_fields(request, link)),
        button=tag("div.pw-go", submit(_("Start"))),
        data_activity=GAME,
    )


def activity_title(entry: Entry) -> str:
    return _("Just the game") if entry["name"] == GAME else entry["titles"][spoken_language()]


def preset_names() -> dict[str, str]:
    return {
        "classroom": _("Classroom: a short game"),
        "make10": _("Make 10: cards 1 to 10"),
        "relaxed": _("Relaxed: draw for ever"),
        "microsoft": _("Microsoft: 3 passes"),
        "classic": _("Classic: 3 passes, all 52"),
    }


def _tile(entry: Entry, chosen: bool) -> Html:
    digits = re.match(r"0*([1-9][0-9]*)", entry["name"])
    return choice(
        "page",
        entry["name"],
        chosen,
        tag("b", tag("i", digits[1]) if digits else None, " ", activity_title(entry)),
        tag("span", Html(entry["picture"]), aria_hidden="true"),
    )


def _game_fields(link: Link) -> Content:
    usual, facts = {"": _("As in the rules")}, link.get("facts", "")
    rules = (
        tag(
            "option",
            label,
            value=name,
            data_target=PRESETS[name].target,
            selected=flag(name == link.get("rules")),
        )
        for name, label in preset_names().items()
    )
    modes = {"easy": _("Easy: can always be won"), "regular": _("Regular: a fair shuffle")}
    targets, rows = numbers(LOWEST_TARGET, HIGHEST_TARGET), numbers(FEWEST_ROWS, MOST_ROWS)
    which = {
        "": _("All of them"),
        CHOSEN: _("The ones I choose"),
        WEAK: _("Each pupil's weak ones"),
    }
    return [
        tag(
            "div.pw-fields",
            field(_("Rules"), tag("select", rules, name="rules")),
            select(_("Mode"), "mode", modes, link.get("mode")),
            select(_("Facts"), "which", which, facts if facts in ("", WEAK) else CHOSEN),
            select(_("Pairs make"), "target", {**usual, **targets}, link.get("target")),
            select(_("Rows"), "rows", {**usual, **rows}, link.get("rows")),
            select(_("Level"), "level", {**usual, **numbers(1, HARDEST_LEVEL)}, link.get("level")),
        ),
        (
            _fact_choices(target, facts.split(","))
            for target in range(LOWEST_TARGET, HIGHEST_TARGET + 1)
        ),
        note(_("A game with a level can always be won. Levels 2 and 3 need planning.")),
    ]


def _fact_choices(target: int, chosen: list[str]) -> Html:
    """The page shows only the group for the target."""
    return tag(
        "fieldset.pw-choices.pw-chips",
        tag("legend", _("Facts to practise")),
        (
            choice("facts", fact, fact in chosen, fact, kind="checkbox")
            for fact in map(str, facts_of(target))
        ),
        data_facts=target,
        hidden="",
        disabled="",
    )


def _pupil_fields(request: TeacherRequest, link: Link) -> Html:
    help, quick = Help.from_link(link), class_quick(request.records, request.school_class.id)
    kept = "none" if quick is None else round(quick)
    seconds = sorted({*_QUICK_LIMITS, round(quick or _QUICK_LIMITS[0])})
    limits = {each: _("Within {count} seconds", count=each) for each in seconds}
    languages = {"": _("As on each device"), **LANGUAGE_NAMES}
    return tag(
        "div.pw-fields",
        tag(
            "div",
            toggle(_("Allow hints"), "help", "hints", help.hints),
            toggle(_("Explain each move"), "help", "explain", help.explain),
            toggle(_("Warn before a losing move"), "help", "warn", help.warn),
        ),
        select(_("Pupils' language"), "lang", languages, link.get("lang")),
        select(
            _("An answer is quick"),
            "quick",
            {**limits, "none": _("At any speed")},
            kept,
            _("Pupils never see a countdown."),
        ),
    )
