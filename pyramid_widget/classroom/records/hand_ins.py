"""Takes in the files that pupils hand in from Binder, JupyterHub or the static site."""

import hashlib
import json
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

from ...game.errors import SetupError
from ...profile.documents import Texts
from ...teaching.attempts import LONGEST_TEXT, Attempt
from ...teaching.validation import fields_of, line_of_text
from ...teaching.wording import _, describe
from ..names import check_name, loose_key, numbered_apart, plain_words, tidy
from .classes import ClassRecords, Pupil
from .documents import read_texts
from .future_dates import is_ahead
from .identity_hashes import IdentityHashes
from .json_files import HAND_IN, read_attempts, read_json_file

KIND = HAND_IN
FORMAT = 1
LARGEST_HAND_IN = 50_000_000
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
    documents: Texts


def import_hand_ins(
    records: ClassRecords,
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
    records.class_with_id(class_id)
    receipts = {}
    # On a shared device a later file may repeat an earlier pupil's answers, so short ones go first.
    for place, (file, data) in sorted(enumerate(files), key=lambda each: len(each[1][1])):
        blank = Receipt(tidy(file), file_key(data), "refused", "")
        choice = (choices or {}).get(blank.key)
        try:
            hand_in = _read(data)
            with records.database.transaction():
                receipts[place] = _take(records, class_id, hand_in, blank, choice, add_unknown)
        except SetupError as error:
            receipts[place] = blank._replace(message=describe(error))
    return [receipt for _place, receipt in sorted(receipts.items())]


def file_key(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _read(data: bytes) -> _HandIn:
    content = read_json_file(data, KIND, FORMAT, LARGEST_HAND_IN)
    fields = fields_of(content, ("name", "device", "attempts"))
    typed = fields["name"]
    return _HandIn(
        "" if isinstance(typed, str) and not typed.strip() else check_name(typed),
        line_of_text("device", fields["device"], 1, LONGEST_TEXT),
        read_attempts(fields["attempts"]),
        read_texts(content.get("documents", {})),
    )


def _take(
    records: ClassRecords,
    class_id: int,
    hand_in: _HandIn,
    receipt: Receipt,
    choice: str | None,
    add_unknown: bool,
) -> Receipt:
    hashes = IdentityHashes(records, class_id)
    name, receipt = hand_in.name, receipt._replace(name=hand_in.name)
    sender = hashes.make("device", f"{hand_in.device} {loose_key(name)}")
    likely = _likely(hashes, name)
    # An earlier choice holds only if the name could not be a classmate's on the same device.
    known = hashes.holders(sender) if name and len(likely) < 2 else []
    owner = _sole_owner(records, hashes, hand_in.attempts)
    if owner and (owner in hashes.holders(sender) or choice == NEW_PUPIL):
        pupil = owner  # The same file again.
    elif choice == NEW_PUPIL or (add_unknown and name and not (choice or likely or known)):
        taken = (each.name for each in hashes.pupils)
        pupil = records.add_pupil(class_id, numbered_apart(check_name(name), taken))
    elif choice is not None:
        pupil = records.pupil_in(class_id, choice)
    elif len(known or likely) == 1:
        (pupil,) = known or likely
    else:
        candidates = tuple(known or likely)
        return receipt._replace(
            status="choose", message=_question(name, candidates), candidates=candidates
        )
    hashes.add(pupil, [sender])
    added = records.add_attempts(pupil.id, hand_in.attempts)
    records.documents(pupil.id).take_in(hand_in.documents)
    message = _(
        "{name}: {added} of {count} answers were new.",
        name=pupil.name,
        added=added,
        count=len(hand_in.attempts),
    )
    if any(is_ahead(attempt.at) for attempt in hand_in.attempts):
        message += " " + _("The tablet's clock is ahead, so some count as earlier work.")
    return receipt._replace(status="stored", message=message, pupil=pupil, added=added)


def _likely(hashes: IdentityHashes, name: str) -> list[Pupil]:
    """Those with this whole name, or with these words first, or with them in another order."""
    words = plain_words(name)
    called = hashes.called(name) if name else []

    def fits(pupil: Pupil) -> bool:
        own = plain_words(pupil.name)
        # A whole name is not also the start of a longer one, but a first name alone may be.
        starts = own[: len(words)] == words and (len(words) == 1 or not called)
        return bool(words) and (starts or (not called and sorted(own) == sorted(words)))

    return [pupil for pupil in hashes.pupils if pupil in called or fits(pupil)]


def _sole_owner(
    records: ClassRecords, hashes: IdentityHashes, attempts: list[Attempt]
) -> Pupil | None:
    """The pupil who already has every one of these attempts."""
    if not hashes.pupils:
        return None
    owners = records.database.rows(
        "SELECT DISTINCT (SELECT pupil_id FROM attempts WHERE class_id = ? AND id = given.value)"
        " FROM json_each(?) AS given",
        hashes.pupils[0].class_id,
        json.dumps([attempt.id for attempt in attempts]),
    )
    return records.pupil(owners[0][0]) if len(owners) == 1 else None


def _question(name: str, candidates: tuple[Pupil, ...]) -> str:
    if not name:
        return _("This file has no name in it. Choose the pupil.")
    if not candidates:
        return _("Nobody in this class is called {name}. Choose the pupil.", name=name)
    names = ", ".join(pupil.name for pupil in candidates)
    return _("{name} could be any of: {names}. Choose the pupil.", name=name, names=names)
