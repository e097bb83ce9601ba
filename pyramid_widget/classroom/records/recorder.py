"""Copies a pupil's answers from their kernel into the class records."""

import logging
from collections.abc import Sequence

from ...game import PyramidError
from ...teaching.attempts import Attempt
from .classes import ClassRecords


class Recorder:
    def __init__(self, pupil_id: str, folder: str) -> None:
        self._folder = folder
        self._pupil_id = pupil_id
        self._store: ClassRecords | None = None
        self._waiting: list[Attempt] = []

    def __call__(self, attempts: Sequence[Attempt]) -> None:
        """A failure never stops play: the device keeps every answer, and offers it again."""
        self._waiting += attempts
        try:
            self._store = self._store or ClassRecords(self._folder, create=False)
            self._store.add_attempts(self._pupil_id, self._waiting)
        except (PyramidError, OSError) as error:
            logging.getLogger(__name__).warning("Answers are waiting to be recorded: %s", error)
        else:
            self._waiting = []
