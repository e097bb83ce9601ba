"""The live report, its CSV, and the files that pupils hand in."""

from datetime import date

from ....classroom.hand_ins import LARGEST_HAND_IN, NEW_PUPIL, Receipt, file_key, import_hand_ins
from ....classroom.markup import Html, tag
from ....classroom.reports import report_csv, report_html
from ....teaching.wording import _
from .controls import field, file_entry, form, link, options, submit
from .frame import class_page
from .visit import Download, Json, Visit


def results_page(visit: Visit) -> str:
    count = visit.store.changes()
    spreadsheets = tag(
        "div.pw-row",
        link(_("Download CSV"), visit.here("csv"), download=""),
        link(
            _("CSV with semicolons"), visit.here("csv") + "&separator=%3B", ".pw-quiet", download=""
        ),
    )
    live = tag("p.pw-live", _("Live: answers appear as they arrive."), role="status")
    picker = file_entry(LARGEST_HAND_IN, multiple="", data_hand_in=visit.here("hand-in"))
    hand_ins = tag(
        "details.pw-panel.pw-hand-ins",
        tag("summary", _("Files that pupils handed in")),
        field(_("Drop any number of files on this page, or choose them"), picker),
        tag("ul.pw-receipts", aria_live="polite"),
    )
    report = tag("div", _report(visit), data_live=visit.here("changes"), data_count=count)
    return class_page(visit, "results", tag("div.pw-toolbar", live, spreadsheets), hand_ins, report)


def changes(visit: Visit) -> Json:
    """A poll. It reads one row unless something has changed."""
    count = visit.store.changes()
    if visit.text("since") == str(count):
        return {"count": count}
    return {"count": count, "html": _report(visit)}


def _report(visit: Visit) -> Html:
    return Html(report_html(visit.desk.report(visit.school_class.id)))


def spreadsheet(visit: Visit) -> Download:
    report = visit.desk.report(visit.school_class.id)
    content = report_csv(report, visit.text("separator") or ",")
    return Download(f"{report.class_name} {date.today()}.csv", "text/csv; charset=utf-8", content)


def hand_in(visit: Visit) -> Json:
    """One file to a request, so that there is no limit to their number."""
    file, pupil = visit.file(), visit.text("pupil")
    choices = {file_key(file.content): pupil} if pupil else None
    (receipt,) = import_hand_ins(visit.store, visit.school_class.id, [file], choices)
    question = _question(visit, receipt) if receipt.status == "choose" else ""
    return {"status": receipt.status, "message": receipt.message, "html": question}


def _question(visit: Visit, receipt: Receipt) -> Html:
    pupils = (*receipt.candidates, *visit.store.pupils(visit.school_class.id))
    choices = {"": _("Choose the pupil"), **{pupil.id: pupil.name for pupil in pupils}}
    if receipt.name:
        choices[NEW_PUPIL] = _("Add {name} to the class", name=receipt.name)
    label = _("Whose is {file}?", file=receipt.file)
    picker = tag("select", options(choices), name="pupil", required="", aria_label=label)
    return form(visit.here("hand-in"), tag("div.pw-field", picker), button=submit(_("Save")))
