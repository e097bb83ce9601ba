"""The game's stopwatch."""

from time import time


class Clock:
    """Reads the wall clock, since a monotonic one stands still while a laptop sleeps."""

    def __init__(self, seconds: float | None = None) -> None:
        self.started = seconds is not None
        self._banked = seconds or 0.0
        self._since: float | None = None

    @property
    def running(self) -> bool:
        return self._since is not None

    @property
    def seconds(self) -> float:
        return self._banked + (0.0 if self._since is None else max(0.0, time() - self._since))

    def run(self) -> None:
        self.started = True
        if self._since is None:
            self._since = time()

    def stop(self) -> None:
        self._banked, self._since = self.seconds, None
