"""The graph that both searches walk. An edge is a removal with the draws that lead to it."""

from itertools import pairwise

from .budget import Meter
from .leftovers import Leftovers
from .shapes import Shape, Shapes
from .table import PASS, State, Table, bits

Node = tuple[Shape, int, int, int, int, int, "Node | None"]
"""Shape, pile, time, supply, moves so far (the pyramid's Kings apart), neighbours, parent.

A plain tuple, because making nodes is most of a search's work. The cursor is always just after the
waste's top. `neighbours` marks the pile cards that pair with the card before them, Kings apart. A
removal changes that only at the cursor, so a node carries its parent's and `children` mends it.
"""


class Space:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.meter = Meter()
        self.shapes = Shapes(table, self.meter)
        self.leftovers = Leftovers(table, self.meter)
        self.lost_from: dict[int, int] = {}
        """For a set of cards without the pile's Kings, a time from which it is known to be lost."""

    @property
    def remembered(self) -> int:
        return self.shapes.remembered + len(self.leftovers.known) + len(self.lost_from)

    def root(self, state: State) -> Node:
        slots, pile, time = state
        table = self.table
        neighbours = sum(
            later
            for earlier, later in pairwise(bits(pile & ~table.king_pile))
            if table.rules.open_stock and table.pile_partners[later] & earlier
        )
        cursor = time % PASS
        time += (pile & ((1 << cursor) - 1)).bit_length() - cursor
        return self.shapes.shape(slots), pile, time, table.supply(pile), 0, neighbours, None

    def hopeless(self, state: State) -> bool:
        if self.table.rules.clear_all and not self.leftovers.balanced(state.slots, state.pile):
            return True
        shape = self.shapes.shape(state.slots)
        return not self.shapes.can_clear(shape, self.table.supply(state.pile))

    def promising(self, node: Node) -> bool:
        """False only if the node is lost. Exact if passes are unlimited."""
        shape, pile, time, supply, _, _, _ = node
        return self.shapes.can_clear(shape, supply) and (
            not self.table.rules.clear_all or self.leftovers.can_pair(shape, pile, time, supply)
        )

    def children(self, node: Node, fading: int = 0, fading_next: int = 0) -> list[Node]:
        """Each removal at its first chance: a later chance could be had by drawing afterwards.

        The `fading` Kings leave as this pass goes by them, and the `fading_next` in the next.
        """
        shape, pile, time, supply, moves, neighbours, _ = node
        pairs, by_pile, wanted = shape.exits or self.shapes.exits(shape)
        table = self.table
        units, kings = table.pile_units, table.king_pile
        cursor = time % PASS
        this_pass = time - cursor
        waste = pile & ((1 << cursor) - 1)
        stock = pile ^ waste
        waste_top = 1 << cursor >> 1
        moves += 1
        if table.rules.open_stock:
            if ahead := stock & ~kings:
                ahead &= -ahead
                neighbours &= ~ahead
                if table.pile_partners[ahead] & 1 << (waste & ~kings).bit_length() >> 1:
                    neighbours |= ahead
            in_this_pass = moves - waste.bit_count()
        else:
            in_this_pass = moves - waste.bit_count() + 1

        found: list[Node] = []
        for after in pairs:
            found.append((after, pile, time, supply, moves, neighbours, node))
        if waste_top & (wanted | kings):
            then, unit = this_pass + (waste ^ waste_top).bit_length(), units[waste_top]
            for after in by_pile[unit] if unit else (shape,):
                found.append(
                    (after, pile ^ waste_top, then, supply - unit, moves, neighbours, node)
                )

        wanted &= ~waste_top
        todo = (wanted | neighbours) & (pile if time < table.last_pass else stock)
        in_next_pass = in_this_pass + pile.bit_count() + 1
        fading &= stock
        while todo:
            bit = todo & -todo
            todo ^= bit
            before = pile & (bit - 1)
            if bit > waste_top:
                start, total = this_pass, in_this_pass + before.bit_count()
                rest = pile ^ bit ^ (before & fading)
            else:
                start, total = this_pass + PASS, in_next_pass + before.bit_count()
                rest = pile ^ bit ^ fading ^ (before & fading_next)
            before &= rest
            unit = units[bit]
            if bit & wanted:
                then = start + before.bit_length()
                for after in by_pile[unit]:
                    found.append((after, rest, then, supply - unit, total, neighbours, node))
            if bit & neighbours and not (other := 1 << before.bit_length() - 1) & kings:
                then, less = start + (before ^ other).bit_length(), supply - unit - units[other]
                found.append((shape, rest ^ other, then, less, total, neighbours, node))
        return found
