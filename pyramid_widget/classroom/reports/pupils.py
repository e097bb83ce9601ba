"""What one pupil's attempts come to."""

import re
from collections.abc import Iterable
from datetime import date, datetime
from operator import attrgetter
from typing import NamedTuple

from ...game.facts import Fact
from ...teaching.attempts import Attempt
from ...teaching.mastery import Progress, Standing, progress
from ..records.classes import Pupil

RECENT = 40  # First tries. A slip from before these is taken as outgrown.

_IN_A_ROUND = re.compile(r"(\w+)-\d+-\d+")


class Sitting(NamedTuple):
    """A pupil's first go at an exit check on one day."""

    asked: int
    right: int  # At the first try, without help.
    missed: tuple[Fact, ...]
    at: float
    unanswered: int = 0


class PupilReport(NamedTuple):
    pupil: Pupil
    attempts: list[Attempt]  # Oldest first, as are `wrong` and the `slips`.
    progress: Progress
    wrong: list[Attempt]
    slips: dict[str, list[Attempt]]
    exit_checks: dict[tuple[date, str], Sitting]  # By day and source.

    @property
    def name(self) -> str:
        return self.pupil.name

    def mark(self, fact: Fact) -> str:
        return mark_of(self.progress[fact])


def mark_of(standing: Standing) -> str:
    """One of new, struggling, missed, growing, slow and fluent."""
    if standing.seen and not (standing.right or standing.struggling):
        return "missed"
    return "struggling" if standing.struggling else "slow" if standing.slow else standing.level


def local_time(at: float) -> datetime:
    # Windows cannot convert the first day of 1970, where a tablet with no clock starts.
    return datetime.fromtimestamp(max(at, 2 * 86_400))


def summarise(pupil: Pupil, attempts: Iterable[Attempt], quick: float | None) -> PupilReport:
    ordered = sorted(attempts, key=attrgetter("at"))
    first_tries = [attempt for attempt in ordered if not attempt.tries]
    slips: dict[str, list[Attempt]] = {}
    for attempt in first_tries[-RECENT:]:
        if attempt.slip:
            slips.setdefault(attempt.slip, []).append(attempt)
    wrong = [attempt for attempt in ordered if not attempt.right]
    return PupilReport(
        pupil, ordered, progress(ordered, quick=quick), wrong, slips, _exit_checks(first_tries)
    )


def _exit_checks(first_tries: list[Attempt]) -> dict[tuple[date, str], Sitting]:
    sittings: dict[tuple[date, str], list[Attempt]] = {}
    for attempt in first_tries:
        if attempt.exit_check:
            sitting = sittings.setdefault((local_time(attempt.at).date(), attempt.source), [])
            if not sitting or _round_of(attempt) == _round_of(sitting[0]):
                sitting.append(attempt)
    return {key: _scored(attempts) for key, attempts in sittings.items()}


def _round_of(attempt: Attempt) -> str:
    match = _IN_A_ROUND.fullmatch(attempt.id)
    return match[1] if match else ""


def _scored(attempts: list[Attempt]) -> Sitting:
    missed = [attempt.fact for attempt in attempts if attempt.helped or not attempt.right]
    facts = tuple(sorted(set(missed), reverse=True))
    answered = len(attempts)
    asked = max(answered, attempts[0].out_of)
    return Sitting(asked, answered - len(missed), facts, attempts[-1].at, asked - answered)
