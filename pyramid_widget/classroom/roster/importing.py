"""Brings a class list into a class. No import moves or removes anyone's attempts."""

from collections.abc import Callable
from typing import NamedTuple

from ...teaching.wording import _
from ..names import loose_key, name_key, numbered_apart, plain_words
from ..records.classes import ClassRecords, Pupil
from ..records.identity_hashes import IdentityHashes
from .class_lists import ClassList, Entry


class Imported(NamedTuple):
    pupils: list[Pupil]  # One for each in the list, in its order.
    added: list[Pupil]
    absent: list[Pupil]  # In the class but not in the list. They are kept.
    notes: list[str]  # Sentences for the teacher.


def import_roster(records: ClassRecords, class_id: int, listed: ClassList) -> Imported:
    """Add the pupils who are new, all or none."""
    with records.database.transaction():
        return _Import(records, class_id, listed).run()


class _Import:
    def __init__(self, records: ClassRecords, class_id: int, listed: ClassList) -> None:
        self._records, self._class_id = records, class_id
        self._hashes = hashes = IdentityHashes(records, class_id)
        self._entries, self._notes = listed.entries, list(listed.notes)
        self._namesakes = [hashes.called(entry.name) for entry in self._entries]
        self._identities = [
            {hashes.make(*identity) for identity in entry.identities.items()}
            for entry in self._entries
        ]
        self._found: dict[int, Pupil] = {}
        self._taken: set[str] = set()
        self._unsure: set[int] = set()  # These could be each other, so they get no identity.
        self._names = [pupil.name for pupil in hashes.pupils]

    def run(self) -> Imported:
        for kind in ("email", "id"):
            if self._reissued(kind):
                self._hashes.forget(kind)
        for rule in (self._by_both, self._by_spelling, self._by_spelling, self._by_name):
            self._settle(rule)
        self._settle(self._by_identity)
        self._share_out_namesakes()
        self._follow_new_names()
        added = [self._add(place) for place in self._open_places()]
        for place, pupil in self._found.items():
            identities = () if place in self._unsure else self._identities[place]
            self._hashes.add(pupil, [*self._name_hashes(self._entries[place]), *identities])
        absent = [pupil for pupil in self._hashes.pupils if pupil.id not in self._taken]
        if absent:
            self._notes.append(_("Not in this list, but kept: {names}.", names=_listed(absent)))
        pupils = [pupil for _place, pupil in sorted(self._found.items())]
        return Imported(pupils, added, absent, list(dict.fromkeys(self._notes)))

    def _reissued(self, kind: str) -> bool:
        """Whether the school has changed or renumbered these, so that the old ones mislead."""
        matched, changed = 0, []
        holders: set[Pupil] = set()  # Of one that this list gives to another name.
        for identities, namesakes in zip(self._identities, self._namesakes, strict=True):
            for digest in identities:
                if digest.startswith(f"{kind}:"):
                    held_by = set(self._hashes.holders(digest))
                    holders |= held_by - set(namesakes)
                    if held_by & set(namesakes):
                        matched += 1
                    elif namesakes:
                        changed.append(namesakes)
        return any(holders & set(each) for each in changed) or (len(changed) > 1 and not matched)

    def _open_places(self) -> list[int]:
        return [place for place in range(len(self._entries)) if place not in self._found]

    def _give(self, place: int, pupil: Pupil) -> None:
        self._found[place] = pupil
        self._taken.add(pupil.id)

    def _settle(self, rule: Callable[[int], list[Pupil]]) -> None:
        """Pair an entry with a pupil where the rule leaves each of them no other."""
        options = {
            place: [pupil for pupil in rule(place) if pupil.id not in self._taken]
            for place in self._open_places()
        }
        wanted = [pupil.id for pupils in options.values() for pupil in pupils]
        for place, pupils in options.items():
            if len(pupils) == 1 and wanted.count(pupils[0].id) == 1:
                self._give(place, pupils[0])

    def _by_both(self, place: int) -> list[Pupil]:
        return [each for each in self._namesakes[place] if self._shared(place, each)]

    def _by_name(self, place: int) -> list[Pupil]:
        """Unless an email address or an id says that it is someone else."""
        kinds = _kinds(self._identities[place])
        return [
            pupil
            for pupil in self._namesakes[place]
            if self._shared(place, pupil) or not kinds & _kinds(self._hashes.of(pupil))
        ]

    def _by_spelling(self, place: int) -> list[Pupil]:
        key = name_key(self._entries[place].name)
        digest = self._hashes.make("name", key)
        return [
            pupil
            for pupil in self._by_name(place)
            if digest in self._hashes.of(pupil) or name_key(pupil.name) == key
        ]

    def _by_identity(self, place: int) -> list[Pupil]:
        """A changed name. Two systems may use one id, so an id alone needs a word in common."""
        words = set(plain_words(self._entries[place].name))
        return [
            pupil
            for digest in self._identities[place]
            for pupil in self._hashes.holders(digest)
            if digest == min(self._shared(place, pupil))
            and (digest.startswith("email:") or words & set(plain_words(pupil.name)))
        ]

    def _shared(self, place: int, pupil: Pupil) -> set[str]:
        return self._identities[place] & self._hashes.of(pupil)

    def _share_out_namesakes(self) -> None:
        options = {
            place: [pupil for pupil in self._by_name(place) if pupil.id not in self._taken]
            for place in self._open_places()
        }
        for place, pupils in options.items():
            if pupils:
                self._unsure.add(place)
                if free := [pupil for pupil in pupils if pupil.id not in self._taken]:
                    self._give(place, free[0])
                self._notes.append(
                    _(
                        "More than one pupil is called {name}, and nothing says which is which. "
                        "Everyone keeps the name and the answers that they had.",
                        name=self._entries[place].name,
                    )
                )

    def _follow_new_names(self) -> None:
        """Where the school's list changed a name that the teacher had left alone."""
        for place, pupil in list(self._found.items()):
            untouched = self._hashes.make("name", name_key(pupil.name)) in self._hashes.of(pupil)
            if untouched and pupil not in self._namesakes[place]:
                self._names.remove(pupil.name)
                name = self._claim(self._entries[place].name)
                self._found[place] = self._records.rename_pupil(pupil.id, name)
                self._notes.append(_("{old} is now called {new}.", old=pupil.name, new=name))

    def _add(self, place: int) -> Pupil:
        listed = self._entries[place].name
        pupil = self._records.add_pupil(self._class_id, self._claim(listed))
        self._give(place, pupil)
        if pupil.name != listed:
            self._notes.append(
                _(
                    "Another pupil is called {name}, so the new one is {new}. "
                    "Rename them so that each knows which to tap.",
                    name=listed,
                    new=pupil.name,
                )
            )
        return pupil

    def _claim(self, name: str) -> str:
        self._names.append(numbered_apart(name, self._names))
        return self._names[-1]

    def _name_hashes(self, entry: Entry) -> list[str]:
        make = self._hashes.make
        return [make("name", name_key(entry.name)), make("loose", loose_key(entry.name))]


def _kinds(hashes: set[str]) -> set[str]:
    return {digest.partition(":")[0] for digest in hashes}


def _listed(pupils: list[Pupil]) -> str:
    return ", ".join(pupil.name for pupil in pupils)
