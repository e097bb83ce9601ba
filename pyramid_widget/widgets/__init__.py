"""Thin anywidget adapters around the sessions in `play`."""

from .pyramid import Pyramid

__all__ = ["Pyramid"]
