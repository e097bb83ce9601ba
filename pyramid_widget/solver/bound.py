"""A lower bound on the moves that a win still takes. docs/solver.md has the proof."""

from .shapes import Shape
from .table import PASS, Table


class Bound:
    """Like a node's count of moves, it leaves out the pyramid's Kings, which always cost one."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._shapes: dict[
            Shape, tuple[list[tuple[int, int]], list[tuple[int, int, int, int]]]
        ] = {}

    def moves_left(self, shape: Shape, pile: int, time: int) -> int:
        table = self._table
        stock = pile & -(1 << time % PASS)
        if table.rules.clear_all:
            return self._to_clear_all(shape, pile, stock)
        needs, facts = self._shapes.get(shape) or self._describe(shape)
        deepest = 0
        for cards, count in needs:
            cards &= pile
            for _ in count:
                cards &= cards - 1
            cards &= -cards
            if cards > deepest:
                deepest = cards
        window = stock & (2 * deepest - 1) if deepest else 0
        if not window:
            return shape.removals
        total = window.bit_count()
        if not table.rules.open_stock:
            return total + shape.removals
        for lows, highs, low_pile, high_pile in facts:
            lows -= (window & high_pile).bit_count()
            if highs < 0:
                lows = highs = (lows + 1) // 2
            else:
                highs -= (window & low_pile).bit_count()
            if lows > highs:
                highs = lows
            if highs > 0:
                total += highs
        return max(total, shape.removals)

    def _describe(self, shape):
        table = self._table
        needs, facts = [], []
        for value in range(1, table.rules.target):
            unit = table.units[value]
            guard = table.guards & -unit
            count = shape.need % (guard & -guard) // unit
            if count:
                needs.append((table.pile_of[value], range(count - 1)))
        for fact in table.facts:
            lows = (shape.slots & fact.low_slots).bit_count()
            highs = (shape.slots & fact.high_slots).bit_count()
            if lows or highs:
                facts.append(
                    (lows, -1 if fact.low == fact.high else highs, fact.low_pile, fact.high_pile)
                )
        self._shapes[shape] = needs, facts
        return needs, facts

    def _to_clear_all(self, shape: Shape, pile: int, stock: int) -> int:
        total = (pile & self._table.king_pile).bit_count()
        for _, _, low_slots, high_slots, low_pile, high_pile in self._table.facts:
            in_pile = low_pile | high_pile
            cards = (shape.slots & (low_slots | high_slots)).bit_count() + (
                pile & in_pile
            ).bit_count()
            total += max(cards // 2, (stock & in_pile).bit_count())
        return total
