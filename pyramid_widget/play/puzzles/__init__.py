"""The two puzzles' conversations with their pages."""

from .find_the_move import FindTheMoveSession
from .session import PuzzleSession
from .which_move import WhichMoveSession

__all__ = ["FindTheMoveSession", "PuzzleSession", "WhichMoveSession"]
