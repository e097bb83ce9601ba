"""A lower bound on the cost of the rest of a win. docs/programmers/solver.md has the proof.

*Cost* is twice the moves, less the pyramid cards that they remove, the pyramid's Kings apart. Every
win removes the same cards, so the cheapest is the shortest; and a pair within the pyramid is free.
"""

from collections.abc import Iterable
from typing import NamedTuple

from .masks import DealMasks, Fact
from .shapes import Shape


class _Share(dict[int, int]):
    """One fact's share of the bound, by its cards in the window. Worked out on first use."""

    def __init__(self, fact: Fact, surplus: int, lone: int, standing: int) -> None:
        self.cards = fact.low_pile | fact.high_pile
        self.lone, self.standing = lone, standing
        self._fact, self._surplus = fact, surplus
        self.last_needed = _LastNeeded(
            [(fact.low_pile, lone)]
            if fact.low == fact.high
            else [(fact.high_pile, (lone + surplus) // 2), (fact.low_pile, (lone - surplus) // 2)]
        )

    def __missing__(self, window: int) -> int:
        lows = (window & self._fact.low_pile).bit_count()
        highs = (window & self._fact.high_pile).bit_count()
        if self._fact.low == self._fact.high:
            share = max((self.standing - lows) % 2 - lows, self.lone - 2 * lows)
        else:
            surplus = self._surplus
            share = max(surplus - 2 * highs, -surplus - 2 * lows, self.lone - 2 * (lows + highs))
        share = self[window] = max(share, -self.standing)
        return share


class _LastNeeded(dict[int, int]):
    """By one fact's cards in the pile: for each value, the card that makes the supply enough."""

    def __init__(self, needs: list[tuple[int, int]]) -> None:
        self._needs = [(cards, count) for cards, count in needs if count]

    def __missing__(self, pile: int) -> int:
        last = 0
        for cards, count in self._needs:
            cards &= pile
            for _ in range(count - 1):
                cards &= cards - 1
            last |= cards & -cards
        self[pile] = last
        return last


class Wants(NamedTuple):
    """What some shapes ask of the pile, at the least."""

    lone: int
    """Pyramid cards that can only leave with a pile card."""
    needs: list[tuple[int, _LastNeeded]]
    shares: list[tuple[int, _Share]]


class Bound:
    def __init__(self, masks: DealMasks) -> None:
        self._masks = masks
        self._shares: dict[tuple[int, int, int, int], tuple[int, _Share]] = {}
        self.cost_left = (
            self._to_clear_all
            if masks.rules.clear_all
            else _with_open_stock
            if masks.rules.open_stock
            else _with_closed_stock
        )
        """Takes the wants, the pile and the stock."""

    def wants(self, shapes: Iterable[Shape]) -> Wants:
        """For shapes that differ by pairs alone, so that each fact's surplus is the same in all."""
        all_lone, needs, shares = 0, [], []
        columns = zip(*[shape.tallies for shape in shapes], strict=True)
        for fact, column in zip(self._masks.facts, columns, strict=True):
            surplus, lone, standing = column[0]
            for _, other_lone, other_standing in column:
                if other_lone < lone:
                    lone = other_lone
                if other_standing > standing:
                    standing = other_standing
            key = (fact.low, surplus, lone, standing)
            if (entry := self._shares.get(key)) is None:
                share = _Share(fact, surplus, lone, standing)
                entry = self._shares[key] = (share.cards, share)
            if standing or self._masks.rules.clear_all:
                shares.append(entry)
            if lone:
                all_lone += lone
                needs.append((entry[0], entry[1].last_needed))
        return Wants(all_lone, needs, shares)

    def _to_clear_all(self, wants: Wants, pile: int, stock: int) -> int:
        total = 2 * (pile & self._masks.king_pile).bit_count()
        for cards, share in wants.shares:
            in_pile, drawn = (pile & cards).bit_count(), 2 * (stock & cards).bit_count()
            total += max(in_pile, drawn - share.standing)
        return total


def _with_open_stock(wants: Wants, pile: int, stock: int) -> int:
    lone, needs, shares = wants
    last = 0
    for cards, last_needed in needs:
        last |= last_needed[pile & cards]
    window = stock & ((1 << last.bit_length()) - 1)
    if not window:
        return lone
    total = 2 * window.bit_count()
    for cards, share in shares:
        total += share[window & cards]
    return total


def _with_closed_stock(wants: Wants, pile: int, stock: int) -> int:
    last = 0
    for cards, last_needed in wants.needs:
        last |= last_needed[pile & cards]
    return 2 * (stock & ((1 << last.bit_length()) - 1)).bit_count() + wants.lone
