"""`pyramid-widget roster`"""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from ..game import SetupError
from ..game.errors import quoted
from ._classes import add_class_arguments, read_at_most, show, write_privately

if TYPE_CHECKING:
    from ..classroom.records.classes import ClassRecords, Pupil

FIRST_CLASS = "My class"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_mutually_exclusive_group().add_argument
    add("file", nargs="?", type=Path, metavar="FILE", help="a class list, or - for standard input")
    add("--classes", action="store_true", help="list the classes")
    add("--rename", nargs=2, metavar=("OLD", "NEW"), help="rename a pupil")
    add("--erase", metavar="PUPIL", help="erase a pupil and their answers for good")
    add("--rename-class", metavar="NEW", help="rename the class")
    add("--erase-class", metavar="NAME", help="erase a class and its answers for good")
    add("--backup", type=Path, metavar="FILE", help="save the class as one file")
    add("--restore", type=Path, metavar="FILE", help="put back what a backup holds")
    parser.add_argument("--sheet", metavar="NAME", help="which sheet of a workbook")
    add_class_arguments(parser)


def run(args: argparse.Namespace) -> None:
    from ..classroom.records.classes import ClassRecords

    if args.file:
        _import(args)
    elif args.restore:
        _restore(args)
    else:
        with ClassRecords(args.data, create=False) as store:
            _manage(store, args)


def _import(args: argparse.Namespace) -> None:
    from ..classroom.records.classes import ClassRecords
    from ..classroom.roster.class_lists import read_class_list
    from ..classroom.roster.importing import import_roster
    from ..classroom.roster.tables import LARGEST_FILE

    listed = read_class_list(read_at_most(args.file, LARGEST_FILE), args.file.name, args.sheet)
    with ClassRecords(args.data) as store, store.database.transaction():
        if args.class_name is not None:
            chosen = store.class_named(args.class_name) or store.create_class(args.class_name)
        else:
            chosen = store.choose_class() if store.classes() else store.create_class(FIRST_CLASS)
        imported = import_roster(store, chosen.id, listed)
    for pupil in imported.pupils:
        show(pupil.name)
    for note in imported.notes:
        print(note, file=sys.stderr)


def _restore(args: argparse.Namespace) -> None:
    from ..classroom.records.backups import LARGEST_BACKUP, restore
    from ..classroom.records.classes import ClassRecords

    data = read_at_most(args.restore, LARGEST_BACKUP)
    with ClassRecords(args.data) as store:
        restored, pupils, attempts = restore(store, data)
    show(f"Restored to {restored.name}. Pupils: {pupils}. Answers: {attempts}.")


def _manage(store: "ClassRecords", args: argparse.Namespace) -> None:
    from ..classroom.records.backups import back_up

    if args.classes:
        for each in store.classes():
            show(each.name)
        return
    erasing = args.erase_class is not None
    chosen = store.choose_class(args.erase_class if erasing else args.class_name)
    if erasing:
        store.erase_class(chosen.id)
        show(f"Erased {chosen.name}.")
    elif args.rename_class is not None:
        show(store.rename_class(chosen.id, args.rename_class).name)
    elif args.rename:
        old, new = args.rename
        show(store.rename_pupil(find_pupil(store, chosen.id, old).id, new).name)
    elif args.erase is not None:
        pupil = find_pupil(store, chosen.id, args.erase)
        store.erase_pupil(pupil.id)
        show(f"Erased {pupil.name}.")
    elif args.backup:
        write_privately(args.backup, back_up(store, chosen.id))
        show(str(args.backup))
    else:
        for pupil in store.pupils(chosen.id):
            show(pupil.name)


def find_pupil(store: "ClassRecords", class_id: int, name: str) -> "Pupil":
    from ..classroom.names import name_key

    for pupil in store.pupils(class_id):
        if name_key(pupil.name) == name_key(name):
            return pupil
    raise SetupError("Nobody in this class is called {name}.", name=quoted(name))
