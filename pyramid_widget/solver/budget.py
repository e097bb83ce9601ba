"""Counts a search's steps."""


class OutOfStepsError(Exception):
    """The budget is spent. Whoever raises this has kept its work, so the next call goes on."""


class Meter:
    __slots__ = ("left",)

    def __init__(self) -> None:
        self.left = 0

    def spend(self) -> None:
        """Count a step that has just been finished."""
        self.left -= 1
        if self.left <= 0:
            raise OutOfStepsError
