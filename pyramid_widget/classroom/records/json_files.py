"""What hand-in files and backups share: a JSON object with a kind and a format."""

import json
from collections.abc import Collection
from typing import Any

from ...game.errors import SetupError, quoted
from ...teaching.attempts import Attempt
from ...teaching.validation import fields_of
from ...teaching.wording import describe


def read_json_file(
    data: bytes, kind: str, version: int, names: Collection[str], largest: int
) -> dict[str, Any]:
    if len(data) > largest:
        raise SetupError("This file is over {limit} MB.", limit=largest // 1_000_000)
    try:
        document = json.loads(data, parse_constant=int)  # NaN and Infinity are not JSON.
    except (ValueError, RecursionError):
        document = None
    found = document.get("kind") if isinstance(document, dict) else None
    if found != kind and isinstance(found, str) and found.startswith("pyramid-widget "):
        raise SetupError("This is a {found} file, not a {kind} file.", found=found[:40], kind=kind)
    if not isinstance(document, dict) or found != kind:
        raise SetupError("This is not a whole {kind} file.", kind=kind)
    return fields_of(document, names, version)


def list_of(name: str, value: object) -> list[Any]:
    if not isinstance(value, list):
        raise SetupError("{name} must be a list, not {value}.", name=name, value=quoted(value))
    return value


def read_attempts(records: object) -> list[Attempt]:
    attempts = []
    for number, record in enumerate(list_of("attempts", records), 1):
        try:
            attempts.append(Attempt.from_json(record))
        except SetupError as error:
            raise SetupError(
                "Attempt {number}: {cause}", number=number, cause=describe(error)
            ) from None
    return attempts
