"""Looks sentences up in the gettext catalogue, in the language being spoken."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from ..game.errors import PyramidError, SetupError, quoted

LANGUAGES = ("en", "es")
CATALOGUES = Path(__file__).parent / "locale"

_language = ContextVar("language", default="en")


def check_language(language: object) -> str:
    """The language's code, or a `SetupError` that lists the ones there are."""
    if not isinstance(language, str) or language not in LANGUAGES:
        raise SetupError(
            "There is no language {name}. Choose from: {choices}.",
            name=quoted(language),
            choices=", ".join(LANGUAGES),
        )
    return language


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Word everything inside the block in `language`."""
    token = _language.set(check_language(language))
    try:
        yield
    finally:
        _language.reset(token)


def spoken_language() -> str:
    return _language.get()


def translate(english: str) -> str:
    """The catalogue's version of a text, or the text itself when it has none."""
    language = _language.get()
    return english if language == "en" else catalogue(language).get(english, english)


def _(english: str, /, **values: object) -> str:
    """A sentence with its `{blanks}` filled. Pass a literal, so that it can be extracted."""
    return translate(english).format(**values)


def deferred(english: str) -> str:
    """Mark a literal for the catalogue where it is defined; `_` words it where it is used."""
    return english


def describe(error: PyramidError) -> str:
    return _(error.template, **error.values)


@cache
def catalogue(language: str) -> dict[str, str]:
    """Read a PO file. The standard library reads only the compiled form, which can go stale."""
    texts: list[str] = []
    for line in (CATALOGUES / f"{language}.po").read_text(encoding="utf-8").splitlines():
        if line.startswith(("msgid ", "msgstr ")):
            texts.append(json.loads(line.partition(" ")[2]))
        elif line.startswith('"'):
            texts[-1] += json.loads(line)
    pairs = zip(texts[::2], texts[1::2], strict=True)
    return {english: translated for english, translated in pairs if english and translated}
