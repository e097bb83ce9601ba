"""Sets of shapes, so that the search for a shortest line need not choose within the pyramid."""

from .bound import Bound, Wants
from .shapes import Shape, Shapes


class Front:
    """Every shape that one run of pile cards can leave, and that the rest of them can clear.

    Which pyramid card each pile card took, and which pairs left between them, is decided only once
    a win is found. Those choices change neither the pile nor the cost.
    """

    __slots__ = ("after_pair", "after_single", "mask", "shapes", "supply", "wanted", "wants", "won")

    def __init__(self, shapes: list[Shape], mask: int, supply: int, wants: Wants) -> None:
        self.shapes, self.mask, self.supply, self.wants = shapes, mask, supply, wants
        self.wanted = 0
        """The pile cards that pair with a free card of some shape, and are not known to lose."""
        self.won = False
        """Whether the empty shape is one."""
        self.after_single: dict[int, Front | None] = {}
        self.after_pair: dict[int, Front | None] = {}


class Fronts:
    """Makes each front once. None stands for a front that has no shape left."""

    def __init__(self, shapes: Shapes, bound: Bound, pile_by_unit: dict[int, int]) -> None:
        self._shapes, self._bound, self._pile_by_unit = shapes, bound, pile_by_unit
        self._known: dict[tuple[int, int], Front] = {}
        self._wants: dict[int, Wants] = {}

    def __len__(self) -> int:
        return len(self._known)

    def front(self, todo: list[Shape], supply: int) -> Front | None:
        """These shapes and all that pairs lead to. They are added to the list."""
        can_clear, exits = self._shapes.can_clear, self._shapes.exits
        shapes, tried, mask, wanted, won = [], 0, 0, 0, False
        for shape in todo:
            if not tried & shape.bit:
                tried |= shape.bit
                if shape.clears.get(supply) or can_clear(shape, supply):
                    shapes.append(shape)
                    mask |= shape.bit
                    ways = shape.exits or exits(shape)
                    todo += ways.pairs
                    wanted |= ways.wanted
                    if not shape.slots:
                        won = True
        if not shapes:
            return None
        front = self._known.get((mask, supply))
        if front is None:
            wants = self._wants.get(mask)
            if wants is None:
                wants = self._wants[mask] = self._bound.wants(shapes)
            front = self._known[mask, supply] = Front(shapes, mask, supply, wants)
            front.wanted, front.won = wanted, won
        return front

    def after_single(self, front: Front, unit: int) -> Front | None:
        """After a pile card takes a pyramid card. Kept in `front.after_single`."""
        todo: list[Shape] = []
        for shape in front.shapes:
            todo += (shape.exits or self._shapes.exits(shape)).by_pile.get(unit, ())
        after = front.after_single[unit] = self.front(todo, front.supply - unit)
        if after is None:
            front.wanted &= ~self._pile_by_unit[unit]
        return after

    def after_pair(self, front: Front, units: int) -> Front | None:
        """After two pile cards take each other. Kept in `front.after_pair`."""
        after = front.after_pair[units] = self.front(front.shapes[:], front.supply - units)
        return after
