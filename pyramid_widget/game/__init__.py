"""Cards, rules, positions, score and deals. Imports nothing else of ours."""

from .cards import Card
from .errors import IllegalMoveError, MalformedMoveError, PyramidError, SetupError
from .game import Game
from .moves import DRAW, RECYCLE, Move
from .position import Position
from .rules import PRESETS, Rules

__all__ = [
    "DRAW",
    "PRESETS",
    "RECYCLE",
    "Card",
    "Game",
    "IllegalMoveError",
    "MalformedMoveError",
    "Move",
    "Position",
    "PyramidError",
    "Rules",
    "SetupError",
]
