"""Rules as data, and the presets."""

from dataclasses import dataclass, fields, replace
from typing import Any

from .errors import SetupError, one_of, whole_number, yes_or_no
from .facts import HIGHEST_TARGET, Facts, read_facts, write_facts
from .layout import pyramid_size

LOWEST_TARGET = 5
FEWEST_ROWS, MOST_ROWS = 3, 7
LONGEST_STOCK = 24
MOST_PASSES = 9
HARDEST_LEVEL = 3


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules:
    """What a game is played by. The defaults are the `relaxed` preset.

    target: what a pair must make. A card of this value leaves alone.
    rows: the pyramid's height.
    passes: trips through the stock, or None for no limit.
    open_stock: the stock's top card is face up and free.
    clear_all: a win needs the stock and the waste cleared too.
    stock: cards in the stock. None is the rest of the pack, up to 24, or with a `level`
        one card for each row.
    level: 1 to 3 for a deal that is built to be winnable; 2 and 3 add choices between twins.
    facts: the pairs to build the deal from, such as ["8+5", "9+4"]. Implies a `level`.
    """

    target: int = 13
    rows: int = 7
    passes: int | None = None
    open_stock: bool = False
    clear_all: bool = False
    stock: int | None = None
    level: int | None = None
    facts: Facts = ()

    def __post_init__(self) -> None:
        def settle(name: str, value: object) -> None:
            object.__setattr__(self, name, value)

        settle("target", whole_number("target", self.target, LOWEST_TARGET, HIGHEST_TARGET))
        settle("rows", whole_number("rows", self.rows, FEWEST_ROWS, MOST_ROWS))
        for name, lowest, highest in (
            ("passes", 1, MOST_PASSES),
            ("stock", 0, LONGEST_STOCK),
            ("level", 1, HARDEST_LEVEL),
        ):
            if getattr(self, name) is not None:
                settle(name, whole_number(name, getattr(self, name), lowest, highest))
        yes_or_no("open_stock", self.open_stock)
        yes_or_no("clear_all", self.clear_all)
        settle("facts", read_facts(self.facts, self.target))
        if self.facts and self.level is None:
            settle("level", 1)
        self._refuse_the_impossible()

    def _refuse_the_impossible(self) -> None:
        if self.clear_all and not self.open_stock:
            raise SetupError("clear_all needs open_stock, or two stock cards could never pair.")
        if self.level and self.stock_size < 2:
            raise SetupError("A deal that is built to be won needs a stock of 2 cards or more.")
        if self.level and self.rows < self.level + 2:
            raise SetupError(
                "Level {level} needs at least {rows} rows to hold its choices between twins.",
                level=self.level,
                rows=self.level + 2,
            )

    @property
    def numbered(self) -> bool:
        """Number cards in place of A, J, Q and K."""
        return self.target != 13

    @property
    def pyramid_size(self) -> int:
        return pyramid_size(self.rows)

    @property
    def copies(self) -> int:
        """Cards of each value in the pack: four, or more if a low target would run short."""
        needed = self.pyramid_size + (self.rows if self.stock is None else self.stock)
        return max(4, 2 * -(-needed // (2 * self.target)))

    @property
    def stock_size(self) -> int:
        if self.stock is not None:
            return self.stock
        if self.level:
            return self.rows
        return min(LONGEST_STOCK, self.copies * self.target - self.pyramid_size)

    @property
    def deck_size(self) -> int:
        return self.pyramid_size + self.stock_size

    @property
    def whole_pack(self) -> bool:
        """Whether every card of the pack is dealt, so that a player can count what is left."""
        return not self.level and self.deck_size == self.copies * self.target

    def nearest_preset(self) -> tuple[str, dict[str, Any]]:
        """The preset that these rules are closest to, and the fields that differ from it."""
        differences = {
            name: {
                field.name: getattr(self, field.name)
                for field in fields(self)
                if getattr(self, field.name) != getattr(preset, field.name)
            }
            for name, preset in PRESETS.items()
            if bool(preset.level) == bool(self.level)
        }
        return min(differences.items(), key=lambda item: len(item[1]))

    def __str__(self) -> str:
        name, changes = self.nearest_preset()
        if self.facts:
            changes["facts"] = write_facts(self.facts)
        return " ".join([name, *(f"{field}={value}" for field, value in changes.items())])

    def __repr__(self) -> str:
        return f"<Rules {self}>"


PRESETS = {
    "relaxed": Rules(),
    "classic": Rules(passes=3, open_stock=True, clear_all=True),
    "microsoft": Rules(passes=3, open_stock=True),
    "classroom": Rules(rows=5, level=1),
    "make10": Rules(target=10, rows=6),
}


def find_rules(rules: object, **changes: Any) -> Rules:
    """A preset by name, or the `Rules` given, with some fields changed.

    Facts settle a preset's target, unless one is given too.
    """
    if not isinstance(rules, Rules):
        rules = PRESETS[one_of("rules", rules, tuple(PRESETS))]
        if "target" not in changes and "facts" in changes:
            changes["facts"] = facts = read_facts(changes["facts"], None)
            changes["target"] = sum(facts[0]) if facts else rules.target
    for name in changes:
        one_of("setting", name, tuple(field.name for field in fields(Rules)))
    return replace(rules, **changes) if changes else rules
