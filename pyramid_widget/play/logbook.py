"""A pupil's attempts, kept on the shelf in small batches so that each write stays short."""

from collections.abc import Callable, Sequence

from ..teaching.attempts import Attempt
from ..teaching.validation import Json, check_shape
from .shelf import Shelf, new_id

FORMAT = 1
_BATCH = 20

PUPIL_VARIABLE = "PYRAMID_WIDGET_PUPIL"
"""Set by the server in a pupil's kernel: their id, a space, and the folder of class records."""


class Logbook:
    def __init__(self, shelf: Shelf) -> None:
        self.made_here: list[Attempt] = []
        """The attempts of this session alone."""
        self.forward: Callable[[Sequence[Attempt]], None] | None = None
        """Where attempts also go, before the page is told that they count."""
        self._shelf = shelf
        self._key = ""

    def record(self, attempt: Attempt) -> None:
        place = len(self.made_here) % _BATCH
        if place == 0:
            self._key = f"attempts/{new_id()}"
        self.made_here.append(attempt)
        batch = [each.to_json() for each in self.made_here[-place - 1 :]]
        self._shelf.write(self._key, {"format": FORMAT, "attempts": batch})
        if self.forward:
            self.forward([attempt])

    def catch_up(self) -> None:
        """Forward all that the browser holds, in case some of it never arrived."""
        if self.forward:
            self.forward(self.attempts())

    def attempts(self) -> list[Attempt]:
        """Everything that this browser holds, oldest first."""
        batches = self._shelf.read("attempts", FORMAT, _read_batch).values()
        unique = {attempt.id: attempt for batch in batches for attempt in batch}
        return sorted(unique.values(), key=lambda attempt: attempt.at)


def _read_batch(record: Json) -> list[Attempt]:
    return [Attempt.from_json(each) for each in check_shape(record, {"attempts": list})["attempts"]]
