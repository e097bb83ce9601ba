import socket
from types import SimpleNamespace
from uuid import uuid4

from pyramid_widget.server import network
from pyramid_widget.server.seats import GRACE_SECONDS, MOST_PAGES_A_BROWSER, OPENING_SECONDS, Seats


class Running(set):
    is_claimed = set.__contains__
    release = set.discard


def sit(seats, running, browser, *, connect=True):
    ticket = seats.take(browser)
    ticket.kernel_id = str(uuid4())
    running.add(ticket.kernel_id)
    if connect:
        seats.connect(ticket.kernel_id, "socket")
    return ticket.kernel_id


def test_a_full_room_refuses_a_newcomer_but_not_a_reload():
    running = Running()
    seats = Seats(2, 99, running)
    first = sit(seats, running, "a")
    starting = seats.take("b")
    assert seats.take("c") is None
    again = sit(seats, running, "a")
    running -= {first, again}
    assert seats.take("c")
    seats.give_up(starting)
    assert seats.take("d")


def test_one_browser_cannot_hoard_kernels():
    running = Running()
    seats = Seats(2, 99, running)
    kernels = [sit(seats, running, "a") for _ in range(MOST_PAGES_A_BROWSER + 2)]
    assert running == set(kernels[2:])
    assert [bool(seats.take("b")) for _ in range(MOST_PAGES_A_BROWSER + 1)][-2:] == [True, False]


def test_when_files_are_short_a_pupil_moves_on_in_place_of_their_own_page():
    running = Running()
    seats = Seats(40, 2, running)
    _first, other = sit(seats, running, "a"), sit(seats, running, "b")
    assert seats.take("c") is None
    following = sit(seats, running, "a")
    assert running == {other, following}


def test_a_visit_that_never_opens_its_page_gives_way_to_a_newcomer():
    running = Running()
    seats = Seats(2, 99, running)
    asleep, unopened = sit(seats, running, "a"), sit(seats, running, "b", connect=False)
    seats.disconnect(asleep, "socket")
    assert seats.take("c") is None
    seats.pass_time(OPENING_SECONDS)
    assert running == {asleep, unopened}
    assert seats.take("c")
    assert running == {asleep}
    assert seats.take("d") is None


def test_the_grace_period_counts_from_the_last_disconnection():
    running = Running()
    seats = Seats(2, 99, running)
    thinking = sit(seats, running, "a")
    for _ in range(2):
        seats.connect(thinking, "socket")
        seats.pass_time(10 * GRACE_SECONDS)
        seats.disconnect(thinking, "socket")
        seats.pass_time(GRACE_SECONDS - 1)
        assert thinking in running
    seats.pass_time(1)
    assert not running


def test_the_pupils_link_prefers_the_rooms_own_network(monkeypatch):
    interfaces = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "10.0.0.9",
        "eth1": "169.254.3.3",
        "wlan0": "192.168.1.20",
    }
    states = {name: SimpleNamespace(isup=name != "eth0") for name in interfaces}
    entries = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in interfaces.items()
    }
    monkeypatch.setattr(network.psutil, "net_if_stats", lambda: states)
    monkeypatch.setattr(network.psutil, "net_if_addrs", lambda: entries)
    everywhere = SimpleNamespace(getsockname=lambda: ("0.0.0.0", 80))
    assert network.origins(everywhere) == (
        "http://127.0.0.1:80",
        ["http://192.168.1.20:80", "http://172.17.0.1:80"],
    )
