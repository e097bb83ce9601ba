"""The graph that both searches walk. An edge is a removal with the draws that lead to it."""

from .budget import Meter
from .leftovers import Leftovers
from .shapes import Shape, Shapes
from .table import PASS, State, Table, bits

Node = tuple[Shape, int, int, int, int, int, "Node | None"]
"""Shape, pile, time, supply, moves so far (the pyramid's Kings apart), neighbours, parent.

`neighbours` marks the pile cards that pair with the card before them. A removal can change that
only at the cursor, so a node carries its parent's and `children` mends it.
"""


class Space:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.meter = Meter()
        self.shapes = Shapes(table, self.meter)
        self.leftovers = Leftovers(table, self.meter)
        self.lost_from: dict[int, int] = {}
        """For a set of cards, the earliest time at which it is known to be lost."""

    @property
    def remembered(self) -> int:
        return self.shapes.remembered + len(self.leftovers.known) + len(self.lost_from)

    def root(self, state: State) -> Node:
        slots, pile, time = state
        order = list(bits(pile))
        neighbours = sum(
            later
            for earlier, later in zip(order, order[1:], strict=False)
            if self.table.pile_partners[later] & earlier
        )
        time += (pile & ((1 << time % PASS) - 1)).bit_length() - time % PASS
        return self.shapes.shape(slots), pile, time, self.table.supply(pile), 0, neighbours, None

    def hopeless(self, state: State) -> bool:
        if self.table.rules.clear_all and not self.leftovers.balanced(state.slots, state.pile):
            return True
        shape = self.shapes.shape(state.slots)
        return not self.shapes.can_clear(shape, self.table.supply(state.pile))

    def promising(self, node: Node) -> bool:
        """False only if the node is lost. Exact if passes are unlimited."""
        shape, pile, time, supply, _, _, _ = node
        return self.shapes.can_clear(shape, supply) and (
            not self.table.rules.clear_all or self.leftovers.can_pair(shape, pile, time)
        )

    def children(self, node: Node) -> list[Node]:
        """Each removal at its first chance: a later chance could be had by drawing afterwards."""
        shape, pile, time, supply, moves, neighbours, _ = node
        if shape.wanted < 0:
            self.shapes.open(shape)
        table = self.table
        units, kings, by_pile = table.pile_units, table.king_pile & pile, shape.by_pile
        cursor = time % PASS
        waste = pile & ((1 << cursor) - 1)
        stock = pile ^ waste
        waste_top = 1 << cursor >> 1
        moves += 1
        if table.rules.open_stock:
            stock_top = stock & -stock
            neighbours &= pile ^ stock_top
            if stock and table.pile_partners[stock_top] & waste_top:
                neighbours |= stock_top
            draws_to_top = 0
        else:
            neighbours, draws_to_top = 0, 1

        found: list[Node] = [
            (after, pile, time, supply, moves, neighbours, node) for after in shape.pairs
        ]
        singles = (pile & shape.wanted) | kings
        todo = singles | neighbours
        if time >= table.last_pass:
            todo &= stock | waste_top
        if kings and not draws_to_top:
            # To take a King from an open stock costs the same as to draw it, so none is passed.
            if ahead := kings & stock:
                todo &= (stock & (ahead ^ (ahead - 1))) | waste_top
            else:
                todo &= stock | waste_top | (kings ^ (kings - 1))
        this_pass = time - cursor
        in_this_pass = moves + draws_to_top - waste.bit_count()
        in_next_pass = moves + draws_to_top + stock.bit_count() + 1
        while todo:
            bit = todo & -todo
            todo ^= bit
            before = pile & (bit - 1)
            if bit > waste_top:
                start, total = this_pass, in_this_pass + before.bit_count()
            else:
                start, total = this_pass + PASS, in_next_pass + before.bit_count()
            if bit & neighbours and start <= table.last_pass:
                other = 1 << before.bit_length() - 1
                then = start + (before ^ other).bit_length()
                less = supply - units[bit] - units[other]
                found.append((shape, pile ^ bit ^ other, then, less, total, neighbours, node))
            if bit & singles:
                if bit == waste_top:
                    start, total = this_pass, moves
                then, unit = start + before.bit_length(), units[bit]
                for after in by_pile[unit] if unit else (shape,):
                    found.append((after, pile ^ bit, then, supply - unit, total, neighbours, node))
        return found
