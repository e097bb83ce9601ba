"""A lower bound on the cost of the rest of a win. docs/programmers/solver.md has the proof.

*Cost* is twice the moves, less the pyramid cards that they remove, the pyramid's Kings apart. Every
win removes the same cards, so the cheapest is the shortest; and a pair within the pyramid is free.
"""

from .masks import DealMasks, Fact
from .shapes import Shape, Tally


class _Demand:
    """What one fact's pyramid cards ask of the pile. It files each answer for the bound."""

    def __init__(self, fact: Fact, tally: Tally) -> None:
        self._fact, self._tally = fact, tally
        self.cards = fact.low_pile | fact.high_pile
        self.standing = tally[2]
        self.shares: dict[int, int] = {}
        self.needs: dict[int, int] = {}

    def share(self, window: int) -> int:
        """The fact's term of the bound, given its cards in the window."""
        fact, (surplus, lone, standing) = self._fact, self._tally
        lows, highs = (window & fact.low_pile).bit_count(), (window & fact.high_pile).bit_count()
        if fact.low == fact.high:
            share = max((standing - lows) % 2 - lows, lone - 2 * lows)
        else:
            share = max(surplus - 2 * highs, -surplus - 2 * lows, lone - 2 * (lows + highs))
        share = self.shares[window] = max(share, -standing)
        return share

    def last_needed(self, pile: int) -> int:
        """Given the fact's cards in the pile: for each value, the one that makes them enough."""
        fact, (surplus, lone, _) = self._fact, self._tally
        needs = (
            [(fact.low_pile, lone)]
            if fact.low == fact.high
            else [(fact.high_pile, (lone + surplus) // 2), (fact.low_pile, (lone - surplus) // 2)]
        )
        last = 0
        for cards, count in needs:
            if count:
                cards &= pile
                for _ in range(count - 1):
                    cards &= cards - 1
                last |= cards & -cards
        self.needs[pile] = last
        return last


_Filed = list[tuple[int, dict[int, int], _Demand]]
Wants = tuple[int, _Filed, _Filed]
"""What some shapes ask at the least: the count of cards that need a pile card, needs and shares.

Plain tuples and dicts, which Python reads much faster than their subclasses.
"""


class Bound:
    def __init__(self, masks: DealMasks) -> None:
        self._masks = masks
        self._demands: list[dict[Tally, _Demand]] = [{} for _ in masks.facts]
        self.cost_left = (
            self._to_clear_all
            if masks.rules.clear_all
            else _with_open_stock
            if masks.rules.open_stock
            else _with_closed_stock
        )
        """Takes the wants, the pile and the stock."""

    def wants(self, shapes: list[Shape]) -> Wants:
        """For shapes that the same pile cards left, so that each fact has one surplus in all."""
        all_lone, needs, shares = 0, [], []
        columns = zip(*[shape.tallies for shape in shapes], strict=True)
        for fact, demands, column in zip(self._masks.facts, self._demands, columns, strict=True):
            surplus, lone, standing = column[0]
            for _, other_lone, other_standing in column:
                if other_lone < lone:
                    lone = other_lone
                if other_standing > standing:
                    standing = other_standing
            tally = (surplus, lone, standing)
            if (demand := demands.get(tally)) is None:
                demand = demands[tally] = _Demand(fact, tally)
            if standing or self._masks.rules.clear_all:
                shares.append((demand.cards, demand.shares, demand))
            if lone:
                all_lone += lone
                needs.append((demand.cards, demand.needs, demand))
        return all_lone, needs, shares

    def _to_clear_all(self, wants: Wants, pile: int, stock: int) -> int:
        total = 2 * (pile & self._masks.king_pile).bit_count()
        for cards, _, demand in wants[2]:
            in_pile, drawn = (pile & cards).bit_count(), 2 * (stock & cards).bit_count()
            total += max(in_pile, drawn - demand.standing)
        return total


def _with_open_stock(wants: Wants, pile: int, stock: int) -> int:
    lone, needs, shares = wants
    last = 0
    for cards, filed, demand in needs:
        try:
            last |= filed[pile & cards]
        except KeyError:
            last |= demand.last_needed(pile & cards)
    window = stock & ((1 << last.bit_length()) - 1)
    if not window:
        return lone
    total = 2 * window.bit_count()
    for cards, filed, demand in shares:
        try:
            total += filed[window & cards]
        except KeyError:
            total += demand.share(window & cards)
    return total


def _with_closed_stock(wants: Wants, pile: int, stock: int) -> int:
    lone, needs, _ = wants
    last = 0
    for cards, filed, demand in needs:
        last |= filed.get(pile & cards) or demand.last_needed(pile & cards)
    return 2 * (stock & ((1 << last.bit_length()) - 1)).bit_count() + lone
