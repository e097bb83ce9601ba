"""A drill's conversation with its page."""

from collections.abc import Mapping
from time import time
from typing import ClassVar

from ...game.errors import yes_or_no
from ...teaching.drills import Round, Settings
from ...teaching.mastery import Progress, progress
from ...teaching.validation import Json, Shape
from ..board.setup import WEAK, Help
from ..link import Link
from ..session import Session
from . import saves
from .saves import SavedRound
from .scene import scene
from .stopwatch import Stopwatch


class DrillSession(Session):
    """`arguments` are the `Settings` arguments that the author gave."""

    KIND = "drill"
    MESSAGES: ClassVar[Mapping[str, Shape]] = {
        "answer": {"turn": str, "value": str},
        "late": {"id": str, "value": str, "seconds": int | float},
        **{name: {"turn": str} for name in ("clue", "next", "again")},
    }

    def __init__(
        self,
        arguments: Link,
        *,
        hints: bool | None = None,
        resume: bool | None = None,
        language: str | None = None,
    ) -> None:
        super().__init__(language, resume=resume)
        settings = Settings(**arguments)
        # The lists are read again with the link, which a generator would not survive.
        read = {"target": settings.targets, "facts": settings.facts, "kinds": settings.kinds}
        self._arguments = {name: read.get(name, value) for name, value in arguments.items()}
        self._fixed_hints = None if hints is None else yes_or_no("hints", hints)
        self._linked_hints = True
        self._place = ""
        self._stopwatch = Stopwatch()
        self.round = Round(settings, now=time())

    @property
    def hints(self) -> bool:
        if self._fixed_hints is not None:
            return self._fixed_hints
        return self._linked_hints and not self.round.settings.exit_check

    def progress(self) -> Progress:
        return progress(self.logbook.attempts(), quick=self.round.settings.quick)

    def open(self, hello: Json, link: Link) -> None:
        settings = Settings(**{"source": self.source, **self._left_open(link), **self._arguments})
        self._linked_hints = Help.from_link(link).hints
        self._place = hello["place"]
        if self.resumes(hello) and (save := saves.resume(self.shelf, self._place, settings)):
            self._take_up(save)
        else:
            self._start(settings)

    def on_hello(self, hello: Json) -> None:
        self._stopwatch.hear(hello["view"], self.page_clock)
        super().on_hello(hello)

    def on_answer(self, message: Json) -> None:
        if self._is_current(message) and self.round.can_answer:
            self._mark(self.round, message["value"], self._stopwatch.seconds)
            self._stopwatch.running = False
            self._save()

    def on_late(self, message: Json) -> None:
        """An answer that was tapped before a reload. Its round need not be the one on show."""
        message = {**message, "turn": message["id"]}
        if self._is_current(message):
            self._stopwatch.reset(message["seconds"], running=False)
            self.on_answer(message)
            return
        save = saves.find(self.shelf, message["turn"].partition("-")[0])
        if save and save.round.turn == message["turn"] and save.round.can_answer:
            self._mark(save.round, message["value"], message["seconds"])
            saves.write(self.shelf, save)

    def on_clue(self, message: Json) -> None:
        if self._is_current(message) and self.hints and self.round.can_help:
            self.round.help()
            self._stopwatch.running = False
            self._save()

    def on_next(self, message: Json) -> None:
        if self._is_current(message) and self.round.can_go_on:
            self.round.next()
            self._stopwatch.reset()
            self._save()

    def on_again(self, message: Json) -> None:
        if self._is_current(message) and self.round.finished:
            self._start(self.round.settings)

    def view(self) -> Json:
        return {
            **scene(self.round, self.progress()),
            "hints": self.hints,
            "stopwatch": self._stopwatch.to_json(),
        }

    def _left_open(self, link: Link) -> Link:
        # The author's facts settle the target too, and a drill favours weak facts unasked.
        names = ("quick",) if "facts" in self._arguments else ("quick", "target", "facts")
        return {name: link[name] for name in names if name in link and link[name] != WEAK}

    def _is_current(self, message: Json) -> bool:
        """Catch up with the clock and with other tabs, and say if the message is still in time."""
        self._stopwatch.hear(message["view"], self.page_clock)
        if further := saves.find(self.shelf, self.round.id, self.round.step_count):
            self._take_up(further)
        return bool(message["turn"] == self.round.turn)

    def _start(self, settings: Settings) -> None:
        attempts = self.logbook.attempts()
        prompted = saves.prompted_facts(self.shelf, attempts)
        self._take_up(
            SavedRound(Round(settings, attempts, now=time(), prompted=prompted), self._place)
        )
        self._save()

    def _take_up(self, save: SavedRound) -> None:
        self.round = save.round
        self._stopwatch.reset(save.seconds, running=save.round.feedback is None)

    def _mark(self, answered: Round, value: str, seconds: float) -> None:
        attempt, _feedback = answered.answer(value, round(seconds, 2), time())
        self.logbook.record(attempt)

    def _save(self) -> None:
        saves.write(self.shelf, SavedRound(self.round, self._place, self._stopwatch.seconds))
