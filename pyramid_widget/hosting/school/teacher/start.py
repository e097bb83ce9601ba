"""Choosing what the class does, and the link that leads there."""

import re
from contextlib import suppress
from urllib.parse import parse_qsl

from ....classroom.markup import Content, Html, tag
from ....classroom.reports import set_class_quick
from ....classroom.store import SchoolClass
from ....game import SetupError
from ....game.game import any_deal
from ....play.board import setup
from ....play.link import Link, read_link, write_link
from ....play.logbook import Logbook
from ....play.shelf import Shelf
from ....teaching.wording import _, deferred
from ...notebooks import GAME, read_notebook, read_notebooks
from ...pages import menu
from ..settings import Activity, School
from .activity_form import CHOSEN, Entry, activity_form, activity_title, preset_names
from .controls import card, form, link, note, submit
from .frame import class_page
from .projector import network_warning, qr_code, typed_address
from .visit import Json, Visit, done

LATEST_CLASS = "teacher-class"
"""The setting that holds the class that was last started."""


def link_of(school: School, school_class: SchoolClass) -> Link:
    """The settings of the class's activity. One from a backup may be unreadable."""
    with suppress(SetupError):
        return read_link(school.activity(school_class).link)
    return {}


def start_page(visit: Visit) -> str:
    entries = menu(read_notebooks(visit.school.lessons), str)
    page = visit.school.activity(visit.school_class).page
    settings = link_of(visit.school, visit.school_class)
    if "deal" in settings:
        entry = next((each for each in entries if each["name"] == page), entries[0])
        sharing = card(_("Ready for the class"), _sharing(visit, entry, settings), kind=".pw-ready")
    else:
        waiting = note(_("Choose an activity and press Start. The QR code appears here."))
        sharing = card(_("Project the QR code"), waiting, _warnings(visit), kind=".pw-waiting")
    choosing = card(_("Choose an activity"), activity_form(visit, entries, page, settings))
    return class_page(visit, "start", tag("div.pw-columns.pw-start", choosing, sharing))


def _sharing(visit: Visit, entry: Entry, settings: Link) -> Content:
    school_class = visit.school_class
    address = visit.school.join_link(school_class)
    projector = f"{visit.base_url}projector/{school_class.code}"
    if settings.get("facts") == setup.WEAK or _deals_weak_facts(visit, entry["name"]):
        deal = _("Each pupil gets a deal made from their own weak facts.")
    else:
        deal = _("Every screen gets deal {number}.", number=settings["deal"])
    rules = preset_names().get(settings.get("rules", ""))
    new_tab = {"target": "_blank", "rel": "noopener noreferrer"}
    return [
        tag("div", tag("h3", activity_title(entry)), note(rules) if rules else None, note(deal)),
        link(_("Show on the projector"), projector, ".pw-primary", **new_tab),
        _warnings(visit),
        qr_code(address),
        typed_address(address),
        link(_("Watch the results"), visit.here("results")),
        form(visit.here("deal-again"), button=submit(_("Deal again"), "")),
    ]


def _deals_weak_facts(visit: Visit, page: str) -> bool:
    cells = read_notebook(visit.school.lessons / f"{page}.ipynb").cells
    code = (cell["source"] for cell in cells if cell["cell_type"] == "code")
    return any(re.search(rf"facts\s*=\s*.{setup.WEAK}\b", source) for source in code)


def _warnings(visit: Visit) -> list[Html | None]:
    nobody = tag(
        "div.pw-warning",
        tag("b", _("With no names to tap, no answers are recorded.")),
        tag("a", _("Add pupils"), href=visit.here("pupils")),
    )
    has_pupils = visit.store.pupils(visit.school_class.id)
    return [None if has_pupils else nobody, network_warning(visit.school)]


def choose(visit: Visit) -> Json:
    page = visit.text("page")
    if page not in (notebook.name for notebook in read_notebooks(visit.school.lessons)):
        raise SetupError(deferred("Choose a lesson or the game."))
    levels = visit.texts("help")
    help = setup.Help("hints" in levels, "explain" in levels, "warn" in levels)
    settings = {name: visit.text(name) for name in ("lang", "quick")}
    settings |= _game_settings(visit) if page == GAME else {}
    # Spelled out even when it is the default, so that it replaces the help of a saved game.
    settings["help"] = help.to_link().get("help", "hints")
    return _set(visit, page, {name: value for name, value in settings.items() if value})


def _game_settings(visit: Visit) -> dict[str, str]:
    settings = {name: visit.text(name) for name in ("rules", "mode", "target", "rows", "level")}
    if visit.text("which") != CHOSEN:
        return {**settings, "facts": visit.text("which")}
    if not visit.texts("facts"):
        raise SetupError(deferred("Tick at least one fact to practise."))
    return {**settings, "facts": ",".join(visit.texts("facts"))}


def deal_again(visit: Visit) -> Json:
    page, query = visit.school.activity(visit.school_class)
    return _set(visit, page, dict(parse_qsl(query)))


def _set(visit: Visit, page: str, fields: dict[str, str]) -> Json:
    """Deals the game as a pupil's page will, so that impossible settings stop here."""
    school_class = visit.school_class
    before = link_of(visit.school, school_class).get("deal")
    deal = next(number for number in iter(any_deal, None) if number != before)
    query = write_link({**fields, "deal": deal})
    settings = read_link(query)
    setup.deal(setup.combine({}, settings), Logbook(Shelf()))
    with visit.store.database.transaction():
        if "quick" in settings:
            set_class_quick(visit.store, school_class.id, settings["quick"])
        visit.school.set_activity(school_class, Activity(page, query))
        visit.store.set_setting(LATEST_CLASS, school_class.id)
    if before is None:
        return done(visit.here("start"), _("Ready. Now show the QR code on the projector."))
    again = _("Ready. Pupils who are already playing scan the same code again to change.")
    return done(visit.here("start"), again)
