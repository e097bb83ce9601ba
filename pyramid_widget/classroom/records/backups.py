"""One class as one JSON file, written and read a piece at a time."""

import json
from collections.abc import Iterator
from typing import IO, Any

from ...game.errors import SetupError
from ...profile.documents import as_text
from .classes import ClassRecords, Pupil
from .documents import CACHE
from .identity_hashes import IdentityHashes
from .json_files import BACKUP, check_kind, list_of
from .json_stream import JsonStream, NotJsonError
from .saved import SavedAnswers, SavedClass, SavedPupil, saved_class, saved_pupil

KIND = BACKUP
FORMAT = 2  # The first had no documents, picture passwords or claimed times.
LARGEST_BACKUP = 1_000_000_000

_BATCH = 1000


def backup_pieces(records: ClassRecords, class_id: int) -> Iterator[bytes]:
    """Everything about a class, but not the teacher's secret. It needs no room on the disk."""
    with records.database.transaction(writing=False):
        saved, hashes = records.class_with_id(class_id), IdentityHashes(records, class_id)
        settings = records.database.rows(
            "SELECT key, value FROM settings WHERE class_id = ?", class_id
        )
    head = {
        "format": FORMAT,
        "kind": KIND,
        "name": saved.name,
        "code": saved.code,
        "salt": hashes.salt,
        "settings": {key: json.loads(value) for key, value in settings},
    }
    yield _opened(head, "pupils")
    for place, pupil in enumerate(hashes.pupils):
        texts = records.documents(pupil.id).starting("")
        head = {
            "id": pupil.id,
            "name": pupil.name,
            "marks": sorted(hashes.of(pupil)),
            "picture_password": records.picture_password(pupil.id),
            "documents": {k: text for k, text in texts.items() if text and not k.startswith(CACHE)},
        }
        yield b"," * bool(place) + _opened(head, "attempts")
        for batch, piece in enumerate(filter(None, _attempts(records, pupil))):
            yield b"," * bool(batch) + piece
        yield b"]}"
    yield b"]}"


def _opened(head: dict[str, Any], name: str) -> bytes:
    """An object whose last field is a list that has only begun."""
    return as_text({**head, name: []}).removesuffix("]}").encode()


def _attempts(records: ClassRecords, pupil: Pupil) -> Iterator[bytes]:
    log, place = records.answer_log(pupil.id), 0
    claimed = {key: {"claimed_at": at} for key, at in log.claimed_times().items()}
    while rows := log.rows_after(place, _BATCH):
        place = rows[-1].number
        yield as_text([each.to_json() | claimed.get(each.id, {}) for each in log.read(rows)])[
            1:-1
        ].encode()


def read_backup(file: IO[bytes]) -> SavedClass:
    stream = JsonStream(file)
    fields: dict[str, Any] = {}
    try:
        for key in stream.keys():  # noqa: SIM118
            if key == "pupils" and stream.next_sign() == "[":
                if {"kind", "format"} <= set(fields):  # A later format's pupils may be anything.
                    check_kind(fields, KIND, FORMAT)
                fields[key] = [_read_pupil(stream) for _pupil in stream.items()]
            else:
                fields[key] = stream.value()
        if stream.next_sign():
            raise NotJsonError
    except NotJsonError:
        raise SetupError("This is not a whole {kind} file.", kind=KIND) from None
    return saved_class(check_kind(fields, KIND, FORMAT))


def _read_pupil(stream: JsonStream) -> SavedPupil:
    if stream.next_sign() != "{":
        return saved_pupil(stream.value())  # Which refuses it.
    fields: dict[str, Any] = {}
    for key in stream.keys():  # noqa: SIM118
        if key != "attempts":
            fields[key] = stream.value()
        elif stream.next_sign() != "[":
            list_of(key, stream.value())
        else:
            fields[key] = SavedAnswers()
            for _attempt in stream.items():
                fields[key].add(stream.value())
    return saved_pupil(fields)
