"""Takes in the files that pupils hand in from Binder, JupyterHub or the static site."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from ...game.errors import SetupError
from ...teaching.attempts import LONGEST_TEXT, Attempt
from ...teaching.validation import line_of_text
from ...teaching.wording import _, describe
from ..names import check_name, loose_key, numbered_apart, plain_words, tidy
from .classes import ClassRecords, Pupil
from .identity_hashes import IdentityHashes
from .json_files import read_attempts, read_json_file

KIND = "pyramid-widget hand-in"
FORMAT = 1
LARGEST_HAND_IN = 10_000_000
NEW_PUPIL = "new"
"""In place of a pupil's id among the choices: add the file's name to the class."""


class Receipt(NamedTuple):
    """What became of one file. Nothing is stored unless its status is "stored"."""

    file: str
    key: str  # Names the file's content in `choices`, since files may share a name.
    status: Literal["stored", "choose", "refused"]
    message: str
    name: str = ""  # As it was typed.
    pupil: Pupil | None = None
    added: int = 0
    candidates: tuple[Pupil, ...] = ()  # The likely pupils. Any other may be chosen too.


class _HandIn(NamedTuple):
    name: str
    device: str
    attempts: list[Attempt]


def import_hand_ins(
    store: ClassRecords,
    class_id: int,
    files: Iterable[tuple[str, bytes]],
    choices: Mapping[str, str] | None = None,
    *,
    add_unknown: bool = False,
) -> list[Receipt]:
    """A receipt for each (file name, content), in order.

    choices: a pupil's id or `NEW_PUPIL`, by the `key` of an earlier receipt.
    add_unknown: a name like nobody's joins the class, with no choice needed.
    """
    store.class_with_id(class_id)
    receipts = {}
    # On a shared device a later file may repeat an earlier pupil's answers, so short ones go first.
    for place, (file, data) in sorted(enumerate(files), key=lambda each: len(each[1][1])):
        blank = Receipt(tidy(file), file_key(data), "refused", "")
        choice = (choices or {}).get(blank.key)
        try:
            hand_in = _read(data)
            with store.database.transaction():
                receipts[place] = _take(store, class_id, hand_in, blank, choice, add_unknown)
        except SetupError as error:
            receipts[place] = blank._replace(message=describe(error))
    return [receipt for _place, receipt in sorted(receipts.items())]


def file_key(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _read(data: bytes) -> _HandIn:
    fields = read_json_file(data, KIND, FORMAT, _HandIn._fields, LARGEST_HAND_IN)
    typed = fields["name"]
    return _HandIn(
        "" if isinstance(typed, str) and not typed.strip() else check_name(typed),
        line_of_text("device", fields["device"], 1, LONGEST_TEXT),
        read_attempts(fields["attempts"]),
    )


def _take(
    store: ClassRecords,
    class_id: int,
    hand_in: _HandIn,
    receipt: Receipt,
    choice: str | None,
    add_unknown: bool,
) -> Receipt:
    marks = IdentityHashes(store, class_id)
    name, receipt = hand_in.name, receipt._replace(name=hand_in.name)
    sender = marks.make("device", f"{hand_in.device} {loose_key(name)}")
    likely = _likely(marks, name)
    # An earlier choice holds only if the name could not be a classmate's on the same device.
    known = marks.holders(sender) if name and len(likely) < 2 else []
    owner = _sole_owner(store, marks, hand_in.attempts)
    if owner and (owner in marks.holders(sender) or choice == NEW_PUPIL):
        pupil = owner  # The same file again.
    elif choice == NEW_PUPIL or (add_unknown and name and not (choice or likely or known)):
        taken = (each.name for each in marks.pupils)
        pupil = store.add_pupil(class_id, numbered_apart(check_name(name), taken))
    elif choice is not None:
        pupil = store.pupil_in(class_id, choice)
    elif len(known or likely) == 1:
        (pupil,) = known or likely
    else:
        candidates = tuple(known or likely)
        return receipt._replace(
            status="choose", message=_question(name, candidates), candidates=candidates
        )
    marks.add(pupil, [sender])
    added = store.add_attempts(pupil.id, hand_in.attempts)
    message = _(
        "{name}: {added} of {count} answers were new.",
        name=pupil.name,
        added=added,
        count=len(hand_in.attempts),
    )
    return receipt._replace(status="stored", message=message, pupil=pupil, added=added)


def _likely(marks: IdentityHashes, name: str) -> list[Pupil]:
    """Those with this whole name, or with these words first, or with them in another order."""
    words = plain_words(name)
    called = marks.called(name) if name else []

    def fits(pupil: Pupil) -> bool:
        own = plain_words(pupil.name)
        # A whole name is not also the start of a longer one, but a first name alone may be.
        starts = own[: len(words)] == words and (len(words) == 1 or not called)
        return bool(words) and (starts or (not called and sorted(own) == sorted(words)))

    return [pupil for pupil in marks.pupils if pupil in called or fits(pupil)]


def _sole_owner(
    store: ClassRecords, marks: IdentityHashes, attempts: list[Attempt]
) -> Pupil | None:
    """The pupil who already has every one of these attempts."""
    if not marks.pupils:
        return None
    owners = store.database.rows(
        "SELECT DISTINCT (SELECT pupil_id FROM attempts WHERE class_id = ? AND id = given.value)"
        " FROM json_each(?) AS given",
        marks.pupils[0].class_id,
        json.dumps([attempt.id for attempt in attempts]),
    )
    return store.pupil(owners[0][0]) if len(owners) == 1 else None


def _question(name: str, candidates: tuple[Pupil, ...]) -> str:
    if not name:
        return _("This file has no name in it. Choose the pupil.")
    if not candidates:
        return _("Nobody in this class is called {name}. Choose the pupil.", name=name)
    names = ", ".join(pupil.name for pupil in candidates)
    return _("{name} could be any of: {names}. Choose the pupil.", name=name, names=names)
