"""A board's conversation with its page."""

from collections.abc import Mapping
from time import time
from typing import ClassVar

from ...game import Card, Game
from ...game.errors import yes_or_no
from ...game.score import removal_points, row_points
from ...teaching.attempts import game_attempt
from ...teaching.mastery import QUICK
from ...teaching.validation import Json, Shape
from ..link import Link, read_link
from ..session import Session
from . import saves, setup
from .best import best_scores, record_win
from .scene import pairs, scene
from .setup import Help
from .table import Table
from .taps import OnPair, TapInterpreter


class BoardSession(Session):
    """`arguments` are the `Game` arguments that the author gave; `help` likewise for `Help`."""

    KIND = "board"
    MESSAGES: ClassVar[Mapping[str, Shape]] = {
        "tap": {"card": str},
        **{name: {} for name in ("stock", "release", "undo", "hint", "think", "peek", "replay")},
        "offer": {"name": str},
        "help": {"hints": bool, "explain": bool, "warn": bool},
        "deal": {"link": str},
        "late": {
            **dict.fromkeys(("id", "table", "first", "second"), str),
            "seconds": int | float,
            "peeked": bool,
        },
    }

    def __init__(
        self,
        arguments: Link,
        help: Mapping[str, bool] | None = None,
        *,
        resume: bool | None = None,
        language: str | None = None,
    ) -> None:
        super().__init__(language, resume=resume)
        self._arguments = arguments
        self._fixed_help = {name: yes_or_no(name, on) for name, on in (help or {}).items()}
        self._place: saves.Place | None = None
        """Where games are saved; None if they are not."""
        self._solo = self._linked = False
        self._driven = False
        """Python has changed the game, so neither a link nor a save may replace it."""
        self._receiving = False
        self._looking_since = 0.0
        self._was_won = False
        table = Table(setup.deal(arguments, self.logbook))
        self._seat(table, Help(**self._fixed_help))
        self.set_language(self.language)

    @property
    def table(self) -> Table:
        return self._taps.table

    @property
    def help(self) -> Help:
        return self._taps.help

    def set_help(self, help: Help) -> None:
        self._taps.help = help
        self._taps.start_afresh()

    def set_game(self, game: Game) -> None:
        """Put a game on the table, from Python."""
        self._replace_table(Table(game, helped=bool(game.history)))
        self._on_game_change()

    def close(self) -> None:
        watchers = self.table.game._watchers
        if self._on_game_change in watchers:
            watchers.remove(self._on_game_change)

    def receive(self, message: object) -> None:
        self._receiving = True
        super().receive(message)
        self._receiving = False
        self._settle()

    def open(self, hello: Json, link: Link) -> None:
        settings = setup.combine(self._arguments, link)
        from_link = settings.keys() - self._arguments.keys()
        table = None
        if not self._driven:
            # A child's first game can be won.
            easy = hello["app"] and not settings.keys() & {"rules", "mode", "deal", "deck"}
            wanted = {"mode": "easy", **settings} if easy else settings
            as_built = wanted == self._arguments and wanted.get("facts") != setup.WEAK
            quick = link.get("quick", QUICK)
            table = self.table if as_built else Table(setup.deal(wanted, self.logbook, quick))
        if self.resumes(hello):
            self._place = saves.Place(hello["place"], hello.get("tab") or "")
        self._solo = hello["solo"]
        self._linked = self._solo and bool(from_link or link.get("help"))
        # A link that names no deal means a new one. The address bar then gains its number.
        wants_new = self._solo and from_link and not settings.keys() & {"deal", "deck"}
        if table and self._place is not None and not wants_new:
            game = table.game
            fitting = saves.resume(self.shelf, self._place, lambda s: setup.fits(s, settings, game))
            table = fitting or table
        if table and table is not self.table:
            self._replace_table(table)
        if "help" in link:
            # What a teacher's link has changed, a pupil cannot change back from the menu.
            self._fixed_help = {**Help.from_link(link).changes(), **self._fixed_help}
            self.set_help(Help(**self._fixed_help))

    def reword(self) -> None:
        self._taps.start_afresh()

    def on_tap(self, message: Json) -> None:
        # The page can work this id out too, so a pair that it sends again late counts once.
        attempt_id = f"{message['view']}-{message['seq']}"
        seconds = self.page_clock - self._looking_since
        self._taps.tap(message["card"], self._recorder(attempt_id, seconds))

    def on_late(self, message: Json) -> None:
        """A pair that was tapped before a reload. Its game need not be the one on show."""
        if any(attempt.id == message["id"] for attempt in self.logbook.attempts()):
            return
        if message["table"] in (self.table.id, self.table.resumed_from):
            self._play_late(self._taps, message)
        elif found := saves.find(self.shelf, message["table"]):
            table, place = found
            self._play_late(TapInterpreter(table, Help()), message)
            saves.save(self.shelf, table, place)

    def on_stock(self, message: Json) -> None:
        self._taps.tap_stock()
        self._looking_since = self.page_clock

    def on_release(self, message: Json) -> None:
        self._taps.release()

    def on_undo(self, message: Json) -> None:
        self._taps.undo()
        # The pair just taken back is no longer a question.
        self.table.prompted = True

    def on_hint(self, message: Json) -> None:
        self._taps.ask_for_hint()

    def on_think(self, message: Json) -> None:
        self._taps.think()

    def on_peek(self, message: Json) -> None:
        self.table.prompted = True

    def on_offer(self, message: Json) -> None:
        self._taps.take_offer(message["name"])

    def on_help(self, message: Json) -> None:
        chosen = Help(*(message[name] for name in Help._fields))
        self.set_help(chosen._replace(**self._fixed_help))
        self._linked = self._solo

    def on_replay(self, message: Json) -> None:
        old = self.table
        game = old.game.copy()
        game.restart()
        self._replace_table(Table(game, helped=old.helped or old.saw_a_win))

    def on_deal(self, message: Json) -> None:
        settings = setup.combine({}, read_link(message["link"]))
        self._replace_table(Table(setup.deal(settings, self.logbook)))

    def view(self) -> Json:
        taps, table = self._taps, self.table
        game, walkthrough, talk = table.game, taps.walkthrough, taps.talk
        return {
            **scene(walkthrough.position if walkthrough else game.position, talk),
            "table": table.id,
            "state": table.state,
            "selected": table.selected.id if table.selected else None,
            "lookingSince": self._looking_since,
            "moves": len(game.history),
            "score": game.score,
            "clock": {"seconds": round(table.clock.seconds, 2), "running": table.clock.running},
            "talk": talk.to_json(),
            "thinking": taps.thought is not None,
            "help": {**self.help._asdict(), "fixed": list(self._fixed_help)},
            "win": self._win() if game.won and not walkthrough else None,
            "review": walkthrough.to_json() if walkthrough else None,
            "best": best_scores(self.shelf, table),
            "pairs": pairs(game.rules),
            "setup": setup.describe_setup(game, self.help),
            "linked": self._linked,
        }

    def _win(self) -> Json:
        table = self.table
        return {
            "cards": removal_points(table.game.history),
            "rows": row_points(table.game.position),
            "time": table.time_bonus,
            "total": table.game.score + table.time_bonus,
            "helped": table.helped,
        }

    def _seat(self, table: Table, help: Help) -> None:
        self._taps = TapInterpreter(table, help)
        self._was_won = table.game.won
        self._looking_since = self.page_clock
        table.game._watchers.append(self._on_game_change)

    def _replace_table(self, table: Table) -> None:
        self.close()
        self._seat(table, self.help)

    def _on_game_change(self) -> None:
        if not self._receiving:
            self._driven = True
            # Python may be replaying the solver's line, and that is no pupil's own score.
            self.table.helped |= bool(self.table.game.history)
            self.set_language(self.language)
            self._settle()
            self.on_change()

    def _settle(self) -> None:
        """Bring the clock, the best scores and the save up to date with the game."""
        table = self.table
        table.keep_time()
        if table.game.won and not self._was_won:
            record_win(self.shelf, table)
        self._was_won = table.game.won
        if self._place is not None:
            saves.save(self.shelf, table, self._place)

    def _play_late(self, taps: TapInterpreter, pair: Json) -> None:
        taps.table.prompted |= pair["peeked"]
        taps.tap_both(pair["first"], pair["second"], self._recorder(pair["id"], pair["seconds"]))

    def _recorder(self, attempt_id: str, seconds: float) -> OnPair:
        def record(table: Table, first: Card, second: Card) -> None:
            self.logbook.record(
                game_attempt(
                    first,
                    second,
                    table.game.rules.target,
                    id=attempt_id,
                    at=round(time(), 3),
                    seconds=round(seconds, 2),
                    helped=table.prompted,
                    tries=table.misses,
                    source=self.source,
                )
            )
            self._looking_since = self.page_clock

        return record
