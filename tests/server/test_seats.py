import socket
from types import SimpleNamespace

from pyramid_widget.server import network
from pyramid_widget.server.seats import MOST_PAGES_A_BROWSER, Seats


def sit(seats, running, browser):
    ticket = seats.take(browser)
    ticket.kernel_id = f"{browser}{len(running)}"
    running.add(ticket.kernel_id)
    return ticket.kernel_id


def test_a_full_room_refuses_a_newcomer_but_not_a_reload():
    running = set()
    seats = Seats(2, running)
    first = sit(seats, running, "a")
    starting = seats.take("b")
    assert seats.take("c") is None
    again = sit(seats, running, "a")
    running -= {first, again}
    assert seats.take("c")
    seats.give_up(starting)
    assert seats.take("d")


def test_one_browser_cannot_hoard_kernels():
    running = set()
    seats = Seats(2, running)
    kernels = [sit(seats, running, "a") for _ in range(MOST_PAGES_A_BROWSER + 2)]
    assert seats.surplus("a") == kernels[:2]
    assert seats.surplus("a") == []
    assert [bool(seats.take("b")) for _ in range(MOST_PAGES_A_BROWSER + 1)][-2:] == [True, False]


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
