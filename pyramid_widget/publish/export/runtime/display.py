"""Stands in for IPython's display machinery: turns values into notebook outputs."""

import io
from binascii import b2a_base64
from typing import Any

Output = dict[str, Any]

_METHODS = {
    "text/html": "_repr_html_",
    "image/svg+xml": "_repr_svg_",
    "image/png": "_repr_png_",
    "image/jpeg": "_repr_jpeg_",
}
_OUTPUTS: list[Output] = []


def take_outputs() -> list[Output]:
    outputs = _OUTPUTS[:]
    _OUTPUTS.clear()
    return outputs


def display(*values: object) -> None:
    for value in values:
        if hasattr(type(value), "_ipython_display_"):
            _call(value, "_ipython_display_")
        else:
            _OUTPUTS.append({"output_type": "display_data", "data": _bundle(value)})


class Printed(io.TextIOBase):
    """A cell's standard output."""

    def write(self, text: str) -> int:
        if not _OUTPUTS or _OUTPUTS[-1]["output_type"] != "stream":
            _OUTPUTS.append({"output_type": "stream", "name": "stdout", "text": ""})
        _OUTPUTS[-1]["text"] += text
        return len(text)


class HTML:
    def __init__(self, data: str) -> None:
        self.data = data

    def _repr_html_(self) -> str:
        return self.data


class SVG(HTML):
    """A page holds SVG just as it holds HTML."""


def _bundle(value: object) -> dict[str, Any]:
    data = dict(_call(value, "_repr_mimebundle_", include=None, exclude=None) or {})
    for kind, method in _METHODS.items():
        if kind not in data and (form := _call(value, method)) is not None:
            data[kind] = b2a_base64(form).decode() if isinstance(form, bytes) else form
    return data or {"text/plain": repr(value)}


def _call(value: object, method: str, **options: object) -> Any:
    """One of the display methods, if the value has it, less any metadata that it returns."""
    result = getattr(value, method)(**options) if hasattr(type(value), method) else None
    return result[0] if isinstance(result, tuple) else result
