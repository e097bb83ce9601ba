"""The teacher's own connection to the records, which keeps slow work out of the pupils' way."""

import threading
from pathlib import Path

from ...classroom.records.classes import ClassRecords
from ...classroom.records.errors import moved
from ...classroom.records.files import FILE_NAME
from ...classroom.reports import LiveReport, Report, class_quick

_PATIENCE = 5  # Seconds before a teacher is told that the records are locked.


class TeacherConnection:
    """It lasts between requests, as does each class's report."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._opening = threading.Lock()
        self._records: ClassRecords | None = None
        self._reports: dict[int, LiveReport] = {}

    @property
    def records(self) -> ClassRecords:
        """Opened on first use, which is not on the event loop."""
        with self._opening:
            if self._records is None:
                if not (self.folder / FILE_NAME).exists():
                    raise moved(self.folder / FILE_NAME)
                self._records = ClassRecords(self.folder)
                self._records.database.wait_at_most(_PATIENCE)
            return self._records

    def report(self, class_id: int) -> Report:
        quick = class_quick(self.records, class_id)
        return self._reports.setdefault(class_id, LiveReport(self.records, class_id)).current(quick)

    def forget(self, class_id: int) -> None:
        self._reports.pop(class_id, None)
