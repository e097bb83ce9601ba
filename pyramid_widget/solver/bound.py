"""A lower bound on the moves that a win still takes. docs/solver.md has the proof."""

from typing import NamedTuple

from .shapes import Shape
from .table import PASS, Table


class _Wants(NamedTuple):
    """What a shape asks of the pile."""

    needs: list[tuple[int, range]]
    """For each value that it needs: the pile's cards of it, and a loop over all but one needed."""
    pairs: list[tuple[int, int, int, int]]
    """For each fact: its low cards in the pyramid, their pile partners, and the same for high."""
    doubles: int
    double_partners: int


class Bound:
    """Like a node's count of moves, it leaves out the pyramid's Kings, which always cost one."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._wants: dict[Shape, _Wants] = {}

    def moves_left(self, shape: Shape, pile: int, time: int) -> int:
        rules = self._table.rules
        stock = pile & -(1 << time % PASS)
        if rules.clear_all:
            return self._to_clear_all(shape, pile, stock)
        needs, pairs, doubles, double_partners = self._wants.get(shape) or self._describe(shape)
        last_needed = 0
        for cards, all_but_one in needs:
            cards &= pile
            for _ in all_but_one:
                cards &= cards - 1
            last_needed |= cards & -cards
        window = stock & ((1 << last_needed.bit_length()) - 1)
        if not window or not rules.open_stock:
            return window.bit_count() + shape.removals
        total = window.bit_count()
        for lows, low_partners, highs, high_partners in pairs:
            lows -= (window & low_partners).bit_count()
            highs -= (window & high_partners).bit_count()
            if lows > 0 or highs > 0:
                total += lows if lows > highs else highs
        if doubles:
            total += max(0, doubles - (window & double_partners).bit_count() + 1) // 2
        return max(total, shape.removals)

    def _describe(self, shape: Shape) -> _Wants:
        table = self._table
        needs = [
            (table.pile_of[value], range(count - 1))
            for value in range(1, table.rules.target)
            if (count := table.count(shape.need, value))
        ]
        pairs, doubles, double_partners = [], 0, 0
        for fact in table.facts:
            lows = (shape.slots & fact.low_slots).bit_count()
            highs = (shape.slots & fact.high_slots).bit_count()
            if fact.low == fact.high:
                doubles, double_partners = lows, fact.low_pile
            elif lows or highs:
                pairs.append((lows, fact.high_pile, highs, fact.low_pile))
        wants = self._wants[shape] = _Wants(needs, pairs, doubles, double_partners)
        return wants

    def _to_clear_all(self, shape: Shape, pile: int, stock: int) -> int:
        total = (pile & self._table.king_pile).bit_count()
        for _, _, low_slots, high_slots, low_pile, high_pile in self._table.facts:
            in_pile = low_pile | high_pile
            standing = (shape.slots & (low_slots | high_slots)).bit_count()
            removals = (standing + (pile & in_pile).bit_count()) // 2
            total += max(removals, (stock & in_pile).bit_count())
        return total
