"""Carries the real ipywidgets' messages to the page and back, as a kernel would."""

import json
from binascii import a2b_base64, b2a_base64
from typing import Any

import comm
from comm.base_comm import BaseComm

from ...typesetter import open_typesetter
from .display import Output, divert_outputs, end_diversion, on_show
from .model import RECEIVERS, post

_request: dict[str, Any] = {}
"""The header of the message that is being answered."""


class PageComm(BaseComm):
    _is_output = False
    _clearing: tuple[Output, ...] = ()

    def publish_msg(
        self,
        msg_type: str,
        data: Any = None,
        metadata: Any = None,
        buffers: Any = None,
        **keys: Any,
    ) -> None:
        data = data or {}
        state = data.get("state", {})
        if msg_type == "comm_open":
            self._is_output = state.get("_model_name") == "OutputModel"
            if "snapshot" in state:
                RECEIVERS[self.comm_id] = self._deliver
        if self.comm_id in RECEIVERS:
            self._mail_our_widget(msg_type, data)
        _post_frame(msg_type, {"comm_id": self.comm_id, "data": data, **keys}, metadata, buffers)
        if self._is_output and data.get("method") == "update" and "msg_id" in state:
            self._capture(entered=bool(state["msg_id"]))

    def _deliver(self, message: object) -> None:
        data = {"method": "custom", "content": message}
        self.handle_msg({"content": {"data": data}, "buffers": []})

    def _mail_our_widget(self, msg_type: str, data: dict[str, Any]) -> None:
        """The page draws these itself, just as where there is no ipywidgets."""
        if msg_type == "comm_close":
            del RECEIVERS[self.comm_id]
        elif data.get("method") == "custom":
            post(model=self.comm_id, custom=data["content"])
        elif "snapshot" in data["state"]:
            post(model=self.comm_id, snapshot=data["state"]["snapshot"])

    def _capture(self, entered: bool) -> None:
        """In Jupyter the front end does this, but here it comes only after the cells have run."""
        from ipywidgets import widget_serialization

        if entered:
            divert_outputs()
            return
        widget = widget_serialization["from_json"](f"IPY_MODEL_{self.comm_id}", None)
        outputs = [*widget.outputs, *self._clearing, *end_diversion()]
        self._clearing = tuple(last for last in outputs[-1:] if last.get("wait"))
        widget.outputs = tuple(on_show(outputs))


def connect() -> None:
    comm.create_comm = PageComm
    open_typesetter()


def receive(frame: str) -> None:
    message = json.loads(frame)
    message["buffers"] = [memoryview(a2b_base64(text)) for text in message.get("buffers", ())]
    _request.update(message["header"])
    try:
        getattr(comm.get_comm_manager(), _request["msg_type"])(None, "", message)
    finally:
        _post_frame("status", {"execution_state": "idle"})
        _request.clear()


def _post_frame(kind: str, content: object, metadata: object = None, buffers: Any = None) -> None:
    message = {
        "header": {"msg_type": kind},
        "parent_header": _request,
        "metadata": metadata or {},
        "content": content,
        "buffers": [b2a_base64(buffer, newline=False).decode() for buffer in buffers or ()],
    }
    post(frame=json.dumps(message, default=_plain))


def _plain(value: Any) -> object:
    """As in a kernel, a date is sent as text, and a set or a range as a list."""
    if hasattr(value, "isoformat"):
        return value.isoformat()
    return float(value) if hasattr(value, "__float__") else list(value)
