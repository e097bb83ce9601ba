"""Turns the bytes of a text file or a workbook into rows of text."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from itertools import islice
from typing import NamedTuple

from ...game.errors import PyramidError, SetupError
from ..text_files import decode

LARGEST_FILE = 5_000_000
MOST_ROWS = 5_000
_LARGEST_UNZIPPED = 20_000_000
_MOST_COLUMNS = 200
_MOST_SHEETS = 50


class Row(NamedTuple):
    line: int
    cells: list[str]


def read_text(data: bytes) -> str:
    """Refuses what might give a wrong name."""
    text, sure = decode(data)
    control = re.search(r"[\x00-\x08\x0e-\x1f]", text)
    binary = not sure and re.search(r"[\x00-\x08]", text)
    if binary or data.startswith((b"\xd0\xcf\x11\xe0", b"%PDF", b"{\\rtf")):
        raise _another_kind()
    if not sure:
        raise SetupError("The letters in this file cannot be read. Save it as CSV UTF-8.")
    if control:
        line = text.count("\n", 0, control.start()) + 1
        raise SetupError("Line {line} holds a control character, so this is not text.", line=line)
    return text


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
