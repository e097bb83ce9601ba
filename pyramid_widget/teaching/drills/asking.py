"""Turns facts into questions, so that no one answer is right for long."""

from collections.abc import Iterator
from itertools import chain

from ...game.chance import Chance
from ...game.facts import Fact
from ..attempts import TYPED_KINDS
from .questions import Question, neighbours, variants
from .schedule import Turn
from .settings import DEFAULT_KINDS, Settings

_WEIGHTS = {"missing": 4, "subtract": 2, "sum": 2, "face": 2, "partner": 2}
_MOST_IN_TEN = 3


class Asker:
    def __init__(self, settings: Settings, length: int, chance: Chance) -> None:
        self._settings = settings
        self._length = length
        self._chance = chance
        self._answers: list[str] = []
        self._texts: set[str] = set()
        self._kinds_asked: set[str] = set()

    def ask(self, turn: Turn) -> Question:
        """A question on the turn's fact, or on a neighbour if its answers are used up."""
        candidates = self._candidates(turn)
        first = next(candidates)
        question = next(filter(self._fresh, chain([first], candidates)), first)
        self._answers.append(question.answer)
        self._texts.add(question.text)
        self._kinds_asked.add(question.kind)
        return question

    def _fresh(self, question: Question) -> bool:
        if question.kind == "true-false":
            return True  # Any rule about its two answers would be a pattern to play.
        used = self._answers.count(question.answer)
        if self._settings.exit_check:
            return 3 * used < self._length
        rare = 10 * used < _MOST_IN_TEN * (len(self._answers) + 1)
        return rare and question.answer not in self._answers[-1:]

    def _is_repeat(self, question: Question) -> bool:
        return question.text in self._texts

    def _candidates(self, turn: Turn) -> Iterator[Question]:
        kinds = self._kinds(turn)
        if kinds[0] == "mixed" and not turn.exact and len(self._settings.targets) == 1:
            yield from self._other_target(turn.fact)
        own = (question for kind in kinds for question in variants(kind, turn.fact, self._chance))
        # A check that meets a fact twice asks it another way, where there is one.
        yield from sorted(own, key=self._is_repeat) if self._settings.exit_check else own
        near = self._chance.shuffled(neighbours(turn.fact))
        for fact in chain(near, neighbours(turn.fact, reach=4)):
            for kind in kinds:
                yield from variants(kind, fact, self._chance)

    def _kinds(self, turn: Turn) -> list[str]:
        """The kinds in the order to try them."""
        tickets = [kind for kind in self._settings.kinds for _copy in range(_WEIGHTS.get(kind, 1))]
        kinds = list(dict.fromkeys(self._chance.shuffled(tickets)))
        if set(self._settings.kinds) != set(DEFAULT_KINDS):
            # Kinds that a teacher chose should all come up, but another total makes a poor start.
            seen = self._kinds_asked or {"mixed"}
            kinds.sort(key=lambda kind: kind in seen)
        if turn.typed:
            kinds.sort(key=lambda kind: kind not in TYPED_KINDS)
        if turn.exact and len(self._settings.targets) == 1:
            kinds.sort(key=lambda kind: kind == "mixed")
        return kinds

    def _other_target(self, fact: Fact) -> list[Question]:
        """8 + □ = 14 in a drill on 13, so that the whole has to be read."""
        others = [other for other in neighbours(fact) if other.whole != fact.whole]
        return variants("mixed", self._chance.pick(others), self._chance)
