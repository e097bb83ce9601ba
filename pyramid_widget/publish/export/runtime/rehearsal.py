"""Runs a notebook's cells on the exporting computer, with only what the site will have.

The cells arrive on standard input. One line of JSON is written for each, until one fails.
"""

import json
import os
import sys
import warnings
from pathlib import Path

from ....widgets import OUR_WIDGET
from ...outputs import output_html
from .kernel import new_namespace, run_cell
from .model import take_mail
from .shell import get_ipython

_OTHER_PROGRAMS = ("os.system", "os.exec", "os.fork", "os.posix_spawn", "subprocess.Popen")


def main() -> None:
    sources = json.load(sys.stdin)
    report = os.fdopen(os.dup(1), "w", buffering=1)
    os.dup2(2, 1)
    _imitate_the_browser()
    namespace = new_namespace(sources)
    for source in sources:
        try:
            with warnings.catch_warnings(record=True) as warned:
                outputs = run_cell(source, namespace)
            json.dumps([take_mail(), *map(output_html, outputs)])
            if caught := get_ipython().errors:
                raise caught[0]
        except BaseException as error:
            cause = ": ".join(filter(None, (type(error).__name__, str(error))))
            print(json.dumps({"error": cause}), file=report)
            return
        widgets = (output.get("data", {}).get(OUR_WIDGET) for output in outputs)
        shows = [widget and widget["kind"] for widget in widgets]
        said = [str(each.message) for each in warned if issubclass(each.category, UserWarning)]
        print(json.dumps({"shows": shows, "warnings": said}), file=report)


def _imitate_the_browser() -> None:
    """Catches a cell that works only on its author's computer. This is no sandbox."""
    reachable = [Path(folder).resolve() for folder in (".", *sys.path)]

    def check(event: str, arguments: tuple[object, ...]) -> None:
        if event in _OTHER_PROGRAMS:
            raise OSError("a browser cannot start another program")
        if event == "open" and isinstance(name := arguments[0], str | Path):
            path = Path(name).resolve()
            if not any(map(path.is_relative_to, reachable)):
                raise FileNotFoundError(f"the site cannot reach {name}")

    sys.addaudithook(check)
