"""What a drill asks about, checked."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice
from typing import Any

from ...game.errors import SetupError, one_of, whole_number, yes_or_no
from ...game.facts import HIGHEST_TARGET, Fact, facts_of, read_fact, read_facts
from ...game.rules import LOWEST_TARGET
from ..attempts import LONGEST_TEXT, QUESTION_KINDS
from ..mastery import QUICK, check_quick
from ..validation import fields_of, line_of_text
from .questions import suits

DEFAULT_KINDS = ("missing", "subtract", "mixed", "partner", "true-false", "family")
EXIT_CHECK_KINDS = ("missing", "subtract")
LONGEST_ROUND = 40
MOST_LISTED = 100  # Every fact of every target fits.


@dataclass(frozen=True, init=False)
class Settings:
    """A drill's settings. Each list may also be text with commas, as a link carries it.

    target: one from 5 to 20, or several. By default the wholes of `facts`, or else 13.
    facts: such as ["8+5", "9+4"]. By default all those of the targets.
    kinds: from `attempts.QUESTION_KINDS`.
    length: the most questions in a round. An exit check sets its own.
    quick: the seconds within which an answer is fluent, or None for no limit.
    exit_check: cover the facts evenly, whatever the pupil knows.
    source: the lesson or activity, copied into each attempt.
    """

    targets: tuple[int, ...]
    facts: tuple[Fact, ...]
    kinds: tuple[str, ...]
    length: int
    quick: float | None
    exit_check: bool
    source: str

    def __init__(
        self,
        target: object = None,
        *,
        facts: object = None,
        kinds: object = None,
        length: int = 10,
        quick: float | None = QUICK,
        exit_check: bool = False,
        source: str = "",
    ) -> None:
        usual = EXIT_CHECK_KINDS if yes_or_no("exit_check", exit_check) else DEFAULT_KINDS
        named = {one_of("kind", kind, QUESTION_KINDS) for kind in _listed("kinds", kinds)}
        asked = tuple(kind for kind in QUESTION_KINDS if kind in (named or usual))
        targets = {_read_target(one) for one in _listed("target", target)}
        pool = _read_pool(facts, targets, asked)
        vars(self).update(
            targets=tuple(sorted({fact.whole for fact in pool})),
            facts=pool,
            kinds=asked,
            length=whole_number("length", length, 1, LONGEST_ROUND),
            quick=check_quick(quick),
            exit_check=exit_check,
            source=line_of_text("source", source, 0, LONGEST_TEXT),
        )

    def to_json(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in _STORED} | {
            "facts": [str(fact) for fact in self.facts],
            "kinds": list(self.kinds),
        }

    @classmethod
    def from_json(cls, data: object) -> "Settings":
        return cls(**fields_of(data, _STORED))


_STORED = ("facts", "kinds", "length", "quick", "exit_check", "source")


def _listed(name: str, value: object) -> list[object]:
    if isinstance(value, str):
        value = [text.strip() for text in value.split(",", MOST_LISTED) if text.strip()]
    if isinstance(value, Fact) or not isinstance(value, Iterable):
        return [] if value is None else [value]
    items = list(islice(value, MOST_LISTED + 1))
    if len(items) > MOST_LISTED:
        raise SetupError("{name} may list at most {limit} items.", name=name, limit=MOST_LISTED)
    return items


def _read_target(target: object) -> int:
    if isinstance(target, str) and len(target) <= 2 and target.isdecimal():
        target = int(target)
    return whole_number("target", target, LOWEST_TARGET, HIGHEST_TARGET)


def _read_pool(facts: object, targets: set[int], kinds: tuple[str, ...]) -> tuple[Fact, ...]:
    chosen = {read_fact(fact) for fact in _listed("facts", facts)}
    if len(targets) == 1:
        read_facts(chosen, *targets)  # Refuses another target's fact as the game does.
    any_target = f"{LOWEST_TARGET}–{HIGHEST_TARGET}"
    for fact in sorted(chosen):
        if fact.whole not in (targets or range(LOWEST_TARGET, HIGHEST_TARGET + 1)):
            raise SetupError(
                "The fact {fact} makes {total}, which is not among the targets: {targets}.",
                fact=str(fact),
                total=fact.whole,
                targets=", ".join(map(str, sorted(targets))) or any_target,
            )
    pool = chosen or {fact for target in targets or [13] for fact in facts_of(target)}
    usable = {fact for fact in pool if any(suits(kind, fact) for kind in kinds)}
    if not usable or chosen - usable:
        raise SetupError("Face card questions need facts with 11, 12 or 13, like 10+2 or 12+1.")
    return tuple(sorted(usable, key=lambda fact: (fact.whole, fact.smaller)))
