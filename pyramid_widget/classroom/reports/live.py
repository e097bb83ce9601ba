"""Reads a report from the records, once or again and again."""

import threading

from ...game.errors import SetupError, quoted
from ...teaching.attempts import Attempt
from ...teaching.mastery import QUICK, check_quick
from ..records.classes import ClassRecords, Pupil
from ..records.notes import notes_on
from .pupils import PupilReport, summarise
from .summary import Report, combine


class LiveReport:
    """For a page that polls. Each call reads only new attempts, and reworks only their pupils."""

    def __init__(self, records: ClassRecords, class_id: int) -> None:
        self._records, self._class_id = records, class_id
        self._turn = threading.Lock()
        self._quick: float | None = QUICK
        self._opening = 0
        self._known: dict[str, tuple[PupilReport, int]] = {}

    def current(self, quick: float | None = QUICK) -> Report:
        quick = check_quick(quick)
        with self._turn:
            name = self._records.class_with_id(self._class_id).name
            pupils = self._records.pupils(self._class_id)
            if self._opening != self._records.database.openings:
                self._known, self._opening = {}, self._records.database.openings
            self._known = {pupil.id: self._updated(pupil, quick) for pupil in pupils}
            self._quick = quick
            reports = [known for known, _place in self._known.values()]
            return combine(name, quick, reports, notes_on(self._records, self._class_id))

    def _updated(self, pupil: Pupil, quick: float | None) -> tuple[PupilReport, int]:
        known, place = self._known.get(pupil.id, (None, 0))
        log = self._records.answer_log(pupil.id)
        with self._records.database.transaction(writing=False):
            rows, count = log.rows_after(place), log.count()
        arrived, place = log.read(rows), rows[-1].number if rows else place
        if known and len(known.attempts) + len(rows) != count:
            # Some have gone since the last call: set aside, or erased and then restored.
            known, (arrived, place) = None, self._records.attempts_after(pupil.id, 0)
        if known and not arrived and quick == self._quick:
            return known._replace(pupil=pupil), place
        earlier: list[Attempt] = known.attempts if known else []
        return summarise(pupil, earlier + arrived, quick), place


def class_report(records: ClassRecords, class_id: int, quick: float | None = QUICK) -> Report:
    return LiveReport(records, class_id).current(quick)


def class_quick(records: ClassRecords, class_id: int) -> float | None:
    """The quick-answer limit that the teacher set for a class."""
    return check_quick(records.setting("quick", QUICK, class_id=class_id))


def set_class_quick(records: ClassRecords, class_id: int, quick: float | None) -> None:
    records.set_setting("quick", check_quick(quick), class_id=class_id)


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
