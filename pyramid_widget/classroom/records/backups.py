"""One class as one file, and back."""

import json
import re
from typing import Any, NamedTuple

from ...game.errors import SetupError, quoted
from ...teaching.attempts import LONGEST_TEXT, Attempt
from ...teaching.validation import fields_of, line_of_text
from ..names import check_name, numbered_apart
from .classes import ClassRecords, SchoolClass
from .identity_hashes import IdentityHashes
from .json_files import list_of, read_attempts, read_json_file

KIND = "pyramid-widget backup"
FORMAT = 1
LARGEST_BACKUP = 200_000_000

_FIELDS = ("name", "code", "salt", "settings", "pupils")


class Restored(NamedTuple):
    school_class: SchoolClass
    pupils: int  # How many were missing and are back.
    attempts: int


class _SavedPupil(NamedTuple):
    id: str
    name: str
    marks: list[str]
    attempts: list[Attempt]


def back_up(store: ClassRecords, class_id: int) -> bytes:
    """Everything about a class. The teacher's secret is not part of it."""
    rows = store.database.rows
    with store.database.transaction(writing=False):
        saved, marks = store.class_with_id(class_id), IdentityHashes(store, class_id)
        settings = rows("SELECT key, value FROM settings WHERE class_id = ?", class_id)
        pupils = [
            {
                "id": pupil.id,
                "name": pupil.name,
                "marks": sorted(marks.of(pupil)),
                "attempts": [attempt.to_json() for attempt in store.attempts(pupil.id)],
            }
            for pupil in marks.pupils
        ]
    document = {
        "format": FORMAT,
        "kind": KIND,
        "name": saved.name,
        "code": saved.code,
        "salt": marks.salt,
        "settings": {key: json.loads(value) for key, value in settings},
        "pupils": pupils,
    }
    return json.dumps(document, separators=(",", ":")).encode()


def restore(store: ClassRecords, data: bytes) -> Restored:
    """Put back whatever the store lacks, all or none. Newer work and newer names are kept."""
    fields = read_json_file(data, KIND, FORMAT, _FIELDS, LARGEST_BACKUP)
    pupils = [_read_pupil(each) for each in list_of("pupils", fields["pupils"])]
    fields_of(fields["settings"], ())
    with store.database.transaction():
        school_class = _find_or_make_class(store, fields)
        marks = IdentityHashes(store, school_class.id)
        names = [pupil.name for pupil in marks.pupils]
        attempts = 0
        for saved in pupils:
            pupil = store.pupil(saved.id)
            if pupil is None:
                names.append(numbered_apart(saved.name, names))
                made = store.add_pupil(school_class.id, names[-1])
                store.database.change("UPDATE pupils SET id = ? WHERE id = ?", saved.id, made.id)
                pupil = made._replace(id=saved.id)
            elif pupil.class_id != school_class.id:
                raise SetupError("{name} is already in another class.", name=saved.name)
            marks.add(pupil, saved.marks)
            attempts += store.add_attempts(pupil.id, saved.attempts)
    return Restored(school_class, len(names) - len(marks.pupils), attempts)


def _find_or_make_class(store: ClassRecords, fields: dict[str, Any]) -> SchoolClass:
    """A class is known by its salt, since its name and its code can change."""
    salt = _token("salt", fields["salt"], "[0-9a-f]{32}")
    code = _token("code", fields["code"], "[0-9a-z]{12}")
    if found := store.database.rows("SELECT id FROM classes WHERE salt = ?", salt):
        return store.class_with_id(found[0][0])
    taken = (each.name for each in store.classes())
    made = store.create_class(numbered_apart(check_name(fields["name"]), taken))
    code = made.code if store.class_with_code(code) else code
    store.database.change("UPDATE classes SET salt = ?, code = ? WHERE id = ?", salt, code, made.id)
    for key, value in fields["settings"].items():
        store.set_setting(line_of_text("setting", key, 1, LONGEST_TEXT), value, class_id=made.id)
    return made._replace(code=code)


def _read_pupil(record: object) -> _SavedPupil:
    fields = fields_of(record, _SavedPupil._fields)
    return _SavedPupil(
        _token("id", fields["id"], "[0-9a-f]{32}"),
        check_name(fields["name"]),
        [_token("mark", each, "[a-z]+:[0-9a-f]{24}") for each in list_of("marks", fields["marks"])],
        read_attempts(fields["attempts"]),
    )


def _token(name: str, value: object, pattern: str) -> str:
    if not isinstance(value, str) or not re.fullmatch(pattern, value):
        raise SetupError(
            "This backup has a damaged {name}: {value}.", name=name, value=quoted(value)
        )
    return value
