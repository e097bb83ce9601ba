"""Who has a kernel, so that a full room turns away a newcomer but never a reload."""

from collections.abc import Container
from dataclasses import dataclass

MOST_PAGES_A_BROWSER = 4


@dataclass(eq=False)
class Ticket:
    """One page's claim. It has no kernel until that has started."""

    browser: str
    kernel_id: str | None = None


class Seats:
    def __init__(self, capacity: int, running: Container[str]) -> None:
        self._capacity = capacity
        self._running = running
        self._tickets: list[Ticket] = []

    def take(self, browser: str) -> Ticket | None:
        """None if the room is full."""
        self._tickets = [
            ticket
            for ticket in self._tickets
            if ticket.kernel_id is None or ticket.kernel_id in self._running
        ]
        seated = {ticket.browser for ticket in self._tickets}
        starting = sum(t.browser == browser and t.kernel_id is None for t in self._tickets)
        if len(seated | {browser}) > self._capacity or starting >= MOST_PAGES_A_BROWSER:
            return None
        self._tickets.append(Ticket(browser))
        return self._tickets[-1]

    def give_up(self, ticket: Ticket) -> None:
        if ticket in self._tickets:
            self._tickets.remove(ticket)

    def surplus(self, browser: str) -> list[str]:
        """Take back a browser's oldest tickets, beyond its share, and give their kernels."""
        own = [ticket for ticket in self._tickets if ticket.browser == browser]
        oldest = [ticket for ticket in own[:-MOST_PAGES_A_BROWSER] if ticket.kernel_id]
        self._tickets = [ticket for ticket in self._tickets if ticket not in oldest]
        return [ticket.kernel_id for ticket in oldest if ticket.kernel_id]
