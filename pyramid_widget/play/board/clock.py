"""The game's stopwatch."""

from time import time

# A shorter absence is a reload, and the clock runs on through it. A longer one is a pause.
_RELOAD_SECONDS = 120
_LONGEST = 10**8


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

    def catch_up(self, shown: float, ago: float) -> None:
        """It never reads less than the page showed, `ago` seconds ago."""
        if self.running:
            seconds = min(shown, _LONGEST) + (ago if 0 < ago < _RELOAD_SECONDS else 0)
            self._banked += max(0.0, seconds - self.seconds)

    def stop(self) -> None:
        self._banked, self._since = self.seconds, None
