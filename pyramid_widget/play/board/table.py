"""A game with what the rules do not know about: the selection, the clock and any help taken."""

from ...game import Card, Game
from ...game.score import time_bonus
from ..shelf import new_id
from .clock import Clock


class Table:
    def __init__(self, game: Game, *, helped: bool = False) -> None:
        self.id = new_id()
        self.resumed_from: str | None = None
        """The id of its save, which is not its own if it is a copy of another tab's game."""
        self.game = game
        self.helped = helped
        self.saw_a_win = False
        """The coach has played this deal out, so a replay of it is helped too."""
        self.clock = Clock()
        self.selected: Card | None = None
        self.prompted = False
        """The next pair has been hinted at or looked up, so it shows nothing about recall."""
        self.misses = 0
        """Wrong pairs since the last right one."""

    def keep_time(self) -> None:
        """The clock starts at the first move, and then only a win stops it."""
        if self.game.won:
            self.clock.stop()
        elif self.game.history or self.clock.started:
            self.clock.run()

    @property
    def time_bonus(self) -> int:
        return time_bonus(self.clock.seconds) if self.game.won else 0

    @property
    def state(self) -> str:
        return "won" if self.game.won else "stuck" if self.game.stuck else "playing"
