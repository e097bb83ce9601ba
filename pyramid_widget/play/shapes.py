"""Checks on JSON that comes from a browser."""

from collections.abc import Mapping
from types import UnionType
from typing import Any

from ..game import PyramidError

Json = dict[str, Any]
Shape = Mapping[str, type | UnionType]

LONGEST_TEXT = 4000
_LARGEST_NUMBER = 2**53


class ShapeError(PyramidError):
    """A message or a stored record that is not what it should be."""


def check_shape(data: object, shape: Shape) -> Json:
    """`data`, if it has each field with the right type. A field that may be None may be absent."""
    if not isinstance(data, dict):
        raise ShapeError("it is not a JSON object")
    for field, kind in shape.items():
        value = data.get(field)
        if not isinstance(value, kind) or (isinstance(value, bool) and isinstance(0, kind)):
            raise ShapeError("{field} is missing or of the wrong type", field=field)
        if isinstance(value, str) and len(value) > LONGEST_TEXT:
            raise ShapeError("{field} is over {limit} characters", field=field, limit=LONGEST_TEXT)
        if isinstance(value, int | float) and not 0 <= value <= _LARGEST_NUMBER:
            raise ShapeError("{field} is out of range", field=field)
    return data
