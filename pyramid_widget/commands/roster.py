"""`pyramid-widget roster`"""

import argparse
import os
import sys
from collections.abc import Iterable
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
        with ClassRecords(args.data, create=False) as records:
            _manage(records, args)


def _import(args: argparse.Namespace) -> None:
    from ..classroom.records.classes import ClassRecords
    from ..classroom.roster.class_lists import read_class_list
    from ..classroom.roster.importing import import_roster
    from ..classroom.roster.tables import LARGEST_FILE

    listed = read_class_list(read_at_most(args.file, LARGEST_FILE), args.file.name, args.sheet)
    with ClassRecords(args.data) as records, records.database.transaction():
        if args.class_name is not None:
            chosen = records.class_named(args.class_name) or records.create_class(args.class_name)
        else:
            chosen = (
                records.choose_class() if records.classes() else records.create_class(FIRST_CLASS)
            )
        imported = import_roster(records, chosen.id, listed)
    for pupil in imported.pupils:
        show(pupil.name)
    _tell(imported.notes)


def _restore(args: argparse.Namespace) -> None:
    from ..classroom.records.classes import data_folder
    from ..classroom.records.restoring import restore

    piped = str(args.restore) == "-"
    with os.fdopen(sys.stdin.fileno(), "rb") if piped else args.restore.open("rb") as file:
        classes, notes = restore(data_folder(args.data), file)
    for restored, pupils, attempts in classes:
        show(f"Restored to {restored.name}. Pupils: {pupils}. Answers: {attempts}.")
    _tell(notes)


def _back_up(records: "ClassRecords", class_id: int, path: Path) -> None:
    from ..classroom.records.backups import backup_pieces
    from ..classroom.records.notes import notes_on

    # Read first: damaged records must not cost the good backup that has this name.
    write_privately(path, list(backup_pieces(records, class_id)))
    show(str(path))
    _tell(notes_on(records, class_id))


def _tell(notes: Iterable[str]) -> None:
    for note in notes:
        print(note, file=sys.stderr)


def _manage(records: "ClassRecords", args: argparse.Namespace) -> None:
    if args.classes:
        for each in records.classes():
            show(each.name)
        return
    erasing = args.erase_class is not None
    chosen = records.choose_class(args.erase_class if erasing else args.class_name)
    if erasing:
        records.erase_class(chosen.id)
        show(f"Erased {chosen.name}.")
    elif args.rename_class is not None:
        show(records.rename_class(chosen.id, args.rename_class).name)
    elif args.rename:
        old, new = args.rename
        show(records.rename_pupil(find_pupil(records, chosen.id, old).id, new).name)
    elif args.erase is not None:
        pupil = find_pupil(records, chosen.id, args.erase)
        records.erase_pupil(pupil.id)
        show(f"Erased {pupil.name}.")
    elif args.backup:
        _back_up(records, chosen.id, args.backup)
    else:
        for pupil in records.pupils(chosen.id):
            show(pupil.name)


def find_pupil(records: "ClassRecords", class_id: int, name: str) -> "Pupil":
    from ..classroom.names import name_key

    for pupil in records.pupils(class_id):
        if name_key(pupil.name) == name_key(name):
            return pupil
    raise SetupError("Nobody in this class is called {name}.", name=quoted(name))
