"""A win as an order of removals, and the moves that carry it out from a position."""

from typing import NamedTuple

from ..game import DRAW, RECYCLE, Move
from ..game.moves import removal
from .space import Node
from .table import PASS, State, Table, bits, free_slots


class Plan(NamedTuple):
    removals: list[tuple[int, int]]
    """The slots and the pile cards of each pair, the last first."""
    last_pass: int
    """The time from which it may not recycle."""


def plan_of(table: Table, won: Node) -> Plan:
    removals = []
    node = won
    while parent := node[6]:
        from_slots = (parent[0].slots ^ node[0].slots) & ~table.king_slots
        from_pile = (parent[1] ^ node[1]) & ~table.king_pile
        if from_slots or from_pile:
            removals.append((from_slots, from_pile))
        node = parent
    # With unlimited passes any plan could be carried out in the end, but only by wandering.
    last_pass = won[2] - won[2] % PASS if table.rules.passes is None else table.last_pass
    return Plan(removals, last_pass)


def write_line(table: Table, plan: Plan, state: State, spared: int = 0) -> list[Move] | None:
    """The moves of what is left of a plan, or None if it does not win from here.

    Kings leave as soon as they are free, but for the `spared` ones of the pile.
    """
    slots, pile, time = state
    rules = table.rules
    waste = pile & ((1 << time % PASS) - 1)
    todo = [step for step in plan.removals if step[0] & slots or step[1] & pile]
    line = []
    while slots or (rules.clear_all and pile):
        stock = pile ^ waste
        free = free_slots(slots)
        tops = 1 << waste.bit_length() >> 1 | (stock & -stock if rules.open_stock else 0)
        if kings := free & table.king_slots:
            from_slots, from_pile = kings & -kings, 0
        elif kings := tops & table.king_pile & ~spared:
            from_slots, from_pile = 0, kings & -kings
        elif not todo or todo[-1][0] & ~free or todo[-1][1] & ~pile:
            return None
        elif not todo[-1][1] & ~tops:
            from_slots, from_pile = todo.pop()
        elif stock:
            waste |= stock & -stock
            line.append(DRAW)
            continue
        elif time < plan.last_pass:
            waste, time = 0, time + PASS
            line.append(RECYCLE)
            continue
        else:
            return None
        slots, pile, waste = slots ^ from_slots, pile ^ from_pile, waste & ~from_pile
        cards = [table.slot_cards[bit] for bit in bits(from_slots)]
        line.append(removal(*cards, *(table.pile_cards[bit] for bit in bits(from_pile))))
    return line
