"""Who has a kernel, so that a full room turns away a newcomer but never a reload."""

from dataclasses import dataclass, field
from typing import Protocol

MOST_PAGES_A_BROWSER = 4
GRACE_SECONDS = 60
"""How long a kernel outlives its page's connection."""
OPENING_SECONDS = 5
"""How long a page that was sent, and has not connected, keeps a newcomer out of a full room."""


class ClaimedKernels(Protocol):
    def is_claimed(self, kernel_id: str) -> bool: ...

    def release(self, kernel_id: str) -> None: ...


@dataclass(eq=False)
class Ticket:
    """One page's claim. It has no kernel until the page has been sent."""

    browser: str
    kernel_id: str | None = None
    sockets: set[object] = field(default_factory=set)
    has_connected: bool = False
    seconds_alone: float = 0


class Seats:
    """For `capacity` browsers, which between them may have `most_pages` open."""

    def __init__(self, capacity: int, most_pages: int, kernels: ClaimedKernels) -> None:
        self._capacity = capacity
        self._most_pages = most_pages
        self._kernels = kernels
        self._tickets: list[Ticket] = []

    @property
    def taken(self) -> int:
        return len({ticket.browser for ticket in self._tickets})

    def take(self, browser: str) -> Ticket | None:
        """None if the room is full."""
        self._forget_stopped_kernels()
        own = [ticket for ticket in self._tickets if ticket.browser == browser]
        unopened = [
            ticket
            for ticket in self._tickets
            if not ticket.has_connected and ticket.seconds_alone >= OPENING_SECONDS
        ]
        can_go = unopened + [t for t in own if t.kernel_id and t not in unopened]
        while not self._has_room_for(browser):
            if not can_go:
                return None
            mine = [ticket for ticket in can_go if ticket in own]
            leaving = (mine or can_go)[0]
            can_go.remove(leaving)
            self.give_up(leaving)
        self._tickets.append(Ticket(browser))
        return self._tickets[-1]

    def give_up(self, ticket: Ticket) -> None:
        if ticket in self._tickets:
            self._tickets.remove(ticket)
        if ticket.kernel_id:
            self._kernels.release(ticket.kernel_id)

    def connect(self, kernel_id: str, socket: object) -> None:
        for ticket in self._tickets:
            if ticket.kernel_id == kernel_id:
                ticket.sockets.add(socket)
                ticket.has_connected, ticket.seconds_alone = True, 0

    def disconnect(self, kernel_id: str, socket: object) -> None:
        for ticket in self._tickets:
            if ticket.kernel_id == kernel_id:
                ticket.sockets.discard(socket)

    def pass_time(self, seconds: float) -> None:
        """Time is counted out, not read from a clock, so that a laptop's sleep does not count."""
        self._forget_stopped_kernels()
        for ticket in [t for t in self._tickets if t.kernel_id and not t.sockets]:
            ticket.seconds_alone += seconds
            if ticket.seconds_alone >= GRACE_SECONDS:
                self.give_up(ticket)

    def _has_room_for(self, browser: str) -> bool:
        browsers = [*(ticket.browser for ticket in self._tickets), browser]
        return (
            len(set(browsers)) <= self._capacity
            and len(browsers) <= self._most_pages
            and browsers.count(browser) <= MOST_PAGES_A_BROWSER
        )

    def _forget_stopped_kernels(self) -> None:
        self._tickets = [
            ticket
            for ticket in self._tickets
            if ticket.kernel_id is None or self._kernels.is_claimed(ticket.kernel_id)
        ]
