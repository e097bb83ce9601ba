"""The time spent on a question, from the clock that each view sends with its messages."""

from ...teaching.validation import Json


class Stopwatch:
    def __init__(self) -> None:
        self.seconds = 0.0
        self.running = True
        self._clocks: dict[str, float] = {}
        self._latest = 0.0

    def hear(self, view: str, clock: float) -> None:
        """Each view's clock starts from nought, so only its own readings can be compared."""
        if self.running:
            self.seconds += max(0.0, clock - self._clocks.get(view, clock))
        self._clocks[view] = self._latest = clock

    def reset(self, seconds: float = 0.0, *, running: bool = True) -> None:
        self.seconds, self.running = seconds, running

    def to_json(self) -> Json:
        return {"seconds": round(self.seconds, 2), "at": self._latest if self.running else None}
