"""A teacher's own questions. Each names its sum, which marks it, helps with it and files it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from ...game.errors import SetupError, quoted
from ...game.facts import HIGHEST_TARGET, Fact
from ..attempts import BLANK, LONGEST_TEXT, STORY, Attempt
from ..validation import fields_of, line_of_text
from .questions import Question
from .round import Round
from .settings import LONGEST_ROUND, Settings

LONGEST_STORY = 300
_TERM = r"([0-9]{1,3}|[?_□])"
_SUM = re.compile(rf"{_TERM}([-+−–]){_TERM}(?:={_TERM}?)?")


class Story(NamedTuple):
    text: str
    sum: str
    question: Question


def read_story(text: object, sum: object) -> Story:
    words = " ".join(text.split()) if isinstance(text, str) else text
    question = _read_sum(sum)
    return Story(line_of_text("A question", words, 1, LONGEST_STORY), question.text, question)


def _read_sum(text: object) -> Question:
    match = isinstance(text, str) and len(text) <= 40 and _SUM.fullmatch("".join(text.split()))
    if not match:
        raise SetupError(
            'Write the sum in quotes, like "8+5", "13-8" or "8+?=13", not {text}.',
            text=quoted(text),
        )
    first, sign, second, last = match.groups("?")
    terms = [int(term) if term.isdigit() else None for term in (first, second, last)]
    adds = sign == "+"
    one, other, whole = terms if adds else (terms[1], terms[2], terms[0])
    if terms.count(None) != 1:
        raise SetupError("Put ? for one number of {text}, the answer.", text=quoted(text))
    known = other or 0 if one is None else one
    part = (other or 0) if whole is None else whole - known
    if min(known, part) < 1 or known + part > HIGHEST_TARGET:
        raise SetupError(
            "Every number in {text}, and its answer, must be from 1 to {highest}.",
            text=quoted(text),
            highest=HIGHEST_TARGET,
        )
    a, b, c = (BLANK if term is None else term for term in terms)
    written = f"{a} {'+' if adds else '−'} {b} = {c}"
    if whole is None:
        return Question("sum", known, part, written, str(known + part), asks_whole=True)
    return Question("missing" if adds else "subtract", known, part, written, str(part))


@dataclass(frozen=True, init=False)
class StorySettings(Settings):
    stories: tuple[Story, ...]

    def __init__(self, stories: Iterable[tuple[object, object]], **others: Any) -> None:
        read = tuple(read_story(text, sum) for text, sum in stories)
        if not 1 <= len(read) <= LONGEST_ROUND:
            raise SetupError("Give from 1 to {limit} questions.", limit=LONGEST_ROUND)
        super().__init__(length=len(read), **others)
        facts = tuple(dict.fromkeys(story.question.fact for story in read))
        targets = tuple(sorted({fact.whole for fact in facts}))
        vars(self).update(stories=read, facts=facts, targets=targets)

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {"stories": [[each.text, each.sum] for each in self.stories]}

    @classmethod
    def from_json(cls, data: object) -> "StorySettings":
        saved = fields_of(data, ("stories", "quick", "exit_check", "source"))
        try:
            return cls(**saved)
        except TypeError:
            raise SetupError("{field} is out of range", field="stories") from None


class StoryRound(Round):
    """Asks each of them once, in the teacher's order."""

    SETTINGS = StorySettings
    settings: StorySettings

    @property
    def _story(self) -> Story:
        return self.settings.stories[self._number - 1]

    @property
    def question_text(self) -> str:
        return self._story.text

    def _plan(self, needs: list[str]) -> None:
        self._schedule = _InOrder(len(self.settings.stories))

    def _next_question(self) -> Question:
        return self.settings.stories[self._number].question

    def _as_recorded(self, attempt: Attempt) -> Attempt:
        text = self._story.text
        short = text if len(text) <= LONGEST_TEXT else text[: LONGEST_TEXT - 1] + "…"
        return replace(attempt, kind=STORY, question=short)

    def view(self) -> dict[str, Any]:
        """The sum is left for the pupil to find, until Help gives it."""
        view, text = super().view(), self._story.text
        if view["question"]:
            blank = {"type": "blank", "text": BLANK}
            view["question"] |= {"kind": STORY, "prompt": text, "spoken": text, "tokens": [blank]}
        return view


@dataclass
class _InOrder:
    length: int
    _asked: int = 0

    @property
    def finished(self) -> bool:
        return self._asked == self.length

    def record(self, fact: Fact, *, right: bool, quick: bool) -> None:
        self._asked += 1
