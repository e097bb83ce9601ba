"""Thin anywidget adapters around the sessions in `play`."""

from .drill import Drill
from .example import Example
from .pyramid import Pyramid

__all__ = ["Drill", "Example", "Pyramid"]
