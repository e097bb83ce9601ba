"""Stands in for anywidget, which would bring ipywidgets and IPython into the browser."""

import traceback
from collections.abc import Callable
from itertools import count
from typing import Any

import traitlets

WIDGETS: dict[str, "AnyWidget"] = {}
_OUTBOX: list[dict[str, Any]] = []
_NUMBERS = count(1)


def take_mail() -> list[dict[str, Any]]:
    """What the widgets have sent to the page since the last call, in order."""
    mail = _OUTBOX[:]
    _OUTBOX.clear()
    return mail


class AnyWidget(traitlets.HasTraits):
    """The part of anywidget that `SessionWidget` builds on."""

    model_id = ""
    layout = traitlets.Any()

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self.model_id = str(next(_NUMBERS))
        self._handlers: list[Callable[..., None]] = []
        WIDGETS[self.model_id] = self
        self.send_state()

    def on_msg(self, handler: Callable[..., None]) -> None:
        self._handlers.append(handler)

    def deliver(self, message: object) -> None:
        for handler in self._handlers:
            try:
                handler(self, message, [])
            except Exception:
                # As in a kernel, a fault in a lesson's observer does not stop the game.
                traceback.print_exc()

    def send(self, content: object) -> None:
        self._post(custom=content)

    def send_state(self, _name: str = "snapshot") -> None:
        self._post(snapshot=getattr(self, "snapshot", None))

    def notify_change(self, change: Any) -> None:
        if change["name"] == "snapshot":
            self.send_state()
        super().notify_change(change)

    def close(self) -> None:
        WIDGETS.pop(self.model_id, None)

    def _post(self, **content: object) -> None:
        if self.model_id in WIDGETS:
            _OUTBOX.append({"model": self.model_id, **content})

    def _repr_mimebundle_(self, **_options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        return {"text/plain": repr(self)}, {}
