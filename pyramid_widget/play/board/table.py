"""A game with what the rules do not know about: the selection, the clock and any help taken."""

from ...game import Card, Game
from ...game.score import time_bonus
from ...profile.documents import new_id
from .clock import Clock


class Table:
    def __init__(self, game: Game, *, helped: bool = False) -> None:
        self.id = new_id()
        self.played_since: float | None = None
        """When this tab first tapped it, which tells carrying on from playing side by side."""
        self.handled: dict[str, int] = {}
        """The last message of each recent view that it has taken in."""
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
        self.looking_since = 0.0
        """The page's clock when the search for the next pair began."""
        self.missed_at: dict[tuple[frozenset[Card], str], int] = {}
        """The message that last completed each wrong pair, by its cards and its view."""

    def keep_time(self) -> None:
        """The clock starts at the first move, and then only a win stops it."""
        if self.game.won:
            self.clock.stop()
        elif self.game.history or self.clock.started:
            self.clock.run()

    @property
    def timed(self) -> bool:
        """A lesson's game is no race: it shows no clock, and has no bonus for speed."""
        return self.game.rules.level is None and self.game.rules.rows >= 5

    @property
    def time_bonus(self) -> int:
        return time_bonus(self.clock.seconds) if self.game.won and self.timed else 0

    @property
    def state(self) -> str:
        return "won" if self.game.won else "stuck" if self.game.stuck else "playing"
