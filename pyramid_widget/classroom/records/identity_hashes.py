"""Keyed hashes by which a pupil is known again, so that no email address or id is stored."""

import hmac
from collections.abc import Iterable

from ..names import loose_key
from .classes import ClassRecords, Pupil


class IdentityHashes:
    """One class's pupils and their marks, as they stood when this was made."""

    def __init__(self, store: ClassRecords, class_id: int) -> None:
        store.class_with_id(class_id)
        self._database = store.database
        ((self.salt,),) = self._database.rows("SELECT salt FROM classes WHERE id = ?", class_id)
        self.pupils = store.pupils(class_id)
        self._held: dict[str, set[str]] = {pupil.id: set() for pupil in self.pupils}
        for pupil_id, mark in self._database.rows(
            "SELECT id, mark FROM marks JOIN pupils ON id = pupil_id WHERE class_id = ?", class_id
        ):
            self._held[pupil_id].add(mark)
        self._loose = {pupil.id: loose_key(pupil.name) for pupil in self.pupils}

    def make(self, kind: str, value: str) -> str:
        digest = hmac.digest(self.salt.encode(), value.encode(errors="replace"), "sha256")
        return f"{kind}:{digest[:12].hex()}"

    def of(self, pupil: Pupil) -> set[str]:
        return self._held[pupil.id]

    def holders(self, mark: str) -> list[Pupil]:
        return [pupil for pupil in self.pupils if mark in self.of(pupil)]

    def called(self, name: str) -> list[Pupil]:
        """Those who have this name, or were imported under it, whatever its accents or spacing."""
        key = loose_key(name)
        mark = self.make("loose", key)
        return [
            each for each in self.pupils if self._loose[each.id] == key or mark in self.of(each)
        ]

    def add(self, pupil: Pupil, marks: Iterable[str]) -> None:
        self._database.change_many(
            "INSERT OR IGNORE INTO marks VALUES (?, ?)", [(pupil.id, mark) for mark in marks]
        )

    def forget(self, kind: str) -> None:
        for pupil_id, marks in self._held.items():
            marks -= {mark for mark in marks if mark.startswith(f"{kind}:")}
            self._database.change(
                "DELETE FROM marks WHERE pupil_id = ? AND mark LIKE ?", pupil_id, f"{kind}:%"
            )
