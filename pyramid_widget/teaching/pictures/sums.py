"""What a picture shows, in numerals and aloud."""

from typing import NamedTuple

from ..wording import _


class Sum(NamedTuple):
    """Two parts and their whole. `ask` leaves the second "part" or the "whole" as a question."""

    first: int
    second: int
    ask: str = ""

    @property
    def whole(self) -> int:
        return self.first + self.second

    def part_label(self, value: int) -> str:
        """The second part, or a piece of it."""
        return "?" if self.ask == "part" else str(value)

    @property
    def whole_label(self) -> str:
        return "?" if self.ask == "whole" else str(self.whole)

    @property
    def second_role(self) -> str:
        return "asked" if self.ask == "part" else "second"

    def __str__(self) -> str:
        return f"{self.first} + {self.part_label(self.second)} = {self.whole_label}"

    def spoken(self) -> str:
        if self.ask == "part":
            return _("{a} and how many more make {whole}?", a=self.first, whole=self.whole)
        if self.ask == "whole":
            return _("What do {a} and {b} make?", a=self.first, b=self.second)
        return _("{a} and {b} make {whole}.", a=self.first, b=self.second, whole=self.whole)
