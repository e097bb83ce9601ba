"""Saved rounds. Every drill saves, even one that will not resume, so that help is not forgotten."""

from collections.abc import Iterable
from time import time
from typing import NamedTuple

from ...game.facts import Fact
from ...teaching.attempts import Attempt
from ...teaching.drills import Round, Settings
from ...teaching.validation import Json, Shape, check_shape
from ..shelf import Shelf

FORMAT = 1
MOST_SAVES = 24
# For this long a summary is shown again, and help that was walked away from still counts.
LESSON_SECONDS = 3600

_SHAPE: Shape = {
    "place": str,
    "at": int | float,
    "seconds": int | float,
    "helped": bool,
    "round": dict,
}


class SavedRound(NamedTuple):
    round: Round
    place: str
    seconds: float = 0.0
    """The stopwatch's reading for the question on show."""


def write(shelf: Shelf, save: SavedRound) -> None:
    record = {
        "format": FORMAT,
        "place": save.place,
        "at": time(),
        "seconds": round(save.seconds, 2),
        "helped": save.round.helped_fact is not None,
        "round": save.round.to_json(),
    }
    shelf.write(f"round/{save.round.id}", record)
    for key in list(_records(shelf))[MOST_SAVES:]:
        shelf.write(key, None)


def find(shelf: Shelf, round_id: str, more_steps_than: int = -1) -> SavedRound | None:
    key = f"round/{round_id}"
    record = _records(shelf).get(key)
    if record is None or len(record["round"]["steps"]) <= more_steps_than:
        return None
    return _replay(shelf, key, record)


def resume(shelf: Shelf, place: str, settings: Settings) -> SavedRound | None:
    """The newest round saved from this place with these settings, unless it ended long ago."""
    for key, record in _records(shelf).items():
        fits = record["place"] == place and record["round"]["settings"] == settings.to_json()
        if fits and (save := _replay(shelf, key, record)):
            return save if _is_recent(record) or not save.round.finished else None
    return None


def prompted_facts(shelf: Shelf, attempts: Iterable[Attempt]) -> set[Fact]:
    """Facts that were explained in a round that was then left, and not answered since."""
    answered_at = {attempt.fact: attempt.at for attempt in attempts}
    facts = set()
    for key, record in _records(shelf).items():
        save = _replay(shelf, key, record) if record["helped"] and _is_recent(record) else None
        fact = save.round.helped_fact if save else None
        if fact and answered_at.get(fact, 0) < record["at"]:
            facts.add(fact)
    return facts


def _is_recent(record: Json) -> bool:
    return bool(time() - record["at"] < LESSON_SECONDS)


def _records(shelf: Shelf) -> dict[str, Json]:
    """Newest first."""
    records = shelf.read("round", FORMAT, _read)
    return dict(sorted(records.items(), key=lambda item: -item[1]["at"]))


def _read(record: Json) -> Json:
    check_shape(check_shape(record, _SHAPE)["round"], {"settings": dict, "steps": list})
    return record


def _replay(shelf: Shelf, key: str, record: Json) -> SavedRound | None:
    try:
        return SavedRound(Round.from_json(record["round"]), record["place"], record["seconds"])
    except ValueError:
        shelf.set_aside(key)
        return None
