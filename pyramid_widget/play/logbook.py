"""A pupil's attempts, kept on the shelf in small batches so that each write stays short."""

from collections.abc import Callable, Sequence

from ..teaching.attempts import Attempt
from .shapes import Json, check_shape
from .shelf import Shelf, new_id

FORMAT = 1
_BATCH = 20


class Logbook:
    def __init__(self, shelf: Shelf) -> None:
        self.made_here: list[Attempt] = []
        """The attempts of this session alone."""
        self.on_record: Callable[[Sequence[Attempt]], None] = lambda attempts: None
        self._shelf = shelf
        self._key = ""

    def record(self, attempt: Attempt) -> None:
        place = len(self.made_here) % _BATCH
        if place == 0:
            self._key = f"attempts/{new_id()}"
        self.made_here.append(attempt)
        batch = [each.to_json() for each in self.made_here[-place - 1 :]]
        self._shelf.write(self._key, {"format": FORMAT, "attempts": batch})
        self.on_record([attempt])

    def attempts(self) -> list[Attempt]:
        """Everything that this browser holds, oldest first."""
        batches = self._shelf.read("attempts", FORMAT, _read_batch).values()
        unique = {attempt.id: attempt for batch in batches for attempt in batch}
        return sorted(unique.values(), key=lambda attempt: attempt.at)


def _read_batch(record: Json) -> list[Attempt]:
    return [Attempt.from_json(each) for each in check_shape(record, {"attempts": list})["attempts"]]
