"""The raw record of one answer. Everything else about a pupil is derived from these."""

from dataclasses import dataclass, fields
from typing import Any

from ..game.cards import Card
from ..game.errors import one_of, whole_number, yes_or_no
from ..game.facts import Fact, read_fact
from .slips import SLIP_NAMES, pair_slip
from .validation import fields_of, line_of_text, number

FORMAT = 1

TYPED_KINDS = ("missing", "subtract", "sum", "mixed", "face")
CHOSEN_KINDS = ("partner", "true-false", "family")
QUESTION_KINDS = TYPED_KINDS + CHOSEN_KINDS
GAME = "game"
STORY = "story"

LATEST_TIME = 32_503_680_000  # The year 3000: a time in milliseconds is refused.
MOST_SECONDS = 86_400
MOST_TRIES = 999
LONGEST_TEXT = 80
BLANK = "□"


@dataclass(frozen=True, kw_only=True, slots=True)
class Attempt:
    """One answer, checked when it is made. `docs/drills.md` describes the fields."""

    id: str
    at: float
    fact: Fact
    kind: str
    question: str
    answer: str
    right: bool
    seconds: float
    helped: bool = False
    tries: int = 0
    slip: str = ""
    source: str = ""
    exit_check: bool = False
    out_of: int = 0

    def __post_init__(self) -> None:
        def settle(name: str, value: object) -> None:
            object.__setattr__(self, name, value)

        for name in ("id", "question", "answer"):
            line_of_text(name, getattr(self, name), 1, LONGEST_TEXT)
        line_of_text("source", self.source, 0, LONGEST_TEXT)
        for name in ("right", "helped", "exit_check"):
            yes_or_no(name, getattr(self, name))
        settle("at", number("at", self.at, 0, LATEST_TIME))
        settle("seconds", number("seconds", self.seconds, 0, MOST_SECONDS))
        settle("tries", whole_number("tries", self.tries, 0, MOST_TRIES))
        settle("out_of", whole_number("out_of", self.out_of, 0, MOST_TRIES))
        settle("fact", read_fact(self.fact))
        settle("kind", one_of("kind", self.kind, (*QUESTION_KINDS, GAME, STORY)))
        if self.slip != "":
            settle("slip", one_of("slip", self.slip, tuple(SLIP_NAMES)))

    def to_record(self) -> dict[str, Any]:
        """A flat row for pandas or CSV, with the fact as text and its whole as `target`."""
        return {**self._plain(), "target": self.fact.whole}

    def to_json(self) -> dict[str, Any]:
        return {"format": FORMAT, **self._plain()}

    @classmethod
    def from_json(cls, data: object) -> "Attempt":
        return cls(**fields_of(data, _FIELDS, FORMAT))

    def _plain(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _FIELDS} | {"fact": str(self.fact)}


_FIELDS = tuple(field.name for field in fields(Attempt))


def game_attempt(
    first: Card,
    second: Card,
    target: int,
    *,
    id: str,
    at: float,
    seconds: float,
    helped: bool = False,
    tries: int = 0,
    source: str = "",
) -> Attempt:
    """A pair made or missed on the board, as the question "what goes with the first card?".

    A card that leaves alone has no fact, so the other card's stands in, or else `target−1 + 1`.
    """
    if first.value >= target:
        first, second = second, first
    known = min(first.value, target - 1)
    right = first.value + second.value == target
    return Attempt(
        id=id,
        at=at,
        fact=Fact.of(known, target - known),
        kind=GAME,
        question=f"{first.letter or first.value} + {BLANK} = {target}",
        answer=str(second.letter or second.value),
        right=right,
        seconds=min(max(seconds, 0), MOST_SECONDS),
        helped=helped,
        tries=min(tries, MOST_TRIES),
        slip="" if right else pair_slip(first, second, target),
        source=source,
    )
