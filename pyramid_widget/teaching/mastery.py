"""What a pupil's attempts say about each fact. `docs/drills.md` states the rules."""

from collections import Counter, deque
from collections.abc import Iterable
from operator import attrgetter
from typing import NamedTuple

from ..game.errors import whole_number
from ..game.facts import Fact, facts_of
from .attempts import GAME, TYPED_KINDS, Attempt
from .validation import number

NEW, GROWING, FLUENT = "new", "growing", "fluent"
QUICK = 6.0

_HOUR = 3600
# Leitner boxes of 1, 3, 7, 14 and 30 days, less a few hours so that an earlier lesson counts.
_WAITS = (0, *((24 * days - 10) * _HOUR for days in (1, 3, 7, 14, 30)))
_CONVINCING_LEAD = 5
_LONGEST_MEMORY = 3  # How many misses a fact can owe, or right answers it can bank.


class Standing(NamedTuple):
    """One fact for one pupil. The counts are of first tries, and of wrong pairs on the board."""

    fact: Fact
    level: str = NEW
    seen: int = 0
    right: int = 0  # Without help.
    helped: int = 0
    streak: int = 0  # Right and quick, in a row, up to now.
    struggling: bool = False  # Often wrong or helped, as against merely young.
    shaky: bool = False  # Three misses in the last eight, whatever a lucky run has made of it.
    slow: bool = False  # Not fluent, and two of the last three were right but over the limit.
    seconds: float | None = None  # The median of the last five right drill answers.
    slip: str = ""  # The commonest.
    last_at: float | None = None
    due_at: float = 0.0  # When a fluent fact should come back.


class Progress(dict[Fact, Standing]):
    """The facts that were met. Looking up any other gives a new standing."""

    def __missing__(self, fact: Fact) -> Standing:
        return Standing(Fact(*fact))


class _Lead:
    """Right typed answers less wrong ones. Luck drifts down, so it seldom gets far ahead."""

    def __init__(self, floor: int) -> None:
        self._floor = floor  # So that a bad start can be made up for.
        self._lead = 0
        self._last_right = ""

    def add(self, attempt: Attempt) -> None:
        if not attempt.right:
            self._lead = max(self._floor, self._lead - 1)
        elif attempt.answer != self._last_right:  # Always typing 5 is sometimes right.
            self._lead = min(2 * _CONVINCING_LEAD, self._lead + 1)
            self._last_right = attempt.answer

    @property
    def convincing(self) -> bool:
        return self._lead >= _CONVINCING_LEAD


class _Answer(NamedTuple):
    right: bool  # Without help.
    good: bool  # And quick.
    typed: bool


class _History:
    """One fact's first tries, folded in order of time."""

    def __init__(self) -> None:
        self.fluent = False
        self.lead = _Lead(floor=-4)
        self._recent: deque[_Answer] = deque(maxlen=8)
        self._times: deque[float] = deque(maxlen=5)
        self._slips: Counter[str] = Counter()
        self._seen = self._right = self._helped = self._since_fluent = self._box = 0
        self._streak = self._balance = 0
        self._last_at = self._due_at = 0.0

    def add(self, attempt: Attempt, quick: float | None) -> None:
        right = attempt.right and not attempt.helped
        good = right and (quick is None or attempt.seconds <= quick)
        self._seen += 1
        self._right += right
        self._helped += attempt.helped
        self._last_at = attempt.at
        if attempt.slip:
            self._slips[attempt.slip] += 1
        if attempt.kind == GAME and attempt.right and not good:
            return  # On the board, time and hints go on planning, not on adding.
        if right and attempt.kind != GAME:
            self._times.append(attempt.seconds)
        self._streak = self._streak + 1 if good else 0
        balance = self._balance + (1 if right else -1)
        self._balance = max(-_LONGEST_MEMORY, min(balance, _LONGEST_MEMORY))
        self._recent.append(_Answer(right, good, attempt.kind in TYPED_KINDS))
        if self.fluent:
            self._review(good, attempt.at)

    def _review(self, good: bool, at: float) -> None:
        self._since_fluent += 1
        if not good:
            self._box, self._due_at = max(0, self._box - 1), at
            lately = self._last(min(3, self._since_fluent))
            self.fluent = sum(not answer.good for answer in lately) < 2
        elif at >= self._due_at:
            self._box = min(self._box + 1, len(_WAITS) - 1)
            self._due_at = at + _WAITS[self._box]

    def _last(self, count: int) -> list[_Answer]:
        return list(self._recent)[-count:]

    @property
    def ready(self) -> bool:
        """Two of the last three were right and quick, one of them typed, and misses are made up."""
        good = [answer for answer in self._last(3) if answer.good]
        typed = any(answer.typed for answer in good)
        return not self.fluent and len(good) >= 2 and typed and self._balance > 0

    def promote(self) -> None:
        self.fluent, self._since_fluent = True, 0
        # A fact that was missed on the way is checked again in the very next round.
        self._box = int(all(answer.right for answer in self._last(4)))
        self._due_at = self._last_at + _WAITS[self._box]

    def standing(self, fact: Fact) -> Standing:
        times = sorted(self._times)
        middle = len(times) // 2
        misses = sum(not answer.right for answer in self._last(4))
        slow = sum(answer.right and not answer.good for answer in self._last(3))
        return Standing(
            fact=fact,
            level=FLUENT if self.fluent else GROWING,
            seen=self._seen,
            right=self._right,
            helped=self._helped,
            streak=self._streak,
            struggling=not self.fluent and (misses >= 2 or (self._balance < 0 and self._seen > 2)),
            shaky=sum(not answer.right for answer in self._recent) >= 3,
            slow=not self.fluent and slow >= 2,
            seconds=(times[middle] + times[~middle]) / 2 if times else None,
            slip=self._slips.most_common(1)[0][0] if self._slips else "",
            last_at=self._last_at,
            due_at=self._due_at if self.fluent else 0.0,
        )


def check_quick(quick: object) -> float | None:
    return None if quick is None else number("quick", quick, 1, 120)


def progress(attempts: Iterable[Attempt], *, quick: float | None = QUICK) -> Progress:
    """One pupil's standing on each fact. `quick` is the limit in seconds, or None for none."""
    quick = check_quick(quick)
    unique: dict[str, Attempt] = {}
    for attempt in attempts:
        unique.setdefault(attempt.id, attempt)

    histories: dict[Fact, _History] = {}
    overall = _Lead(floor=-10)
    unproved: set[_History] = set()  # Ready, but it could still be luck.
    for attempt in sorted(unique.values(), key=attrgetter("at")):
        # On the board each wrong pair is a miss of its own, or the most stuck pupil would have one.
        if attempt.tries and (attempt.right or attempt.kind != GAME):
            continue
        if attempt.fact not in histories:
            histories[attempt.fact] = _History()
        history = histories[attempt.fact]
        history.add(attempt, quick)
        if attempt.kind in TYPED_KINDS and not attempt.helped:
            overall.add(attempt)
            history.lead.add(attempt)
        unproved.discard(history)
        if history.ready and history.lead.convincing:
            history.promote()
        elif history.ready:
            unproved.add(history)
        while unproved and overall.convincing:
            unproved.pop().promote()
    return Progress({fact: history.standing(fact) for fact, history in histories.items()})


def weak_facts(
    attempts: Iterable[Attempt], target: int, count: int = 3, *, quick: float | None = QUICK
) -> tuple[Fact, ...]:
    """Up to `count` facts of `target` to work on, the weakest first; never none.

    Where the attempts cannot tell facts apart, those with the largest smaller part come first.
    """
    count = whole_number("count", count, 1, 10)
    known = progress(attempts, quick=quick)

    def strength(standing: Standing) -> tuple[bool, float, float, int]:
        share = (standing.right + 1) / (standing.seen + 2)
        return not standing.struggling, standing.due_at, share, -standing.fact.smaller

    ranked = sorted((known[fact] for fact in facts_of(target)), key=strength)
    weak = [standing for standing in ranked if standing.level != FLUENT] or ranked
    return tuple(standing.fact for standing in weak[:count])
