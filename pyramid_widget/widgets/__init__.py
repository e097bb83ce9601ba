"""Thin anywidget adapters around the sessions in `play`."""

from .drill import Drill
from .pyramid import Pyramid

__all__ = ["Drill", "Pyramid"]
