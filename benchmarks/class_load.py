"""Thirty simulated pupils on loopback: joining, tap latency, lost attempts and memory.

python -m benchmarks.class_load [--pupils 30] [--seconds 60]

A simulated pupil speaks to the server as the page does, over HTTP and the kernel's websocket,
but runs no browser: thirty of those would measure this machine and not the server.
"""

import argparse
import asyncio
import json
import random
import re
import tempfile
from dataclasses import dataclass, field
from html import unescape
from itertools import combinations
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from typing import Any
from urllib.parse import urljoin
from uuid import uuid4

import psutil
from tornado.httpclient import AsyncHTTPClient
from tornado.websocket import WebSocketClientConnection, websocket_connect

from benchmarks.board import ONE_BUTTON, megabytes
from pyramid_widget.classroom.records.classes import ClassRecords
from tests.support.notebooks import write_notebook
from tests.support.servers import Server, serve, stock_voila

SECONDS_BETWEEN_JOINS = 1.8
LEAST_FREE_MEMORY = 2e9
PATIENCE = 60

Json = dict[str, Any]


@dataclass
class Visitor:
    """One open page."""

    socket: WebSocketClientConnection
    model: str
    state: Json = field(default_factory=dict)
    confirmed: set[str] = field(default_factory=set)
    view: str = field(default_factory=lambda: uuid4().hex)
    seq: int = 0

    async def send(self, message: Json) -> float:
        """Send a message and wait for the widget's new state. Gives the milliseconds taken."""
        self.seq += 1
        content = {**message, "view": self.view, "seq": self.seq, "clock": self.seq}
        header = {"msg_id": uuid4().hex, "msg_type": "comm_msg", "session": "s", "version": "5.3"}
        data = {"comm_id": self.model, "data": {"method": "custom", "content": content}}
        whole = {"channel": "shell", "header": header, "parent_header": {}, "metadata": {}}
        start = perf_counter()
        self.socket.write_message(json.dumps({**whole, "content": data}))
        while True:
            text = await asyncio.wait_for(self.socket.read_message(), PATIENCE)
            reply = json.loads(text)["content"].get("data", {})
            if reply.get("method") == "update":
                self.state = reply["state"]
                return 1000 * (perf_counter() - start)
            for key, record in reply.get("content", {}).get("records", {}).items():
                if key.startswith("attempts/"):
                    self.confirmed |= {each["id"] for each in json.loads(record)["attempts"]}

    def next_tap(self, rng: random.Random) -> Json:
        """Takes any pair or draws, and slips one time in five."""
        board = self.state["snapshot"]
        if board["state"] != "playing":
            return {"type": "deal", "link": "mode=easy"}
        free = {card["id"]: card["value"] for card in board["cards"] if card["free"]}
        if held := board["selected"]:
            others = [card for card in free if card != held]
            right = [card for card in others if free[card] + free[held] == 13]
            return {"type": "tap", "card": rng.choice(right if rng.random() < 0.8 else others)}
        firsts = [card for card, value in free.items() if value == 13]
        firsts += [one for one, other in combinations(free, 2) if free[one] + free[other] == 13]
        return {"type": "tap", "card": rng.choice(firsts)} if firsts else {"type": "stock"}


async def fetch(url: str) -> str:
    return (await AsyncHTTPClient().fetch(url, request_timeout=PATIENCE)).body.decode()


async def open_page(server: Server, url: str) -> Visitor:
    assert psutil.virtual_memory().available > LEAST_FREE_MEMORY, "too little memory to go on"
    page = await fetch(url)
    kernel = re.findall(r'"kernel(?:Id)?": "([\w-]+)"', page)[0]
    model = re.findall(r'(?:data-model=|"model_id": )"(\w+)"', page)[0]
    address = f"ws://127.0.0.1:{server.port}/api/kernels/{kernel}/channels?session_id={uuid4()}"
    socket = await websocket_connect(address)
    socket.protocol.set_nodelay(True)  # As a browser's is.
    visitor = Visitor(socket, model)
    hello = {"link": "?mode=easy&deal=42", "place": "play#0", "app": True, "solo": True}
    await visitor.send({"type": "hello", **hello})
    return visitor


async def join(server: Server, urls: list[str]) -> tuple[list[Visitor], list[float], float]:
    """The pages, the seconds that each took to answer first, and the seconds for all."""

    async def one(order: int, url: str) -> tuple[Visitor, float]:
        await asyncio.sleep(order * SECONDS_BETWEEN_JOINS)
        start = perf_counter()
        return await open_page(server, url), perf_counter() - start

    start = perf_counter()
    joined = await asyncio.gather(*(one(*each) for each in enumerate(urls)))
    return [page for page, _ in joined], [took for _, took in joined], perf_counter() - start


async def tap_each_second(visitors: list[Visitor], seconds: int) -> list[float]:
    async def one(visitor: Visitor, rng: random.Random) -> list[float]:
        start, taken = perf_counter() + rng.random(), []
        for second in range(seconds):
            # Children do not tap in step, so each tap falls anywhere in its second.
            await asyncio.sleep(max(0, start + second + rng.random() - perf_counter()))
            taken.append(await visitor.send(visitor.next_tap(rng)))
        return taken

    lists = await asyncio.gather(*(one(v, random.Random(n)) for n, v in enumerate(visitors)))
    return [taken for each in lists for taken in each]


def p95(values: list[float]) -> float:
    return quantiles(values, n=20)[-1]


async def measure(folder: Path, pupils: int, seconds: int) -> None:
    store = ClassRecords(folder / "data")
    school_class = store.create_class("Simulated class")
    ids = [store.add_pupil(school_class.id, f"Pupil {n:03}").id for n in range(pupils + 1)]
    with serve("--data", store.folder) as app:
        names = await fetch(f"{app.url}join/{school_class.code}")
        links = re.findall(r'class="pw-name" href="([^"]+)"', names)
        first, *urls = (urljoin(app.url, unescape(link)) for link in links)
        lone = await open_page(app, first)
        alone = await tap_each_second([lone], 2 * seconds)
        visitors, waits, all_in = await join(app, urls)
        together = await tap_each_second(visitors, seconds)
        memory = megabytes(app.kernels()) / len(app.kernels())
    # Leaving the block killed the server and its kernels without warning.
    confirmed = set().union(*(visitor.confirmed for visitor in (lone, *visitors)))
    stored = {attempt.id for pupil in ids for attempt in store.attempts(pupil)}

    with stock_voila(write_notebook(folder / "button.ipynb", ONE_BUTTON)) as stock:
        await open_page(stock, stock.url)
        _, bare_waits, bare_all_in = await join(stock, [stock.url] * pupils)
        bare_memory = megabytes(stock.kernels()) / len(stock.kernels())

    print(f"{len(confirmed)} attempts confirmed, {len(confirmed - stored)} lost\n")
    for title, rows in {
        f"| | {pupils} pupils | A lone pupil | Ratio |": {
            "Tap, median ms": (median(together), median(alone)),
            "Tap, p95 ms": (p95(together), p95(alone)),
        },
        "| | Pyramid | Bare Voila page | Ratio |": {
            "All joined, s": (all_in, bare_all_in),
            "First board, median s": (median(waits), median(bare_waits)),
            "First board, worst s": (max(waits), max(bare_waits)),
            "Memory a pupil, MB": (memory, bare_memory),
        },
    }.items():
        print(f"{title}\n|---|--:|--:|--:|")
        for name, (ours, other) in rows.items():
            print(f"| {name} | {ours:.1f} | {other:.1f} | {ours / other:.2f} |")
        print()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=30, choices=range(1, 40), metavar="N")
    parser.add_argument("--seconds", type=int, default=60)
    args = parser.parse_args()
    AsyncHTTPClient.configure(None, max_clients=args.pupils + 1)
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(Path(folder), args.pupils, args.seconds))


if __name__ == "__main__":
    main()
