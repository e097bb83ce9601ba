"""Turns the bytes of a text file or a workbook into rows of text."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from ...game.errors import PyramidError, SetupError

LARGEST_FILE = 5_000_000
MOST_ROWS = 5_000
_LARGEST_UNZIPPED = 20_000_000
_MOST_COLUMNS = 200
_MOST_SHEETS = 50

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What Excel's CSV, Macintosh CSV and MS-DOS CSV use for Western languages.
_OLD_ENCODINGS = ("cp1252", "mac_roman", "cp850")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")
_PUNCTUATION = "\u00a0\u2018’“”–—•·…°ºª«»€£"


class Row(NamedTuple):
    line: int
    cells: list[str]


def decode(data: bytes) -> str:
    if data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        raise _another_kind()
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "utf-8-sig")
    if encoding == "utf-8-sig" and 4 * data.count(0) > len(data):
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        text = _decode_old(data)
    text = text.rstrip("\x00\x1a")
    if control := re.search(r"[\x00-\x08\x0e-\x1f]", text):
        line = text.count("\n", 0, control.start()) + 1
        raise SetupError("Line {line} holds a control character, so this is not text.", line=line)
    return text


def _decode_old(data: bytes) -> str:
    if re.search(rb"[\x00-\x08]", data):
        raise _another_kind()
    readings = [data.decode(encoding, "replace") for encoding in _OLD_ENCODINGS]
    best = min(readings, key=_oddities)
    if 4 * _oddities(best) > len(_NOT_ASCII.findall(best)) or _mixes_encodings(data):
        raise SetupError("The letters in this file cannot be read. Save it as CSV UTF-8.")
    return best


def _mixes_encodings(data: bytes) -> bool:
    return re.search(rb"\xc3[\x80-\xbf]", data) is not None


def _oddities(text: str) -> int:
    """Runs of unusual characters that no name would hold, a sign of the wrong encoding."""
    count = 0
    for run in _NOT_ASCII.finditer(text):
        before, after = text[run.start() - 1 : run.start()], text[run.end() : run.end() + 1]
        if all(char in _PUNCTUATION for char in run[0]):
            count += before.isalpha() and after.isalpha() and run[0] not in "’\u00a0–·"
        else:
            shouts = before.islower() and not run[0].islower()
            count += not run[0].isalpha() or len(run[0]) > 3 or shouts
    return count


def _another_kind() -> SetupError:
    return SetupError(
        "This kind of file cannot be read. Save it as .xlsx or CSV, with no password."
    )


def split_text(text: str, delimiter: str) -> list[Row]:
    """The rows that are not blank. A cell keeps the spaces around it."""
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter)
    try:
        return _filled(Row(reader.line_num, cells[:_MOST_COLUMNS]) for cells in reader)
    except csv.Error:
        raise SetupError("Line {line} is too long to be a name.", line=reader.line_num) from None


def _filled(rows: Iterable[Row]) -> list[Row]:
    kept = list(islice((row for row in rows if "".join(row.cells).strip()), MOST_ROWS + 1))
    if len(kept) > MOST_ROWS:
        raise SetupError("A class list can have at most {limit} rows.", limit=MOST_ROWS)
    return kept


def unzip(data: bytes) -> dict[str, list[Row]] | bytes:
    """A workbook's visible sheets by name, or the users.csv of a OneRoster bundle."""
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > _LARGEST_UNZIPPED:
                raise SetupError(
                    "This file unpacks to over {limit} MB.", limit=_LARGEST_UNZIPPED // 1_000_000
                )
            if "users.csv" in archive.namelist():
                return archive.read("users.csv")
            if not any(name.startswith("xl/") for name in archive.namelist()):
                raise _another_kind()
        return _read_workbook(data)
    except PyramidError:
        raise
    except Exception:  # A broken workbook can fail in any of the readers beneath openpyxl.
        raise SetupError("This workbook is damaged. Open it and save it again.") from None


def _read_workbook(data: bytes) -> dict[str, list[Row]]:
    import openpyxl

    sheets = {}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # About styles, which are not read.
        book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        for sheet in book.worksheets[:_MOST_SHEETS]:
            if sheet.sheet_state == "visible":
                sheet.reset_dimensions()  # Some exporters state them wrongly.
                lines = enumerate(islice(sheet.iter_rows(values_only=True), 4 * MOST_ROWS), 1)
                sheets[sheet.title] = _filled(
                    Row(line, list(map(_cell_text, cells[:_MOST_COLUMNS]))) for line, cells in lines
                )
    return sheets


def _cell_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return "" if value is None else str(value)
