"""A class as one CSV file. `docs/records.md` describes the columns."""

import csv
import io
import re

from ...game.errors import one_of
from .pupils import local_time
from .summary import Report

COLUMNS = (
    *("class", "pupil", "time", "source", "kind", "fact", "target", "question", "answer"),
    *("right", "helped", "tries", "seconds", "slip", "exit_check", "standing", "attempt_id"),
)

# Also after a separator, where a spreadsheet that expects the other one would start a cell.
_FORMULA = re.compile(r"""(^|[,;])(?=[\s"]*[=+\-−@\uff1d\uff0b\uff0d\uff20])""")
_MONTH = (
    "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|ene|abr|ago|dic)"
    "(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember|ro|rero|zo|o|io|sto|tiembre|ubre|iembre)?"
)
_NUMBER_OR_DATE = re.compile(
    rf"(?=.*\d)(?:[\d\s.,:/()%$€£-]|e\+?(?=\d)|e(?=-)|[ap]m|{_MONTH})+", re.I
)


def as_text(text: str) -> str:
    """With an apostrophe wherever a spreadsheet would see a formula, a number or a date."""
    if _NUMBER_OR_DATE.fullmatch(text) and text[0] != "-":
        text = f"'{text}"
    return _FORMULA.sub(r"\1'", text)


def report_csv(report: Report, separator: str = ",") -> bytes:
    """A row for each attempt, and one for a pupil who has none. `;` brings decimal commas."""
    separator = one_of("separator", separator, (",", ";"))
    point = "." if separator == "," else ","
    file = io.StringIO()
    writer = csv.DictWriter(file, COLUMNS, delimiter=separator)
    writer.writeheader()
    for pupil in report.pupils:
        who = {"class": as_text(report.class_name), "pupil": as_text(pupil.name)}
        marks = {fact: pupil.mark(fact) for fact in pupil.progress}
        if not pupil.attempts:
            writer.writerow(who)
        for attempt in pupil.attempts:
            answer = attempt.answer
            writer.writerow(
                {
                    **who,
                    "time": local_time(attempt.at).isoformat(" ", "seconds"),
                    "source": as_text(attempt.source),
                    "kind": attempt.kind,
                    "fact": attempt.fact,
                    "target": attempt.fact.whole,
                    "question": as_text(attempt.question),
                    "answer": answer if answer.isdigit() and len(answer) < 4 else as_text(answer),
                    "right": int(attempt.right),
                    "helped": int(attempt.helped),
                    "tries": attempt.tries,
                    "seconds": f"{attempt.seconds:.1f}".replace(".", point),
                    "slip": attempt.slip,
                    "exit_check": int(attempt.exit_check),
                    "standing": marks.get(attempt.fact, "new"),
                    "attempt_id": as_text(attempt.id),
                }
            )
    return file.getvalue().encode("utf-8-sig")
