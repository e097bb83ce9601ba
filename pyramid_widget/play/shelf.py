"""A session's copy of the records that the browser keeps.

Each record has a key of its own, such as `game/3f9a`, so two tabs never overwrite each other.
"""

import json
import os
from collections.abc import Callable
from typing import Any, TypeVar

from ..teaching.validation import Json, ShapeError, check_shape

T = TypeVar("T")

MOST_CHARACTERS = 6_000_000  # A little more than any browser's localStorage holds.
UNREADABLE = "unreadable/"


def new_id() -> str:
    return os.urandom(6).hex()


class Shelf:
    def __init__(self) -> None:
        self._texts: dict[str, str] = {}
        self._parsed: dict[str, Any] = {}
        self._written: dict[str, str | None] = {}
        self._unsent: set[str] = set()
        self.troubles: set[str] = set()
        """"corrupt" and "newer", for records that could not be read."""

    def receive(self, records: Json) -> None:
        """Take in the records that the browser has added, changed or (None) removed."""
        if not all(isinstance(text, str | None) for text in records.values()):
            raise ShapeError("{field} is missing or of the wrong type", field="records")
        if sum(len(key) + len(text or "") for key, text in records.items()) > MOST_CHARACTERS:
            raise ShapeError(
                "{field} is over {limit} characters", field="records", limit=MOST_CHARACTERS
            )
        for key, text in records.items():
            self._keep(key, text)

    def read(self, kind: str, newest_format: int, parse: Callable[[Json], T]) -> dict[str, T]:
        """The readable records of one kind, by key. `parse` raises ValueError for a bad one."""
        found = {}
        for key in [key for key in self._texts if key.startswith(f"{kind}/")]:
            if key not in self._parsed:
                self._parsed[key] = self._parse(key, newest_format, parse)
            if self._parsed.get(key) is not None:
                found[key] = self._parsed[key]
        return found

    def write(self, key: str, record: Json | None) -> None:
        text = None if record is None else json.dumps(record, separators=(",", ":"))
        self._write_text(key, text)

    def set_aside(self, key: str) -> None:
        """Keep a corrupt record under another name: it is reported once, and never destroyed."""
        self._write_text(UNREADABLE + key, self._texts[key])
        self._write_text(key, None)
        self.troubles.add("corrupt")

    def take_writes(self) -> dict[str, str | None]:
        """What the browser has yet to be told to store."""
        writes = {key: text for key, text in self._written.items() if key in self._unsent}
        self._unsent.clear()
        return writes

    def write_all_again(self) -> None:
        self._unsent.update(self._written)

    def _parse(self, key: str, newest_format: int, parse: Callable[[Json], T]) -> T | None:
        try:
            record = check_shape(json.loads(self._texts[key]), {"format": int})
            if record["format"] <= newest_format:
                return parse(record)
            self.troubles.add("newer")
        except (ValueError, RecursionError):
            self.set_aside(key)
        return None

    def _write_text(self, key: str, text: str | None) -> None:
        if self._texts.get(key) != text:
            self._keep(key, text)
            self._written[key] = text
            self._unsent.add(key)

    def _keep(self, key: str, text: str | None) -> None:
        self._parsed.pop(key, None)
        self._written.pop(key, None)
        if text is None:
            self._texts.pop(key, None)
        else:
            self._texts[key] = text
