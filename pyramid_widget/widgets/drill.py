"""The drill."""

from collections.abc import Iterable
from types import EllipsisType
from typing import Any

import traitlets

from ..play.drill import DrillSession
from .base import SessionWidget, given
from .profiles import profile_for_widget


class Drill(SessionWidget):
    """A short round of questions that adapts to the pupil.

    target: one from 5 to 20, or several. By default the wholes of `facts`, or else 13.
    facts: such as "8+5, 9+4". By default all those of the targets.
    kinds: any of missing, subtract, mixed, sum, face, partner, true-false and family.
    length: the most questions in a round; 10 by default.
    quick: the seconds within which an answer is fluent (6 by default), or None for no limit.
    exit_check: True asks about each fact equally often, without adapting.
    source: a name to copy into each attempt. The app uses the lesson's.
    hints: whether there is a Help button. By default there is, except in an exit check.
    resume: True picks up the round saved in the browser. The app does so unless told not to.
    language: a code, such as "es".

    `finished`, `answered`, `right` and `progress` are there to observe, and
    `pandas.DataFrame(drill.attempts)` is a table of every answer.
    """

    finished = traitlets.Bool(read_only=True)
    answered = traitlets.Int(read_only=True, help="Questions answered in this round.")
    right = traitlets.Int(read_only=True, help="Of those, right first time and without help.")
    progress = traitlets.Dict(read_only=True, help="Each fact: new, growing or fluent.")

    _session: DrillSession

    def __init__(
        self,
        target: int | str | Iterable[int] | None = None,
        *,
        facts: str | Iterable[str | tuple[int, int]] | None = None,
        kinds: str | Iterable[str] | None = None,
        length: int | None = None,
        quick: float | EllipsisType | None = ...,
        exit_check: bool = False,
        source: str | None = None,
        hints: bool | None = None,
        resume: bool | None = None,
        language: str | None = None,
        layout: Any = None,
    ) -> None:
        arguments = given(
            target=target,
            facts=facts,
            kinds=kinds,
            length=length,
            exit_check=exit_check,
            source=source,
        )
        if quick is not ...:
            arguments["quick"] = quick
        session = DrillSession(
            arguments, hints=hints, resume=resume, language=language, profile=profile_for_widget()
        )
        super().__init__(session, layout)

    def __repr__(self) -> str:
        return f"<Drill on {', '.join(self.progress)}>"

    def _traits_now(self) -> dict[str, Any]:
        traits = super()._traits_now()
        snapshot, facts = traits["snapshot"], self._session.round.settings.facts
        return {
            **traits,
            "finished": snapshot["phase"] == "finished",
            "answered": len(snapshot["marks"]),
            "right": sum(snapshot["marks"]),
            "progress": {
                str(fact): shown["level"]
                for fact, shown in zip(facts, snapshot["facts"], strict=True)
            },
        }
