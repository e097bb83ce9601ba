"""Finds the pupils in a class list. `docs/roster.md` lists the forms that are read."""

import re
from collections import Counter
from typing import NamedTuple

from ...game.errors import SetupError, quoted
from ...teaching.wording import _, describe
from ..names import LONGEST_NAME, loose_key, name_key, plain_words, tidy
from ..records.classes import MOST_PUPILS
from .headings import (
    ADULT_ROLES,
    GONE,
    PUPIL_ROLES,
    SUMMARIES,
    TITLE_WORDS,
    Heading,
    find_heading,
    read_heading,
)
from .tables import LARGEST_FILE, Row, read_text, split_text, unzip

_DELIMITERS = "\t;,|"
_NUMBER = re.compile(r"(?:[(#]?\d{1,3}(?:\s?[.):–-]+\s*|\s+)|[-*•·–]\s+|•)(?=\S)")
_EMAIL = re.compile(r"[<(]?([^\s<>(),;@]+@[^\s<>(),;@]+\.[^\s<>(),;@]+)[>)]?")
_DATE = re.compile(r"\(?\b\d{1,4}[./-]\d{1,2}[./-]\d{2,4}\b\)?")
_AND = re.compile(r" (?:and|&) ")
_NOT_A_PUPIL = re.compile(
    r"(?:boys|girls|niños|niñas)\W*|.* (?:table|group|team)\W*"
    r"|(?:table|group|team|mesa|grupo) \w+\W*|(?:mrs?|ms|miss)\.? .*"
    r"|(?:(?:class )?teacher|assistant|ta|docente|profesora?|maestr[oa]) ?:.*",
    re.IGNORECASE,
)
_SUFFIX = re.compile(r"(?:jr|sr|ii|iii|iv)\.?", re.IGNORECASE)
_TOTAL = re.compile(r"(?:grand )?(?:total|count)\b.*|\d+ (?:pupils|students|rows)", re.IGNORECASE)


class Entry(NamedTuple):
    """A pupil in a list. `identities` holds an "email" or an "id", and is never stored as it is."""

    name: str
    identities: dict[str, str]


class ClassList(NamedTuple):
    entries: list[Entry]
    notes: list[str]


def read_class_list(
    source: bytes | str, file_name: str = "", sheet: str | None = None
) -> ClassList:
    """From a file's bytes or pasted text. The content decides the format, and not the name."""
    try:
        if len(source) > LARGEST_FILE:
            raise SetupError("This file is over {limit} MB.", limit=LARGEST_FILE // 1_000_000)
        zipped = isinstance(source, bytes) and source.startswith(b"PK\x03\x04")
        content = unzip(source) if isinstance(source, bytes) and zipped else source
        if isinstance(content, dict):
            return _read_rows(_choose_sheet(content, sheet))
        return _read_rows(_split(content if isinstance(content, str) else read_text(content)))
    except SetupError as error:
        if not file_name:
            raise
        raise SetupError("{file}: {cause}", file=tidy(file_name), cause=describe(error)) from None


def _choose_sheet(sheets: dict[str, list[Row]], wanted: str | None) -> list[Row]:
    filled = [name for name, rows in sheets.items() if rows]
    if wanted is None:
        fitting = [name for name in filled if find_heading(sheets[name])] or filled
    else:
        fitting = [name for name in filled if name_key(name) == name_key(wanted)]
    if filled and len(fitting) != 1:
        raise SetupError(
            "Say which sheet holds the class: {choices}.", choices=", ".join(fitting or filled)
        )
    return sheets[fitting[0]] if fitting else []


def _split(text: str) -> list[Row]:
    text = re.sub(r'\A\ufeff*(?:"?sep=."?(?=[\r\n]))?', "", text)
    if text.lstrip().startswith(("{", "[{", "<?xml", "<!", "<html", "<table")):
        raise SetupError("This is not a list of names. Save it as .xlsx or CSV.")
    splits = [split_text(text, each) for each in _DELIMITERS if each in text or each == ","]

    def fit(rows: list[Row]) -> tuple[object, ...]:
        heading = find_heading(rows)
        divided = sum(len(row.cells) > 1 for row in rows)
        return heading.strength if heading else (), divided

    return max(splits, key=fit)


def _read_rows(rows: list[Row]) -> ClassList:
    heading = find_heading(rows)
    notes: list[str] = []
    entries = _under_heading(heading, rows, notes) if heading else _bare(rows, notes)
    entries = _told_apart(entries)
    if not entries:
        raise SetupError("No pupils were found. Write one name on each line.")
    if len(entries) > MOST_PUPILS:
        raise SetupError("A class can have at most {limit} pupils.", limit=MOST_PUPILS)
    return ClassList(entries, notes)


def _under_heading(heading: Heading, rows: list[Row], notes: list[str]) -> list[Entry]:
    _check_heading(heading, rows[heading.place])
    entries, groups, left_out = [], set(), 0
    for row in rows[heading.place + 1 :]:
        cells = {
            meaning: tidy(row.cells[at]) if at < len(row.cells) else ""
            for meaning, (at, *_others) in heading.columns.items()
        }
        if heading.width == 1:  # So a comma belongs to "Surname, First".
            cells = {"full": tidy(",".join(filter(str.strip, row.cells)))}
        _check_quotes(row, heading)
        again = read_heading(0, row)
        if (again and again.strength >= heading.strength) or _is_summary(cells, row):
            continue
        if _is_left_out(cells, row):
            left_out += 1
            continue
        entry = _entry(_joined(cells, row), row)
        ids = {"email": cells.get("email"), "id": cells.get("school-id")}
        known = {kind: value.casefold() for kind, value in ids.items() if value}
        if cells.get("id") and "id" not in known:
            known["row-id"] = cells["id"].casefold()
        entries.append(Entry(entry.name, entry.identities | known))
        groups.add(cells.get("group", ""))
    if left_out:
        notes.append(_("Adults and former pupils left out: {count}.", count=left_out))
    if len(groups - {""}) > 1:
        notes.append(_("The list names several classes. All its pupils were put in this one."))
    return entries


def _check_heading(heading: Heading, row: Row) -> None:
    columns = heading.columns
    for meaning in ("first", "last") if "first" in columns else ("full",):
        if len(columns.get(meaning, ())) > 1:
            one, other, *_rest = (quoted(row.cells[at]) for at in columns[meaning])
            raise SetupError(
                "Both {one} and {other} could hold the pupils' names. Delete one column.",
                one=one,
                other=other,
            )
    if not columns.keys() & {"first", "full", "person"}:
        raise SetupError("There is a column of surnames, but none headed First name.")
    if "staff" in columns and not columns.keys() & {"school-id", "role", "email"}:
        raise SetupError("This is a list of staff. Export the list of students.")
    if "account" in columns and "role" not in columns:
        raise SetupError("There is no role column, so pupils cannot be told from adults. Add one.")


def _check_quotes(row: Row, heading: Heading | None = None) -> None:
    """An unclosed quotation mark swallows the lines after it."""
    names = ("first", "last", "full")
    columns = (
        [heading.columns[each][0] for each in names if each in heading.columns] if heading else []
    )
    for at, cell in enumerate(row.cells):
        last = at == len(row.cells) - 1
        swallowed = (last and cell.endswith("\n")) or re.search(r"\n.*[,;\t]", cell)
        if swallowed and (not heading or at in columns or (last and cell.endswith("\n"))):
            line = row.line - cell.rstrip("\n").count("\n")
            raise SetupError("Line {line} opens a quotation mark and does not close it.", line=line)


def _is_summary(cells: dict[str, str], row: Row) -> bool:
    """Google Classroom's Points row, a total, or a remark below the table."""
    parts = [cells[each] for each in ("first", "last", "full") if cells.get(each)]
    if "@" in cells.get("email", ""):
        return False
    if not parts:
        return not cells.get("role") or loose_key(cells["role"]) not in PUPIL_ROLES
    words = [part for part in parts if _has_letters(part) or part[0] in "=+@"]
    if len(words) != 1:
        return not words and not any(char.isalnum() for char in "".join(parts))
    alone = len(cells) > 1 and sum(bool(cell.strip()) for cell in row.cells) == 1
    return _is_total(words[0]) or (alone and _is_title(words[0]))


def _is_total(text: str) -> bool:
    return loose_key(text) in SUMMARIES or bool(_TOTAL.fullmatch(text)) or text.startswith("# ")


def _is_title(text: str) -> bool:
    words = plain_words(text)
    return text.endswith(":") or text[0] == "#" or len(words) > 7 or bool(TITLE_WORDS & {*words})


def _is_left_out(cells: dict[str, str], row: Row) -> bool:
    role = loose_key(cells.get("role", "student"))
    if role not in PUPIL_ROLES | ADULT_ROLES:
        raise SetupError(
            "Line {line} has the role {role}. Change it to student or teacher.",
            line=row.line,
            role=quoted(cells["role"]),
        )
    return role in ADULT_ROLES or loose_key(cells.get("status", "")) in GONE


def _joined(cells: dict[str, str], row: Row) -> str:
    first, last = cells.get("first", ""), cells.get("last", "")
    full = cells.get("full", "" if first else cells.get("person", ""))
    if "first" in cells and "last" in cells and (first or last):
        return f"{first} {last}".replace(",", "")
    # Beside a column of first names, "Name" may be the surname; beside surnames, the reverse.
    whole = _turned(full, row)
    if first and not {*plain_words(first)} <= {*plain_words(whole)}:
        return f"{_turned(first, row)} {whole}"
    if last and not {*plain_words(last)} <= {*plain_words(whole)}:
        return f"{whole} {last}"
    return whole


def _turned(text: str, row: Row) -> str:
    """ "Surname, First" as "First Surname", without a list's number. An email stays at the end."""
    number = _NUMBER.match(text)
    text = text[number.end() :] if number else text
    emails = _emails(text)
    parts = [part.strip() for part in _without_emails(text).split(",") if part.strip()]
    suffixes = [part for part in parts[1:] if _SUFFIX.fullmatch(part)]
    parts = [part for part in parts if part not in suffixes]
    if len(parts) > 2:
        raise SetupError(
            "Line {line} has several commas: {text}. Write one name on each line.",
            line=row.line,
            text=quoted(text),
        )
    return " ".join([*reversed(parts), *suffixes, *emails])


def _emails(text: str) -> list[str]:
    return _EMAIL.findall(text[: 4 * LONGEST_NAME])


def _without_emails(text: str) -> str:
    return _EMAIL.sub("", text[: 4 * LONGEST_NAME])


def _entry(text: str, row: Row) -> Entry:
    name = tidy(_DATE.sub("", _without_emails(text))).strip(" ,;")  # Every pupil sees the name.
    if not name or re.fullmatch(r"#[A-Z/0]+[!?]?", name):  # Or a formula's error, such as #REF!
        raise SetupError("Line {line} has no name.", line=row.line)
    if len(name) > LONGEST_NAME:
        raise SetupError("Line {line} is too long to be a name.", line=row.line)
    if "\ufffd" in name:
        raise SetupError("The letters in this file cannot be read. Save it as CSV UTF-8.")
    emails = _emails(text)
    return Entry(name, {"email": emails[0].casefold()} if emails else {})


def _bare(rows: list[Row], notes: list[str]) -> list[Entry]:
    """A list with no headings."""
    if len(rows) == 1 and len(_texts(rows[0])) > 2:
        rows = [Row(rows[0].line, [name]) for cell in rows[0].cells for name in _AND.split(cell)]
    rows = [single for row in rows for single in _addressees(row)]
    numbered = [bool(_NUMBER.match(tidy(" ".join(row.cells)))) for row in rows]
    first_numbered = numbered.index(True) if 2 * sum(numbered) > len(rows) else 0
    entries: list[Entry] = []
    for place, row in enumerate(rows):
        _check_quotes(row)
        whole, texts = tidy(" ".join(row.cells)), _texts(row)
        if not whole:
            continue
        title = not entries and not numbered[place] and len(rows) > 1 and _is_title(whole)
        aside = title or _is_total(whole) or _NOT_A_PUPIL.fullmatch(whole[: 4 * LONGEST_NAME])
        if place < first_numbered or aside or not (texts or "@" in whole):
            notes.append(_("Line {line} was left out: {text}.", line=row.line, text=quoted(whole)))
            continue
        # A comma with a space after it is a person's writing. One without is a spreadsheet's.
        if not all(text.startswith((" ", "\u00a0")) for text in texts[1:]):
            raise SetupError(
                "Line {line} has several columns, and no heading says which is which. "
                "Add a first line such as: First name,Last name",
                line=row.line,
            )
        entries.append(
            _entry(" ".join([_turned(tidy(",".join(texts)), row), *_emails(whole)]), row)
        )
    return entries


def _addressees(row: Row) -> list[Row]:
    """A line copied from an email's To field holds a pupil in each cell."""
    if sum(bool(_emails(cell)) for cell in _texts(row)) < 2:
        return [row]
    return [Row(row.line, [cell]) for cell in row.cells]


def _texts(row: Row) -> list[str]:
    """The cells that are not only a number, a date or an email address."""
    return [
        cell
        for cell in row.cells
        if re.match(r"\s*[=+@]\d", cell) or _has_letters(_without_emails(cell))
    ]


def _has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def _told_apart(entries: list[Entry]) -> list[Entry]:
    """Without repeated rows (Clever has one for each contact), or identities that pupils share."""
    unique: dict[object, Entry] = {}
    for place, entry in enumerate(entries):
        identity = entry.identities.get("id") or tuple(entry.identities.items())
        unique.setdefault((name_key(entry.name), identity or place), entry)
    uses = Counter(pair for entry in unique.values() for pair in entry.identities.items())
    # A plain ID column that counts 1, 2, 3 is the row's number, and changes with the order.
    counting = all(entry.identities.get("row-id") == str(n) for n, entry in enumerate(entries, 1))
    return [
        Entry(
            name,
            {
                kind.removeprefix("row-"): value
                for kind, value in identities.items()
                if uses[kind, value] == 1 and not (counting and kind == "row-id")
            },
        )
        for name, identities in unique.values()
    ]
