"""Copies a pupil's answers from their kernel into the class records."""

import logging
import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from ..game import PyramidError
from ..teaching.attempts import Attempt

if TYPE_CHECKING:
    from .store import Store

_FOLDER, _PUPIL = "PYRAMID_WIDGET_RECORDS", "PYRAMID_WIDGET_PUPIL"


def pupil_environment(folder: Path, pupil_id: str) -> dict[str, str]:
    """The server says whose kernel it is. Nothing that the page sends can change that."""
    return {_FOLDER: str(folder), _PUPIL: pupil_id}


def recorder_of_this_kernel() -> "Recorder | None":
    return Recorder(os.environ[_FOLDER], os.environ[_PUPIL]) if _PUPIL in os.environ else None


class Recorder:
    def __init__(self, folder: str, pupil_id: str) -> None:
        self._folder = folder
        self._pupil_id = pupil_id
        self._store: Store | None = None
        self._waiting: list[Attempt] = []

    def __call__(self, attempts: Sequence[Attempt]) -> None:
        """A failure never stops play: the device keeps every answer, and offers it again."""
        from .store import Store  # A kernel with no pupil never loads SQLite.

        self._waiting += attempts
        try:
            self._store = self._store or Store(self._folder, create=False)
            self._store.add_attempts(self._pupil_id, self._waiting)
        except (PyramidError, OSError) as error:
            logging.getLogger(__name__).warning("Answers are waiting to be recorded: %s", error)
        else:
            self._waiting = []
