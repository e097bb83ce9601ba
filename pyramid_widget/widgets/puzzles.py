"""Two small puzzles about choosing a move."""

from typing import Any, ClassVar

import traitlets

from ..game.game import any_deal
from ..play.puzzles import FindTheMoveSession, PuzzleSession, WhichMoveSession
from .base import SessionWidget


class _Puzzle(SessionWidget):
    seed = traitlets.Any(help="Picks the puzzle; by default, any.")
    target = traitlets.Any(13, help="What a pair must make.")
    facts = traitlets.Any(help='The pairs to deal, such as "8+5, 9+4"; by default, any.')
    finished = traitlets.Bool(read_only=True, help="The answer has been watched to its end.")
    right = traitlets.Bool(None, allow_none=True, read_only=True, help="Of the first answer.")

    _SESSION: ClassVar[type[PuzzleSession]]
    _session: PuzzleSession

    def _begin(self, settings: dict[str, Any], language: str | None, layout: Any) -> None:
        super().__init__(self._SESSION(_seeded(settings), language=language), layout)
        self.observe(self._follow_settings, list(settings))

    def __repr__(self) -> str:
        return f"<{type(self).__name__}, seed {self.seed}>"

    def _traits_now(self) -> dict[str, Any]:
        traits = super()._traits_now()
        state = {"finished": traits["snapshot"]["finished"], "right": self._session.right}
        return {**traits, **self._session.settings, **state}

    def _follow_settings(self, _change: Any) -> None:
        wanted = {name: getattr(self, name) for name in self._session.settings}
        if wanted != self._session.settings:
            try:
                self._session.configure(_seeded(wanted))
            finally:
                self._publish()  # After a refusal, this puts the traits back.


def _seeded(settings: dict[str, Any]) -> dict[str, Any]:
    return {**settings, "seed": any_deal()} if settings["seed"] is None else settings


class WhichMove(_Puzzle):
    """One card has two partners. The pupil picks one, and watches what comes of each.

    Every setting is a trait. `finished` and `right` are there to observe.
    """

    rows = traitlets.Any(4, help="The pyramid's height: 3 or 4.")

    _SESSION = WhichMoveSession

    def __init__(
        self,
        seed: int | None = None,
        *,
        target: int = 13,
        facts: object = None,
        rows: int = 4,
        language: str | None = None,
        layout: Any = None,
    ) -> None:
        self._begin(
            {"seed": seed, "target": target, "facts": facts, "rows": rows}, language, layout
        )


class FindTheMove(_Puzzle):
    """A short game that was lost. The pupil steps through it, and points at the move that lost.

    Every setting is a trait. `finished` and `right` are there to observe.
    """

    _SESSION = FindTheMoveSession

    def __init__(
        self,
        seed: int | None = None,
        *,
        target: int = 13,
        facts: object = None,
        language: str | None = None,
        layout: Any = None,
    ) -> None:
        self._begin({"seed": seed, "target": target, "facts": facts}, language, layout)
