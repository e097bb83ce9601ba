"""A board's conversation with its page."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from time import time
from typing import ClassVar

from ...game import Card, Game
from ...game.errors import yes_or_no
from ...game.score import removal_points, row_points
from ...profile.profile import Profile
from ...teaching.attempts import game_attempt
from ...teaching.mastery import QUICK, check_quick
from ...teaching.validation import Json, Shape, check_shape
from ..link import Link, read_link
from ..session import Session, source_of
from ..unsent import not_yet_handled, note_handled
from . import saves, setup
from .best import best_scores, record_win
from .scene import pairs, scene
from .setup import Help
from .table import Miss, Table
from .taps import OnPair, TapInterpreter

_FIRST_FORMAT_PAIR: Shape = {
    **dict.fromkeys(("id", "table", "first", "second"), str),
    "seconds": int | float,
    "peeked": bool,
}


class BoardSession(Session):
    """`arguments` are the `Game` arguments that the author gave; `help` likewise for `Help`."""

    KIND = "board"
    MESSAGES: ClassVar[Mapping[str, Shape]] = {
        "tap": {"card": str},
        **{name: {} for name in ("stock", "release", "undo", "hint", "think", "peek", "replay")},
        "offer": {"name": str},
        "help": {"hints": bool, "explain": bool, "warn": bool},
        "deal": {"link": str},
    }
    REPLAYED = frozenset({"tap", "stock", "release", "undo", "hint", "peek", "offer", "help"})

    def __init__(
        self,
        arguments: Link,
        help: Mapping[str, bool] | None = None,
        *,
        resume: bool | None = None,
        language: str | None = None,
        profile: Profile | None = None,
    ) -> None:
        super().__init__(language, resume=resume, profile=profile)
        self._arguments = arguments
        self._fixed_help = {name: yes_or_no(name, on) for name, on in (help or {}).items()}
        self._place: saves.Place | None = None
        """Where games are saved; None if they are not."""
        self._solo = self._linked = False
        self._driven = False
        """Python has changed the game, so neither a link nor a save may replace it."""
        self._quick: float | None = QUICK
        self._was_won = False
        table = Table(self._deal(arguments))
        self._seat(table, Help(**self._fixed_help))
        table.game.observe(self._on_game_change)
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

    @property
    def subject(self) -> str:
        return self.table.id

    def set_game(self, game: Game) -> None:
        """Put a game on the table, from Python."""
        with self._own_moves():
            self._seat(Table(game, helped=bool(game.history)), self.help)
        self._on_game_change()

    def close(self) -> None:
        self.table.game.unobserve(self._on_game_change)

    def receive(self, message: object) -> None:
        with self._own_moves():
            super().receive(message)

    def handle(self, message: Json) -> None:
        super().handle(message)
        if message["type"] in self.MESSAGES:
            note_handled(self.table.handled, message)
            self.table.played_since = self.table.played_since or round(time(), 3)
            self._settle()

    def prepare(self, link: Link) -> None:
        self._quick = check_quick(link.get("quick", QUICK))
        self.profile.standing(self._quick)

    def change_pupil(self) -> None:
        self._replace_table(Table(self._same_deal_again()))

    def replay(self, subject: str, taps: list[Json]) -> None:
        if unseen := self._out_of_sight(subject):
            session, view = unseen
            reviewing = view.reviewing
            for tap in not_yet_handled(session.table.handled, taps):
                if not reviewing:
                    session.handle(tap)
                reviewing &= tap.get("name") not in ("done", "retry")

    def replay_first_format(self, answer: Json) -> None:
        pair = check_shape(answer, _FIRST_FORMAT_PAIR)
        if unseen := self._out_of_sight(pair["table"]):
            session = unseen[0]
            session.table.prompted |= pair["peeked"]
            record = session._recorder(pair["id"], pair["seconds"], time())
            session._taps.tap_both(pair["first"], pair["second"], record)
            session._settle()

    def open(self, hello: Json, link: Link) -> None:
        settings = setup.combine(self._arguments, link)
        from_link = settings.keys() - self._arguments.keys()
        table = None
        if not self._driven:
            # A child's first game can be won.
            easy = hello["app"] and not settings.keys() & {"rules", "mode", "deal", "deck"}
            wanted = {"mode": "easy", **settings} if easy else settings
            as_built = wanted == self._arguments and wanted.get("facts") != setup.WEAK
            table = self.table if as_built else Table(self._deal(wanted))
        if self.resumes(hello):
            self._place = saves.Place(
                hello["place"], hello.get("tab") or "", hello.get("device") or ""
            )
        self._solo = hello["solo"]
        self._linked = self._solo and bool(from_link or link.get("help"))
        # A link that names no deal means a new one. The address bar then gains its number.
        wants_new = self._solo and from_link and not settings.keys() & {"deal", "deck"}
        if table and self._place is not None and not wants_new:
            game = table.game
            fitting = saves.resume(
                self.profile.documents, self._place, lambda s: setup.fits(s, settings, game)
            )
            table = fitting or table
        if table and table is not self.table:
            self._replace_table(table)
        if "help" in link:
            # What a teacher's link has changed, a pupil cannot change back from the menu.
            self._fixed_help = {**Help.from_link(link).changes(), **self._fixed_help}
            self.set_help(Help(**self._fixed_help))
        self._settle()

    def reword(self) -> None:
        self._taps.start_afresh()

    def on_tap(self, message: Json) -> None:
        table, view, seq = self.table, message["view"], message["seq"]
        seen = seq if message.get("seen") is None else message["seen"]
        # The id comes from the tap, so a pair that arrives again after a reload counts once.
        seconds = self.page_clock - table.looking_since
        record = self._recorder(f"{view}-{seq}", seconds, self.time_of(message))

        def on_pair(table: Table, first: Card, second: Card) -> None:
            last, cards = table.last_miss, frozenset((first, second))
            # A child who gets no answer taps again, and that is no second mistake.
            if last and last[:2] == (cards, view) and seen < last.seq:
                return
            right = first.value + second.value == table.game.rules.target
            table.last_miss = None if right else Miss(cards, view, seq)
            record(table, first, second)

        self._taps.tap(message["card"], on_pair)

    def on_stock(self, message: Json) -> None:
        self._taps.tap_stock()
        self.table.looking_since = self.page_clock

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
        self._replace_table(Table(self._same_deal_again(), helped=old.helped or old.saw_a_win))

    def on_deal(self, message: Json) -> None:
        settings = setup.combine({}, read_link(message["link"]))
        self._replace_table(Table(self._deal(settings)))

    def view(self) -> Json:
        taps, table = self._taps, self.table
        game, walkthrough, talk = table.game, taps.walkthrough, taps.talk
        return {
            **scene(walkthrough.position if walkthrough else game.position, talk),
            "table": table.id,
            "state": table.state,
            "selected": table.selected.id if table.selected else None,
            "moves": len(game.history),
            "canRedo": bool(game.undone) and not walkthrough,
            "score": game.score,
            "clock": {"seconds": round(table.clock.seconds, 2), "running": table.clock.running},
            "talk": talk.to_json(),
            "thinking": taps.thought is not None,
            "help": {**self.help._asdict(), "fixed": list(self._fixed_help)},
            "win": self._win() if game.won and not walkthrough else None,
            "review": walkthrough.to_json() if walkthrough else None,
            "best": best_scores(self.profile.documents, table),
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
        self.table.looking_since = self.page_clock

    def _replace_table(self, table: Table) -> None:
        self._seat(table, self.help)

    def _deal(self, settings: Link) -> Game:
        return setup.deal(settings, self.profile.standing(self._quick))

    def _same_deal_again(self) -> Game:
        game = self.table.game.copy()
        game.restart()
        return game

    @contextmanager
    def _own_moves(self) -> Iterator[None]:
        """The game is observed only for what Python does to it."""
        self.table.game.unobserve(self._on_game_change)
        try:
            yield
        finally:
            self.table.game.observe(self._on_game_change)

    def _on_game_change(self) -> None:
        self._driven = True
        # Python may be replaying the solver's line, and that is no pupil's own score.
        self.table.helped |= bool(self.table.game.history)
        self.set_language(self.language)
        self._settle()
        self.on_change()

    def _out_of_sight(self, table_id: str) -> "tuple[BoardSession, saves.OnShow] | None":
        """A session with no page, on a saved game just as its page last showed it."""
        found = saves.find(self.profile.documents, table_id)
        if found is None:
            return None
        table, place, view = found
        session = BoardSession({}, profile=self.profile)
        session._seat(table, Help(explain=view.explain, warn=view.warn))
        session._place, session.source = place, source_of(place.widget)
        table.looking_since = view.looking_since
        table.selected = next(
            (c for c in table.game.position.free_cards() if c.id == view.selected), None
        )
        return session, view

    def _settle(self) -> None:
        """Bring the clock, the best scores and the save up to date with the game."""
        table = self.table
        table.keep_time()
        if table.game.won and not self._was_won:
            record_win(self.profile.documents, table)
        self._was_won = table.game.won
        if self._place is not None:
            selected, reviewing = table.selected and table.selected.id, bool(self._taps.walkthrough)
            view = saves.OnShow(
                selected, table.looking_since, reviewing, self.help.warn, self.help.explain
            )
            saves.save(self.profile.documents, table, self._place, view)

    def _recorder(self, attempt_id: str, seconds: float, at: float) -> OnPair:
        def record(table: Table, first: Card, second: Card) -> None:
            self.profile.record(
                game_attempt(
                    first,
                    second,
                    table.game.rules.target,
                    id=attempt_id,
                    at=round(at, 3),
                    seconds=round(seconds, 2),
                    helped=table.prompted,
                    tries=table.misses,
                    source=self.source,
                )
            )
            table.looking_since = self.page_clock

        return record
