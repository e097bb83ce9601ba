"""What a class's attempts come to."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from ...game.facts import Fact
from ...teaching.attempts import Attempt
from .pupils import PupilReport, Sitting

_UNDIAGNOSED = ("too-many", "too-few")


class Reteach(NamedTuple):
    fact: Fact
    pupils: list[PupilReport]  # Those who are struggling with it.
    tried: int  # How many pupils have met it.


class SlipGroup(NamedTuple):
    slip: str
    pupils: list[tuple[PupilReport, int]]  # With how often, the most first.
    example: Attempt


class ExitCheckResults(NamedTuple):
    day: date
    source: str
    sittings: list[tuple[PupilReport, Sitting]]  # The lowest score first.
    absent: list[PupilReport]


@dataclass(frozen=True, repr=False, eq=False)
class Report:
    """A class's results, as data."""

    class_name: str
    quick: float | None
    pupils: list[PupilReport]
    facts: list[Fact]  # Every fact that was met, those of the most practised target first.
    reteach: list[Reteach]
    slips: list[SlipGroup]
    exit_checks: list[ExitCheckResults]  # The latest first.
    notes: list[str]  # Sentences on answers that were set aside or dated ahead.

    @property
    def answers(self) -> int:
        return sum(len(pupil.attempts) for pupil in self.pupils)

    def __repr__(self) -> str:
        return f"<Report on {self.class_name}: {len(self.pupils)} pupils, {self.answers} answers>"


def combine(
    class_name: str, quick: float | None, pupils: list[PupilReport], notes: list[str]
) -> Report:
    tried = Counter(fact for pupil in pupils for fact in pupil.progress)
    practice: Counter[int] = Counter()
    for pupil in pupils:
        for fact, standing in pupil.progress.items():
            practice[fact.whole] += standing.seen
    facts = sorted(tried, key=lambda fact: (-practice[fact.whole], fact.whole, fact.smaller))
    needs = (
        Reteach(fact, [pupil for pupil in pupils if pupil.progress[fact].struggling], tried[fact])
        for fact in facts
    )
    reteach = sorted((need for need in needs if need.pupils), key=lambda need: -len(need.pupils))
    return Report(
        class_name, quick, pupils, facts, reteach, _slip_groups(pupils), _exit_checks(pupils), notes
    )


def _slip_groups(pupils: list[PupilReport]) -> list[SlipGroup]:
    groups = []
    for slip in sorted({slip for pupil in pupils for slip in pupil.slips}):
        counts = [(pupil, len(pupil.slips[slip])) for pupil in pupils if slip in pupil.slips]
        counts.sort(key=lambda each: -each[1])
        groups.append(SlipGroup(slip, counts, counts[0][0].slips[slip][-1]))

    def urgency(group: SlipGroup) -> tuple[bool, int, int]:
        habits = sum(count > 1 for _pupil, count in group.pupils)
        return group.slip in _UNDIAGNOSED, -habits, -len(group.pupils)

    return sorted(groups, key=urgency)


def _exit_checks(pupils: list[PupilReport]) -> list[ExitCheckResults]:
    checks = []
    for key in {key for pupil in pupils for key in pupil.exit_checks}:
        sittings = [(each, each.exit_checks[key]) for each in pupils if key in each.exit_checks]
        sittings.sort(key=lambda each: each[1].right / each[1].asked)
        absent = [each for each in pupils if key not in each.exit_checks]
        checks.append(ExitCheckResults(*key, sittings, absent))
    return sorted(
        checks, key=lambda check: (-max(one.at for _pupil, one in check.sittings), check.source)
    )
