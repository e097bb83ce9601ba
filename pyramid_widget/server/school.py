"""What the class pages share: the records, the addresses, and what each class is doing."""

from pathlib import Path
from typing import NamedTuple

from ..classroom.records.classes import ClassRecords, SchoolClass
from ..publish.notebooks import GAME

ACTIVITY_FORMAT = 1


class Activity(NamedTuple):
    """A notebook's name, and the query string that every pupil opens it with."""

    page: str = GAME
    link: str = ""


class School(NamedTuple):
    """Handlers find it in `self.settings["school"]`.

    address: the app's root as pupils' devices reach it, ending in a slash.
    on_network: False while the app listens on this machine alone.
    """

    store: ClassRecords
    lessons: Path
    address: str
    on_network: bool

    def join_link(self, school_class: SchoolClass) -> str:
        return f"{self.address}join/{school_class.code}"

    def activity(self, school_class: SchoolClass) -> Activity:
        kept = self.store.setting("activity", {}, class_id=school_class.id)
        activity = Activity(kept.get("page", GAME), kept.get("link", ""))
        # The lesson may have been chosen when another folder was being served.
        return activity if (self.lessons / f"{activity.page}.ipynb").is_file() else Activity()

    def set_activity(self, school_class: SchoolClass, activity: Activity) -> None:
        record = {"format": ACTIVITY_FORMAT, **activity._asdict()}
        self.store.set_setting("activity", record, class_id=school_class.id)
