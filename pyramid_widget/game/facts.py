"""Addition facts, and how they are read from text."""

import re
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from .errors import SetupError, quoted, whole_number

HIGHEST_TARGET = 20
MOST_FACTS = 40

Facts = tuple[tuple[int, int], ...]

# A link turns + into a space.
_FACT_TEXT = re.compile(r"\s*([0-9]{1,2})\s*[+ ]\s*([0-9]{1,2})\s*")


class Fact(NamedTuple):
    """Two parts of a whole. 8+5, 5+8 and 13−8 are one fact."""

    larger: int
    smaller: int

    @classmethod
    def of(cls, a: int, b: int) -> "Fact":
        return cls(max(a, b), min(a, b))

    @property
    def whole(self) -> int:
        return self.larger + self.smaller

    def __str__(self) -> str:
        return f"{self.larger}+{self.smaller}"


def facts_of(target: int) -> tuple[Fact, ...]:
    """Every fact that makes `target`, from the largest part down: 12+1 … 7+6."""
    target = whole_number("target", target, 2, HIGHEST_TARGET)
    return tuple(Fact(target - smaller, smaller) for smaller in range(1, target // 2 + 1))


def read_parts(fact: object, target: int | None = None) -> tuple[int, int]:
    """The parts of "5+8" or (5, 8), in the order given. They must make `target`, if given."""
    parts = fact
    if isinstance(fact, str) and (match := len(fact) <= 40 and _FACT_TEXT.fullmatch(fact)):
        parts = [int(part) for part in match.groups()]
    if isinstance(fact, int):  # Python has added 8+5 up.
        raise SetupError(
            '{text} is not a fact. Put quotes round it, like "8+5".', text=quoted(fact)
        )
    if not isinstance(parts, tuple | list) or len(parts) != 2:
        raise SetupError("{text} is not a fact. Write one like 8+5.", text=quoted(fact))
    one, other = (whole_number("fact", part, 1, HIGHEST_TARGET - 1) for part in parts)
    if target is not None and one + other != target:
        raise SetupError(
            "The fact {one}+{other} makes {total}, but the target is {target}.",
            one=one,
            other=other,
            total=one + other,
            target=target,
        )
    if one + other > HIGHEST_TARGET:
        raise SetupError(
            "The fact {one}+{other} makes more than {highest}.",
            one=one,
            other=other,
            highest=HIGHEST_TARGET,
        )
    return one, other


def read_fact(fact: object, target: int | None = None) -> Fact:
    return Fact.of(*read_parts(fact, target))


def read_facts(facts: object, target: int | None) -> Facts:
    """Facts as sorted (larger, smaller) pairs, from "8+5,9+4", ["8+5"] or [(8, 5)]."""
    if isinstance(facts, str):
        facts = [text for text in facts.split(",", MOST_FACTS) if text.strip()]
    listed = list(islice(facts, MOST_FACTS + 1)) if isinstance(facts, Iterable) else [facts]
    if len(listed) > MOST_FACTS:
        raise SetupError("Choose at most {limit} facts.", limit=MOST_FACTS)
    chosen = sorted({read_fact(fact, target) for fact in listed}, reverse=True)
    return tuple((larger, smaller) for larger, smaller in chosen)


def write_facts(facts: Facts) -> str:
    return ",".join(f"{larger}+{smaller}" for larger, smaller in facts)
