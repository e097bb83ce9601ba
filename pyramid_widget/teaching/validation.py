"""Checks on JSON from outside: a page's messages, stored records and handed-in files."""

from collections.abc import Collection, Mapping
from numbers import Real
from types import UnionType
from typing import Any

from ..game.errors import SetupError, quoted

Json = dict[str, Any]
Shape = Mapping[str, type | UnionType]

_LONGEST_FIELD = 4000
_LARGEST_NUMBER = 2**53


class ShapeError(SetupError):
    """A message or a stored record that is not what it should be."""


def check_shape(data: object, shape: Shape) -> Json:
    """`data`, if it has each field with the right type. A field that may be None may be absent."""
    if not isinstance(data, dict):
        raise ShapeError("it is not a JSON object")
    for field, kind in shape.items():
        value = data.get(field)
        if not isinstance(value, kind) or (isinstance(value, bool) and isinstance(0, kind)):
            raise ShapeError("{field} is missing or of the wrong type", field=field)
        if isinstance(value, str) and len(value) > _LONGEST_FIELD:
            raise ShapeError(
                "{field} is over {limit} characters", field=field, limit=_LONGEST_FIELD
            )
        if isinstance(value, int | float) and not 0 <= value <= _LARGEST_NUMBER:
            raise ShapeError("{field} is out of range", field=field)
    return data


def number(name: str, value: Any, lowest: float, highest: float) -> float:
    """`value` as a float within its limits. NaN is within none."""
    real: Any = value if isinstance(value, Real) and not isinstance(value, bool) else None
    if real is None or not lowest <= real <= highest:
        raise SetupError(
            "{name} must be a number from {lowest} to {highest}, not {value}.",
            name=name,
            lowest=lowest,
            highest=highest,
            value=quoted(value),
        )
    return float(real)


def line_of_text(name: str, value: object, shortest: int, longest: int) -> str:
    if (
        not isinstance(value, str)
        or not shortest <= len(value) <= longest
        or not value.replace("\u00a0", " ").isprintable()
    ):
        raise SetupError(
            "{name} must be one line of {shortest} to {longest} characters, not {value}.",
            name=name,
            shortest=shortest,
            longest=longest,
            value=quoted(value),
        )
    return value


def fields_of(data: object, names: Collection[str], version: int | None = None) -> dict[str, Any]:
    """The named fields of a JSON object, whose `format` must be `version` if one is given."""
    if not isinstance(data, dict):
        raise SetupError("A saved record must be a JSON object, not {value}.", value=quoted(data))
    found = data.get("format")
    if version is not None and (type(found) is not int or found != version):
        raise SetupError(
            "This record has format {found}, but only format {known} can be read.",
            found=quoted(found),
            known=version,
        )
    for name in names:
        if name not in data:
            raise SetupError("This record has no {name}.", name=name)
    return {name: data[name] for name in names}
