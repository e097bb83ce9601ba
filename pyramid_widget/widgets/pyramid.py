"""The board."""

from collections.abc import Iterable
from typing import Any

import traitlets

from ..game import PRESETS, Card, Game, Rules
from ..game.deals import HIGHEST_DEAL, MODES
from ..game.errors import one_of, whole_number
from ..game.rules import find_rules
from ..play.board import BoardSession
from ..play.board.setup import Help
from .base import SessionWidget, given
from .profiles import profile_for_widget


class Pyramid(SessionWidget):
    """A board to tap. It takes what `Game` takes, and also:

    facts: as for `Rules`, or "weak" for the ones that this pupil finds hardest.
    hints: False turns the Hint button off.
    explain: True explains each move as it is made.
    warn: True warns before a move that would lose the game.
    resume: True picks up the game saved in the browser. The app does so unless told not to.
    language: a code, such as "es".

    Moves played on `board.game` appear on the board. Setting `game`, `rules`, `mode` or `deal`
    deals again; `state`, `score` and `move_count` are there to observe.
    """

    game = traitlets.Instance(Game)
    rules = traitlets.Any(help="A preset's name, or a Rules.")
    mode = traitlets.Unicode()
    deal = traitlets.Any(help="The deal's number; None for a typed deck.")
    hints = traitlets.Bool(True)
    explain = traitlets.Bool(False)
    warn = traitlets.Bool(False)
    state = traitlets.Unicode(read_only=True, help="playing, stuck or won.")
    score = traitlets.Int(read_only=True)
    move_count = traitlets.Int(read_only=True)

    _session: BoardSession

    def __init__(
        self,
        rules: str | Rules | None = None,
        *,
        deal: int | None = None,
        deck: str | Iterable[Card | str] | None = None,
        mode: str | None = None,
        hints: bool | None = None,
        explain: bool | None = None,
        warn: bool | None = None,
        resume: bool | None = None,
        language: str | None = None,
        layout: Any = None,
        **changes: Any,
    ) -> None:
        arguments = {**given(rules=rules, deal=deal, deck=deck, mode=mode), **changes}
        help = given(hints=hints, explain=explain, warn=warn)
        session = BoardSession(
            arguments, help, resume=resume, language=language, profile=profile_for_widget()
        )
        super().__init__(session, layout)

    def close(self) -> None:
        if hasattr(self, "_session"):
            self._session.close()
        super().close()

    def __repr__(self) -> str:
        return str(self._session.table.game)

    def _traits_now(self) -> dict[str, Any]:
        traits = super()._traits_now()
        game = self._session.table.game
        return {
            **traits,
            **self._session.help._asdict(),
            "game": game,
            "rules": _by_name(game.rules),
            "mode": game.mode,
            "deal": game.deal,
            "state": traits["snapshot"]["state"],
            "score": game.score,
            "move_count": len(game.history),
        }

    @traitlets.validate("rules", "mode", "deal")
    def _check_setting(self, proposal: Any) -> Any:
        name, value = proposal.trait.name, proposal.value
        if name == "rules":
            value = _by_name(find_rules(value))
        elif name == "mode":
            value = one_of("mode", value, MODES)
        elif value is not None:
            value = whole_number("deal", value, 0, HIGHEST_DEAL)
        self._game_with(name, value)  # Refuses what cannot be dealt, before anything changes.
        return value

    @traitlets.observe("game", "rules", "mode", "deal")
    def _follow_setting(self, change: Any) -> None:
        value = getattr(self, change.name)
        game = value if change.name == "game" else self._game_with(change.name, value)
        if game is not self._session.table.game:
            self._session.set_game(game)

    @traitlets.observe(*Help._fields)
    def _follow_help(self, _change: Any) -> None:
        help = Help(self.hints, self.explain, self.warn)
        if help != self._session.help:
            self._session.set_help(help)
            self._publish()

    def _game_with(self, name: str, value: Any) -> Game:
        """The game on the table if it has this setting already, or else a new one that does."""
        game = self._session.table.game
        settings: dict[str, Any] = {
            "rules": _by_name(game.rules),
            "mode": game.mode,
            "deal": game.deal,
        }
        return game if settings[name] == value else Game(**{**settings, name: value})


def _by_name(rules: Rules) -> str | Rules:
    return next((name for name, preset in PRESETS.items() if preset == rules), rules)
