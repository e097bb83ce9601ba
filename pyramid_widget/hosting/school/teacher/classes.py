"""Classes and their pupils: making, renaming, erasing and backing them up."""

from dataclasses import replace
from datetime import date

from ....classroom.backups import back_up, restore
from ....classroom.class_lists import ClassList, read_class_list
from ....classroom.markup import Content, Html, tag
from ....classroom.names import numbered_apart
from ....classroom.roster import import_roster
from ....classroom.store import Pupil
from ....classroom.tables import LARGEST_FILE
from ....game import SetupError
from ....teaching.wording import _, deferred
from .controls import (
    card,
    dialog,
    entry,
    field,
    file_entry,
    form,
    link,
    name_field,
    note,
    opener,
    submit,
)
from .frame import class_page, page
from .visit import LARGEST_UPLOAD, Download, Json, Visit, done


def new_class_page(visit: Visit) -> str:
    taken = [each.name for each in visit.store.classes()]
    title = _("New class") if taken else _("Welcome. Your class can be playing in three steps.")
    steps = (_("Add your pupils"), _("Choose an activity"), _("Project the QR code"))
    creating = form(
        visit.address("create-class"),
        name_field(_("Class name"), numbered_apart(_("My class"), taken)),
        _roster_fields(),
        button=submit(_("Create the class")),
    )
    return page(
        visit,
        _("New class"),
        tag(
            "div.pw-narrow",
            tag("h1", title),
            None if taken else tag("ol.pw-steps", (tag("li", step) for step in steps)),
            card(steps[0], creating),
            tag("details.pw-panel", tag("summary", _("Restore a backup")), _restore_form(visit)),
        ),
    )


def pupils_page(visit: Visit) -> str:
    pupils = visit.store.pupils(visit.school_class.id)
    listed = tag("ul.pw-pupils", map(_pupil_row, pupils)) if pupils else note(_("No pupils yet."))
    adding = form(visit.here("add-pupils"), _roster_fields(), button=submit(_("Add pupils")))
    again = note(_("Bringing the same list again keeps everyone's progress."))
    return class_page(
        visit,
        "pupils",
        tag(
            "div.pw-columns",
            tag("div", card(_("Pupils: {count}", count=len(pupils)), listed), _class_card(visit)),
            tag("div", card(_("Add pupils"), again, adding), _backup_card(visit), _key_card()),
        ),
        _dialogs(visit),
    )


def _roster_fields() -> Content:
    names = tag("textarea", name="names", rows=7, spellcheck="false", autocomplete="off")
    return [
        field(_("Paste the names, one on each line"), names, _("Only the names are kept.")),
        field(
            _("Or bring a file"),
            file_entry(LARGEST_FILE),
            _("Excel, CSV, Google Classroom, Clever or OneRoster."),
        ),
        field(_("Sheet name, if there are several"), entry(name="sheet"), data_sheet="", hidden=""),
    ]


def _pupil_row(pupil: Pupil) -> Html:
    rename, erase = _("Rename {name}", name=pupil.name), _("Erase {name}", name=pupil.name)
    renaming = opener(
        _("Rename"), "rename-pupil", rename, ".pw-quiet", pupil=pupil.id, name=pupil.name
    )
    erasing = opener(_("Erase"), "erase-pupil", erase, ".pw-quiet.pw-risky", pupil=pupil.id)
    return tag("li", tag("bdi", pupil.name), renaming, erasing)


def _class_card(visit: Visit) -> Html:
    name = visit.school_class.name
    return card(
        _("This class"),
        tag(
            "div.pw-row",
            opener(_("Rename the class"), "rename-class", _("Rename {name}", name=name), name=name),
            opener(_("Replace the link"), "renew-link", _("Replace the link")),
            opener(_("Erase the class"), "erase-class", _("Erase {name}", name=name), ".pw-risky"),
        ),
    )


def _backup_card(visit: Visit) -> Html:
    return card(
        _("Backup"),
        note(_("Records are kept on this computer, in {folder}.", folder=visit.store.folder)),
        link(_("Download a backup"), visit.here("backup"), download=""),
        _restore_form(visit),
    )


def _key_card() -> Html:
    seen = _("If a pupil may have seen this page's address, replace it.")
    label = _("Replace my address")
    return card(_("Your key"), note(seen), opener(label, "renew-secret", label))


def _restore_form(visit: Visit) -> Html:
    hint = _("Restoring puts back what is missing, and keeps newer work.")
    return form(
        visit.address("restore"),
        field(_("Backup file"), file_entry(LARGEST_UPLOAD, required=""), hint),
        button=submit(_("Restore"), ""),
    )


def _dialogs(visit: Visit) -> Content:
    pupil, save = entry(type="hidden", name="pupil"), submit(_("Save"))
    erase = submit(_("Erase for good"), ".pw-danger")
    erased_pupil = _("The pupil's name and every answer go. Only a backup can bring them back.")
    erased_class = _("Every pupil and every answer go. Only a backup can bring them back.")
    renewed = _("The old link and QR code stop working. Pupils must scan the new one.")
    locked = _("The old address stops working on every device.")
    contents: dict[str, tuple[Content, Html]] = {
        "rename-pupil": ([pupil, name_field(_("Name"))], save),
        "erase-pupil": ([pupil, tag("p", erased_pupil)], erase),
        "rename-class": (name_field(_("Class name")), save),
        "erase-class": (tag("p", erased_class), erase),
        "renew-link": (tag("p", renewed), submit(_("Replace it"))),
        "renew-secret": (tag("p", locked), submit(_("Replace it"))),
    }
    return [
        dialog(visit.here(name), name, content, button=button)
        for name, (content, button) in contents.items()
    ]


def create_class(visit: Visit) -> Json:
    lists = _class_lists(visit)
    with visit.store.database.transaction():
        class_id = visit.store.create_class(visit.text("name")).id
        notes = _import(visit, class_id, lists)
    return done(visit.address("start", class_id), *notes)


def add_pupils(visit: Visit) -> Json:
    lists = _class_lists(visit)
    if not lists:
        raise SetupError(deferred("Paste some names, or choose a file."))
    with visit.store.database.transaction():
        return done(visit.here("pupils"), *_import(visit, visit.school_class.id, lists))


def _class_lists(visit: Visit) -> list[ClassList]:
    lists = []
    if file := visit.upload:
        lists.append(read_class_list(file.content, file.name, visit.text("sheet").strip() or None))
    if visit.text("names").strip():
        lists.append(read_class_list(visit.text("names")))
    return lists


def _import(visit: Visit, class_id: int, lists: list[ClassList]) -> list[str]:
    imports = [import_roster(visit.store, class_id, listed) for listed in lists]
    added = [pupil.name for each in imports for pupil in each.added]
    summary = _("Added {count}: {names}.", count=len(added), names=", ".join(added))
    notes = (sentence for each in imports for sentence in each.notes)
    return [summary if added else _("Nobody new was added."), *notes]


def rename_pupil(visit: Visit) -> Json:
    pupil = _pupil(visit)
    renamed = visit.store.rename_pupil(pupil.id, visit.text("name"))
    said = _("{old} is now called {new}.", old=pupil.name, new=renamed.name)
    return done(visit.here("pupils"), said)


def erase_pupil(visit: Visit) -> Json:
    pupil = _pupil(visit)
    visit.store.erase_pupil(pupil.id)
    visit.desk.forget(pupil.class_id)
    return done(visit.here("pupils"), _("Erased: {name}.", name=pupil.name))


def _pupil(visit: Visit) -> Pupil:
    return visit.store.pupil_in(visit.school_class.id, visit.text("pupil"))


def rename_class(visit: Visit) -> Json:
    old = visit.school_class
    renamed = visit.store.rename_class(old.id, visit.text("name"))
    said = _("{old} is now called {new}.", old=old.name, new=renamed.name)
    return done(visit.here("pupils"), said)


def erase_class(visit: Visit) -> Json:
    erased = visit.school_class
    visit.store.erase_class(erased.id)
    visit.desk.forget(erased.id)
    return done(visit.home, _("Erased: {name}.", name=erased.name))


def renew_link(visit: Visit) -> Json:
    visit.store.renew_code(visit.school_class.id)
    return done(visit.here("start"), _("The class has a new link. Project it again."))


def renew_secret(visit: Visit) -> Json:
    class_id = visit.school_class.id
    home = f"{visit.base_url}teacher/{visit.store.teacher_secret(renew=True)}"
    said = _("This page has a new address. Bookmark it again.")
    return done(replace(visit, home=home).address("pupils", class_id), said)


def backup(visit: Visit) -> Download:
    saved = visit.school_class
    name = f"{saved.name} {date.today()}.backup.json"
    return Download(name, "application/json", back_up(visit.store, saved.id))


def restore_backup(visit: Visit) -> Json:
    school_class, pupils, answers = restore(visit.store, visit.file().content)
    said = _(
        "Restored {name}. Pupils put back: {pupils}. Answers put back: {answers}.",
        name=school_class.name,
        pupils=pupils,
        answers=answers,
    )
    return done(visit.address("pupils", school_class.id), said)
