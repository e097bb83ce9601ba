"""Stands in for IPython's shell, as far as ipywidgets uses it."""

import sys
import traceback
from types import SimpleNamespace
from typing import Any

from .display import add_output, forms_of


class InteractiveShell:
    def __init__(self) -> None:
        self.kernel = self
        self.events = SimpleNamespace(trigger=lambda _event: None)
        self.display_formatter = SimpleNamespace(format=forms_of)
        self.errors: list[BaseException] = []
        """The last one that a widget caught, so that the export can name it."""

    @staticmethod
    def instance() -> "InteractiveShell":
        return _SHELL

    def get_parent(self) -> dict[str, Any]:
        """An Output listens only while there is a request to answer."""
        return {"header": {"msg_id": "request"}}

    def showtraceback(self, exc_tuple: Any = None, **_options: object) -> None:
        error: Any = (exc_tuple or sys.exc_info())[1]
        self.errors = [error]
        traceback.print_exception(error)
        ename, evalue = type(error).__name__, str(error)
        add_output({"output_type": "error", "ename": ename, "evalue": evalue, "traceback": []})


_SHELL = InteractiveShell()
get_ipython = InteractiveShell.instance
