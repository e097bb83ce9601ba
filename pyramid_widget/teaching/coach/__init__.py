"""Explains moves, gives hints and reviews games, saying only what it has proved."""

from .claims import Claim
from .coach import Coach, explain, hint, review
from .explanations import Explanation
from .hints import Hint, Step
from .reviews import Review, ReviewStep

__all__ = [
    "Claim",
    "Coach",
    "Explanation",
    "Hint",
    "Review",
    "ReviewStep",
    "Step",
    "explain",
    "hint",
    "review",
]
