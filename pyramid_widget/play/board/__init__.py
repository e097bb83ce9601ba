"""A game of Pyramid on the table."""

from .session import BoardSession

__all__ = ["BoardSession"]
