"""Saved games: a deal and its moves."""

from base64 import b64decode, b64encode
from collections.abc import Callable
from dataclasses import asdict
from time import time
from typing import NamedTuple

from ...game import Game, Rules
from ...teaching.validation import Json, Shape, ShapeError, check_shape
from ..link import RULE_FIELDS
from ..shelf import Shelf
from .clock import Clock
from .table import Table

FORMAT = 1
MOST_SAVES = 24
MOST_MOVES = 20_000
# A shorter absence is a reload, and the clock runs on through it. A longer one is a pause.
_RELOAD_SECONDS = 120

_SHAPE: Shape = {
    "place": str,
    "tab": str,
    "at": int | float,
    "rules": dict,
    "mode": str,
    "deal": int | None,
    "deck": str | None,
    "moves": list,
    "undone": list,
    "seconds": int | float | None,
    "helped": bool,
    "saw_a_win": bool,
    "prompted": bool,
    "misses": int,
}


class SavedGame(NamedTuple):
    rules: Rules
    record: Json

    def is_deal_of(self, game: Game) -> bool:
        dealt = (self.record.get("deal"), self.record.get("deck"))
        return dealt == (game.deal, _deck_code(game))


class Place(NamedTuple):
    """Which widget on which page, and in which of the browser's tabs."""

    widget: str
    tab: str


def save(shelf: Shelf, table: Table, place: Place) -> None:
    game = table.game
    record = {
        "format": FORMAT,
        "place": place.widget,
        "tab": place.tab,
        "at": round(time(), 3),
        "rules": asdict(game.rules),
        "mode": game.mode,
        "deal": game.deal,
        "deck": _deck_code(game),
        "moves": [str(move) for move in game.history],
        "undone": [str(move) for move in game.undone],
        "seconds": round(table.clock.seconds, 1) if table.clock.started else None,
        "helped": table.helped,
        "saw_a_win": table.saw_a_win,
        "prompted": table.prompted,
        "misses": table.misses,
    }
    shelf.write(f"game/{table.id}", record)
    for key, _save in _newest_first(shelf)[MOST_SAVES:]:
        shelf.write(key, None)


def resume(shelf: Shelf, place: Place, fits: Callable[[SavedGame], bool]) -> Table | None:
    """The newest game of this widget that fits: this tab's own, or else a copy of another's."""
    own_first = sorted(_newest_first(shelf), key=lambda item: item[1].record["tab"] != place.tab)
    for key, saved in own_first:
        wanted = saved.record["place"] == place.widget and fits(saved)
        if wanted and (table := _replay_or_set_aside(shelf, key, saved)):
            table.resumed_from = key.removeprefix("game/")
            if saved.record["tab"] == place.tab:
                table.id = table.resumed_from
            return table
    return None


def find(shelf: Shelf, table_id: str) -> tuple[Table, Place] | None:
    key = f"game/{table_id}"
    saved = shelf.read("game", FORMAT, _read).get(key)
    table = _replay_or_set_aside(shelf, key, saved) if saved else None
    if saved is None or table is None:
        return None
    table.id = table_id
    return table, Place(saved.record["place"], saved.record["tab"])


def read_rules(fields: Json) -> Rules:
    if set(fields) != set(RULE_FIELDS):
        raise ShapeError("{field} is missing or of the wrong type", field="rules")
    return Rules(**fields)


def _newest_first(shelf: Shelf) -> list[tuple[str, SavedGame]]:
    saves = shelf.read("game", FORMAT, _read)
    return sorted(saves.items(), key=lambda item: -item[1].record["at"])


def _read(record: Json) -> SavedGame:
    check_shape(record, _SHAPE)
    no_deal = record.get("deal") is None and not record.get("deck")
    if no_deal or len(record["moves"]) + len(record["undone"]) > MOST_MOVES:
        raise ShapeError("{field} is out of range", field="deal" if no_deal else "moves")
    return SavedGame(read_rules(record["rules"]), record)


def _replay_or_set_aside(shelf: Shelf, key: str, saved: SavedGame) -> Table | None:
    try:
        return _replay(saved)
    except ValueError:
        shelf.set_aside(key)
        return None


def _replay(saved: SavedGame) -> Table:
    record = saved.record
    deck = b64decode(record["deck"]).decode() if record.get("deck") else None
    game = Game(saved.rules, mode=record["mode"], deal=record.get("deal"), deck=deck)
    for move in record["moves"] + record["undone"]:
        game.play(move)
    if record["undone"]:
        game.undo(len(record["undone"]))
    table = Table(game, helped=record["helped"])
    table.saw_a_win = record["saw_a_win"]
    table.prompted, table.misses = record["prompted"], record["misses"]
    if record.get("seconds") is not None:
        away = time() - record["at"]
        reloaded = 0 < away < _RELOAD_SECONDS and not game.won
        table.clock = Clock(record["seconds"] + (away if reloaded else 0))
    table.keep_time()
    return table


def _deck_code(game: Game) -> str | None:
    """A typed deck's stand-in for a deal number: no face-down card can be read off it by eye."""
    return b64encode(" ".join(map(str, game.deck)).encode()).decode() if game.deal is None else None
