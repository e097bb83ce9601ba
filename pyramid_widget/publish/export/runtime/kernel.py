"""Runs a page's cells and passes messages to its widgets. JSON text goes in and comes out."""

import ast
import json
import sys
import traceback
from collections.abc import Callable
from contextlib import redirect_stdout
from types import ModuleType
from typing import Any

from ...outputs import output_html
from . import extras
from .display import Output, Printed, display, take_outputs
from .model import RECEIVERS, take_mail


def new_namespace(sources: list[str]) -> dict[str, object]:
    """Where these cells can run."""
    needed = extras.needed_by(sources)
    extras.put_on_path(needed)
    if extras.STOCK in needed:
        from .comms import connect

        connect()
    # A real module, since dataclasses look a class's module up by name.
    module = sys.modules["__main__"] = ModuleType("__main__")
    vars(module)["display"] = display
    return vars(module)


def run_cell(source: str, namespace: dict[str, object]) -> list[Output]:
    """As in a notebook, the last value is shown unless a semicolon follows it."""
    with redirect_stdout(Printed()):
        tree = ast.parse(source, "<cell>")
        last = tree.body[-1] if tree.body else None
        shown = last.value if isinstance(last, ast.Expr) and not _silenced(last, source) else None
        if shown:
            tree.body.pop()
        exec(compile(tree, "<cell>", "exec"), namespace)
        if shown:
            value = eval(compile(ast.Expression(shown), "<cell>", "eval"), namespace)
            if value is not None:
                display(value)
    return take_outputs()


def run_page(cells: str) -> str:
    """Takes the cells' sources. Gives each one's HTML, and the widgets' first snapshots."""
    sources = json.loads(cells)
    namespace = new_namespace(sources)
    html = []
    for source in sources:
        try:
            outputs = run_cell(source, namespace)
        except (Exception, SystemExit):
            traceback.print_exc()
            outputs = [*take_outputs(), {"output_type": "error"}]
        html.append("".join(map(output_html, outputs)))
    # The stock front end has yet to start, and will then ask for every widget's state.
    mail = [item for item in take_mail() if "frame" not in item]
    return json.dumps({"html": html, "mail": mail})


def deliver(model: str, message: str) -> str:
    """Takes a message for one of our widgets."""
    return _answer(RECEIVERS.get(model, lambda _message: None), json.loads(message))


def relay(frame: str) -> str:
    """Takes a Jupyter message from the stock front end."""
    from .comms import receive

    return _answer(receive, frame)


def _answer(receive: Callable[[Any], None], message: object) -> str:
    with redirect_stdout(Printed()):
        receive(message)
    take_outputs()  # An observer has no cell to show anything in.
    return json.dumps({"mail": take_mail()})


def _silenced(statement: ast.stmt, source: str) -> bool:
    line = source.encode().splitlines()[(statement.end_lineno or 1) - 1]
    return line[statement.end_col_offset :].lstrip().startswith(b";")
