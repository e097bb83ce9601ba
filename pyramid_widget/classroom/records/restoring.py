"""Puts back what a backup holds and the records lack. Newer work and newer names are kept."""

import time
from datetime import datetime
from io import BufferedReader
from pathlib import Path
from typing import NamedTuple

from ...game.errors import SetupError
from ...teaching.wording import _
from ..names import numbered_apart
from . import files
from .backups import read_backup
from .classes import ClassRecords, SchoolClass
from .copies import digest
from .copy_reading import read_copy, salvage
from .errors import DamagedError, explained
from .identity_hashes import IdentityHashes
from .notes import notes_on
from .saved import SavedClass, SavedPupil

_SQLITE_HEADER = b"SQLite format 3\0"
_TURN = 0.015  # Seconds between batches, in which pupils' answers get the lock.


class Restored(NamedTuple):
    school_class: SchoolClass
    pupils: int  # How many were missing and are back.
    attempts: int


class Outcome(NamedTuple):
    classes: list[Restored]
    notes: list[str]


def restore(folder: Path, backup: BufferedReader) -> Outcome:
    """From a class's JSON file, or from a copy of the database. A refused one changes nothing.

    The server may be running. If the restore is cut short, doing it again finishes it.
    """
    is_copy = backup.peek(len(_SQLITE_HEADER)).startswith(_SQLITE_HEADER)
    classes = read_copy(Path(backup.name)) if is_copy else [read_backup(backup)]
    notes, salvaged = [], []
    if _is_damaged(folder):
        salvaged = salvage(folder / files.FILE_NAME)
        aside = _set_aside(folder / files.FILE_NAME)
        notes.append(_("The damaged records were moved to {path}.", path=aside))
    with ClassRecords(folder) as records:
        totals: dict[int, Restored] = {}
        for saved in (*salvaged, *classes):
            school_class, pupils, attempts = _merge(records, saved)
            if before := totals.get(school_class.id):
                pupils, attempts = pupils + before.pupils, attempts + before.attempts
            totals[school_class.id] = Restored(school_class, pupils, attempts)
        notes += [note for class_id in totals for note in notes_on(records, class_id)]
    return Outcome([*totals.values()], notes)


def _is_damaged(folder: Path) -> bool:
    if not (folder / files.FILE_NAME).exists():
        return False
    try:
        with ClassRecords(folder) as records:
            return records.database.rows("PRAGMA quick_check(1)") != [("ok",)]
    except DamagedError:
        return True


def _set_aside(path: Path) -> Path:
    aside = path.with_name(f"{files.DAMAGED_PREFIX}{datetime.now():%Y-%m-%d-%H%M%S}.sqlite3")
    with explained(path):
        path.replace(aside)
        files.keep_private(aside)
    return aside


def _merge(records: ClassRecords, saved: SavedClass) -> Restored:
    with records.database.transaction():
        school_class = _find_or_make_class(records, saved)
        pupils = _add_pupils(records, school_class.id, saved.pupils)
    attempts = 0
    for pupil in saved.pupils:
        log = records.answer_log(pupil.id)
        before = log.last_number()
        for batch in filter(None, pupil.answers.batches()):
            attempts += log.put_back(batch, before)
            time.sleep(_TURN)
        log.keep_damaged(pupil.answers.damaged)
        records.documents(pupil.id).take_in(pupil.documents)
    return Restored(school_class, pupils, attempts)


def _find_or_make_class(records: ClassRecords, saved: SavedClass) -> SchoolClass:
    """A class is known by its salt, since its name and its code can change."""
    database = records.database
    if found := database.rows("SELECT id FROM classes WHERE salt = ?", saved.salt):
        return records.class_with_id(found[0][0])
    taken = (each.name for each in records.classes())
    made = records.create_class(numbered_apart(saved.name, taken))
    code = made.code if records.class_with_code(saved.code) else saved.code
    database.change("UPDATE classes SET salt = ?, code = ? WHERE id = ?", saved.salt, code, made.id)
    database.change("DELETE FROM erased WHERE digest = ?", digest(saved.salt))
    for key, value in saved.settings.items():
        records.set_setting(key, value, class_id=made.id)
    return made._replace(code=code)


def _add_pupils(records: ClassRecords, class_id: int, pupils: list[SavedPupil]) -> int:
    hashes = IdentityHashes(records, class_id)
    names = [pupil.name for pupil in hashes.pupils]
    for saved in pupils:
        pupil = records.pupil(saved.id)
        if pupil is None:
            names.append(numbered_apart(saved.name, names))
            made = records.add_pupil(class_id, names[-1])
            records.database.change("UPDATE pupils SET id = ? WHERE id = ?", saved.id, made.id)
            records.database.change("DELETE FROM erased WHERE digest = ?", digest(saved.id))
            records.set_picture_password(saved.id, saved.picture_password)
            pupil = made._replace(id=saved.id)
        elif pupil.class_id != class_id:
            raise SetupError("{name} is already in another class.", name=saved.name)
        hashes.add(pupil, saved.hashes)
    return len(names) - len(hashes.pupils)
