"""A page without a browser: it numbers its messages and keeps records, as the real one does."""

import json
from uuid import uuid4

from pyramid_widget.play.board import BoardSession


class FakePage:
    def __init__(self, session, storage=None, link="", view=None, **hello):
        self.session = session
        self.storage = {} if storage is None else storage
        self.view, self.seq, self.clock = view or uuid4().hex, 0, 0.0
        self.sent = []
        greeting = {"link": link, "place": "play#0", "app": True, "solo": True, "language": None}
        self.send("hello", **{**greeting, **hello}, records=dict(self.storage))

    def send(self, type, **fields):
        self.seq += 1
        envelope = {"type": type, "view": self.view, "seq": self.seq, "clock": self.clock}
        self.sent.append({**envelope, **fields})
        return self.deliver(self.sent[-1])

    def deliver(self, message):
        self.session.receive(message)
        self.snapshot = json.loads(json.dumps(self.session.snapshot()))
        for key, text in self.session.shelf.take_writes().items():
            if text is None:
                self.storage.pop(key, None)
            else:
                self.storage[key] = text
        return self.snapshot


class BoardPage(FakePage):
    def __init__(self, link="", storage=None, *, arguments=None, options=None, **hello):
        super().__init__(BoardSession(arguments or {}, **(options or {})), storage, link, **hello)

    @property
    def game(self):
        return self.session.table.game

    @property
    def said(self):
        talk = self.snapshot["talk"]
        return f"{talk['headline']} {talk['text']}".strip()

    @property
    def offers(self):
        return [offer["name"] for offer in self.snapshot["talk"]["offers"]]

    def marked(self, mark):
        return {card["id"] for card in self.snapshot["cards"] if card["mark"] == mark}

    def play(self, moves):
        for move in map(str, moves.split() if isinstance(moves, str) else moves):
            if move in ("draw", "recycle"):
                self.send("stock")
            else:
                for card in move.split("+"):
                    self.send("tap", card=card)
        return self

    def ask(self, type, **fields):
        """Send a message, and keep the coach going until it has finished thinking."""
        self.send(type, **fields)
        while self.snapshot["thinking"]:
            self.send("think")
        return self


def small_link(deck, **settings):
    fields = {"rows": 3, "stock": len(deck.split()) - 6, "deck": deck.replace(" ", ","), **settings}
    return "?" + "&".join(f"{name}={value}" for name, value in fields.items())
