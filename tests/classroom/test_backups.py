import json

import pytest

from pyramid_widget import SetupError
from pyramid_widget.classroom.records.backups import back_up, restore
from pyramid_widget.classroom.records.classes import ClassRecords
from pyramid_widget.classroom.roster.class_lists import read_class_list
from pyramid_widget.classroom.roster.importing import import_roster
from tests.support.attempts import answered

LISTED = read_class_list("Name,Email\nSam Test,a@example.org\nSam Test,b@example.org")


@pytest.fixture
def backup(store, room):
    for pupil in import_roster(store, room, LISTED).pupils:
        store.add_attempts(pupil.id, [answered(), answered("9+4", 3)])
    store.set_setting("activity", {"lesson": 4}, class_id=room)
    return back_up(store, room)


def test_a_backup_moves_a_class_to_another_computer(store, room, backup, tmp_path):
    assert store.teacher_secret().encode() not in back_up(store, room)
    with ClassRecords(tmp_path / "other") as other:
        restored = restore(other, backup)
        assert restored[1:] == (2, 4)
        assert back_up(other, restored.school_class.id) == backup
        assert import_roster(other, restored.school_class.id, LISTED).added == []


def test_restoring_adds_what_is_missing_and_keeps_newer_work(store, room, backup):
    kept, erased = store.pupils(room)
    store.add_attempts(kept.id, [answered()])
    store.rename_class(room, "Owls")
    store.erase_pupil(erased.id)
    assert restore(store, backup) == (store.class_with_id(room), 1, 2)
    assert restore(store, backup)[1:] == (0, 0)
    assert [len(store.attempts(pupil.id)) for pupil in (kept, erased)] == [3, 2]


@pytest.mark.parametrize("field", ["format", "kind", "name", "code", "salt", "settings", "pupils"])
def test_a_damaged_backup_changes_nothing(backup, tmp_path, field):
    with ClassRecords(tmp_path / "other") as other:
        with pytest.raises(SetupError):
            restore(other, json.dumps(json.loads(backup) | {field: 99}).encode())
        assert other.classes() == []
