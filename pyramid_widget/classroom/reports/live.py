"""Reads a report from the store, once or again and again."""

import os
import threading
from dataclasses import replace

from ...game.errors import SetupError, quoted
from ...teaching.attempts import Attempt
from ...teaching.mastery import QUICK, check_quick
from ...teaching.wording import check_language
from ..records.classes import ClassRecords, Pupil
from .pupils import PupilReport, summarise
from .summary import Report, combine


class LiveReport:
    """For a page that polls. Each call reads only new attempts, and reworks only their pupils."""

    def __init__(self, store: ClassRecords, class_id: int) -> None:
        self._store, self._class_id = store, class_id
        self._turn = threading.Lock()
        self._quick: float | None = QUICK
        self._known: dict[str, tuple[PupilReport, int]] = {}

    def current(self, quick: float | None = QUICK) -> Report:
        quick = check_quick(quick)
        with self._turn:
            name = self._store.class_with_id(self._class_id).name
            pupils = self._store.pupils(self._class_id)
            self._known = {pupil.id: self._updated(pupil, quick) for pupil in pupils}
            self._quick = quick
            return combine(name, quick, [known for known, _place in self._known.values()])

    def _updated(self, pupil: Pupil, quick: float | None) -> tuple[PupilReport, int]:
        known, place = self._known.get(pupil.id, (None, 0))
        arrived, place = self._store.attempts_after(pupil.id, place)
        if known and not arrived and quick == self._quick:
            return known._replace(pupil=pupil), place
        earlier: list[Attempt] = known.attempts if known else []
        # A pupil who was erased and restored since the last call brings the same ones again.
        unique = {attempt.id: attempt for attempt in earlier + arrived}
        return summarise(pupil, unique.values(), quick), place


def class_report(store: ClassRecords, class_id: int, quick: float | None = QUICK) -> Report:
    return LiveReport(store, class_id).current(quick)


def class_quick(store: ClassRecords, class_id: int) -> float | None:
    """The quick-answer limit that the teacher set for a class."""
    return check_quick(store.setting("quick", QUICK, class_id=class_id))


def set_class_quick(store: ClassRecords, class_id: int, quick: float | None) -> None:
    store.set_setting("quick", check_quick(quick), class_id=class_id)


def read_quick(text: str) -> float | None:
    """A limit as it is typed: seconds, or "off"."""
    if text.strip().lower() in ("off", "none"):
        return None
    try:
        seconds = float(text)
    except ValueError:
        raise SetupError(
            "The limit is a number of seconds or off, not {value}.", value=quoted(text)
        ) from None
    return check_quick(seconds)


def report(
    data: str | os.PathLike[str] | None = None,
    class_name: str | None = None,
    *,
    quick: float | str | None = "class",
    language: str = "en",
) -> Report:
    """A class's results, which a notebook displays.

    data: the folder of records; by default, the one that `pyramid-widget serve` uses.
    class_name: needed if there are several classes.
    quick: the seconds within which an answer is fluent, or None for no limit.
        By default, the class's own limit.
    """
    with ClassRecords(data, create=False) as store:
        chosen = store.choose_class(class_name).id
        limit = class_quick(store, chosen) if quick == "class" else check_quick(quick)
        return replace(class_report(store, chosen, limit), language=check_language(language))
