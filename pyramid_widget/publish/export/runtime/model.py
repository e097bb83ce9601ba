"""Stands in for anywidget, on a page that imports neither it nor ipywidgets."""

import traceback
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from itertools import count
from types import SimpleNamespace
from typing import Any

import traitlets

RECEIVERS: dict[str, Callable[[object], None]] = {}
"""For each of our widgets, what takes a message from its views."""
_OUTBOX: list[dict[str, Any]] = []
_NUMBERS = count(1)


def post(**item: object) -> None:
    _OUTBOX.append(item)


def take_mail() -> list[dict[str, Any]]:
    """What the widgets have sent to the page since the last call, in order."""
    mail = _OUTBOX[:]
    _OUTBOX.clear()
    return mail


class AnyWidget(traitlets.HasTraits):
    """The part of anywidget that `SessionWidget` builds on."""

    model_id = ""
    # A page lays our widgets out itself, so these are only kept.
    layout = traitlets.Any()
    tooltip = traitlets.Unicode(None, allow_none=True)
    tabbable = traitlets.Bool(None, allow_none=True)
    _dom_classes = traitlets.Any(())

    @traitlets.default("layout")
    def _default_layout(self) -> SimpleNamespace:
        return SimpleNamespace()

    @traitlets.validate("layout")
    def _layout_from_dict(self, proposal: Any) -> Any:
        value = proposal.value
        return SimpleNamespace(**value) if isinstance(value, dict) else value

    def __init__(self, **traits: Any) -> None:
        super().__init__(**traits)
        self.model_id = str(next(_NUMBERS))
        self._handlers: list[Callable[..., None]] = []
        RECEIVERS[self.model_id] = self._deliver
        self.send_state()

    def on_msg(self, handler: Callable[..., None]) -> None:
        self._handlers.append(handler)

    def _deliver(self, message: object) -> None:
        for handler in self._handlers:
            try:
                handler(self, message, [])
            except Exception:
                # As in a kernel, a fault in a lesson's observer does not stop the game.
                traceback.print_exc()

    def send(self, content: object) -> None:
        self._post(custom=content)

    def send_state(self, _names: object = None) -> None:
        self._post(snapshot=getattr(self, "snapshot", None))

    def notify_change(self, change: Any) -> None:
        if change["name"] == "snapshot":
            self.send_state()
        super().notify_change(change)

    def hold_sync(self) -> AbstractContextManager[None]:
        """The page gets its mail all at once in any case."""
        return nullcontext()

    def add_class(self, name: str) -> "AnyWidget":
        self._dom_classes = (*self.remove_class(name)._dom_classes, name)
        return self

    def remove_class(self, name: str) -> "AnyWidget":
        self._dom_classes = tuple(other for other in self._dom_classes if other != name)
        return self

    def close(self) -> None:
        RECEIVERS.pop(self.model_id, None)

    def _post(self, **content: object) -> None:
        if self.model_id in RECEIVERS:
            post(model=self.model_id, **content)

    def _repr_mimebundle_(self, **_options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        return {"text/plain": repr(self)}, {}
