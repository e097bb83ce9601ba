"""The bytes of a text file as text, whichever program saved it."""

import codecs
import re
from typing import NamedTuple

_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What Excel's CSV, Macintosh CSV and MS-DOS CSV use for Western languages.
_OLD_ENCODINGS = ("cp1252", "mac_roman", "cp850")
_NOT_ASCII = re.compile(r"[^\x00-\x7f]+")
_PUNCTUATION = "\u00a0\u2018’“”–—•·…°ºª«»€£"


class Decoded(NamedTuple):
    text: str  # A file that is not text leaves control characters in it.
    sure: bool  # False if the letters beyond ASCII may be the wrong ones.


def decode(data: bytes) -> Decoded:
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if data.startswith(mark)), None)
    sure = True
    # UTF-16 without its mark: every other byte of plain text is zero.
    if encoding is None and 4 * data.count(0) > len(data):
        encoding = "utf-16-le" if data[1::2].count(0) > data[::2].count(0) else "utf-16-be"
    elif encoding is None and 0 in data[:2]:
        encoding, sure = "utf-16-le" if data[0] else "utf-16-be", False
    try:
        text = data.decode(encoding or "utf-8-sig")
    except UnicodeDecodeError:
        text, sure = _decode_old(data)
    return Decoded(text.rstrip("\x00\x1a"), sure)


def _decode_old(data: bytes) -> Decoded:
    readings = [data.decode(encoding, "replace") for encoding in _OLD_ENCODINGS]
    best = min(readings, key=_oddities)
    partly_utf8 = re.search(rb"\xc3[\x80-\xbf]", data)
    if partly_utf8 or 4 * _oddities(best) > len(_NOT_ASCII.findall(best)):
        return Decoded(readings[0], False)
    return Decoded(best, True)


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
