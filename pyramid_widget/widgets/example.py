"""The worked example."""

from typing import Any

import traitlets

from ..play.example import ExampleSession
from .base import SessionWidget


class Example(SessionWidget):
    """A fact such as "8+5", which the pupil works through by tapping.

    kind: "frames", "line", "hops" or "bond"; by default, the one that suits the fact.
        "face" puts the J, Q or K beside the frames of 10+1, 10+2 or 10+3.
    language: a code, such as "es".

    `finished` is there to observe.
    """

    finished = traitlets.Bool(read_only=True)

    _session: ExampleSession

    def __init__(
        self,
        fact: str | tuple[int, int],
        kind: str | None = None,
        *,
        language: str | None = None,
        layout: Any = None,
    ) -> None:
        session = ExampleSession(fact, kind, language=language)
        super().__init__(session, layout)

    def __repr__(self) -> str:
        return f"<Example of {self._session.fact}>"

    def _traits_now(self) -> dict[str, Any]:
        traits = super()._traits_now()
        return {**traits, "finished": traits["snapshot"]["finished"]}
