"""Finds out which of a notebook's cells will run in a browser, and what each one shows."""

import ast
import json
import re
import shutil
import subprocess
import sys
import textwrap
import warnings
from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from ..files import files_named_in_code
from ..notebooks import Notebook, for_pupils
from .library import has_module

SECONDS_FOR_A_NOTEBOOK = 60

_MAGIC = re.compile(r"^\s*(?:[\w, ]+=\s*)?([%!?])|\?\s*$")
_REHEARSE = (
    "import sys; sys.path.insert(0, sys.argv[1]); "
    f"from {__package__}.runtime.rehearsal import main; main()"
)


class Code(NamedTuple):
    source: str
    shows: list[str | None]
    """For each output, the kind of widget that it is, or None."""
    warnings: tuple[str, ...] = ()


class Problem(NamedTuple):
    notebook: str
    number: int
    """Counts every cell from the top, from 1."""
    source: str
    reason: str

    def __str__(self) -> str:
        first_line = _cut(self.source.strip().partition("\n")[0], 60)
        return f"{self.notebook}, cell {self.number} ({first_line}): {_cut(self.reason, 300)}"


class Checked(NamedTuple):
    notebook: Notebook
    code: dict[int, Code]
    """The cells that can be exported, by their place in `notebook.cells`."""
    problems: list[Problem]
    folder: Path
    """Where the notebook and its pictures are."""


class Checker:
    """`files` are the site's own Python files, and `folder` holds a copy of them."""

    def __init__(self, files: dict[str, str], folder: Path) -> None:
        self._files = files
        self._folder = folder

    def check(self, notebook: Notebook, path: Path) -> Checked:
        written = {
            index: textwrap.dedent(cell["source"].replace("\r\n", "\n"))
            for index, cell in enumerate(notebook.cells)
            if cell["cell_type"] == "code"
        }
        reasons = {i: reason for i, source in written.items() if (reason := self._read(source))}
        pictures = files_named_in_code(notebook, path.parent)
        # The site will not run a cell that fails, so the others are tried again without it.
        while True:
            sources = {i: source for i, source in written.items() if i not in reasons}
            shows, failure = self._rehearse(list(sources.values()), pictures)
            if failure is None:
                break
            reasons[list(sources)[len(shows)]] = failure
        code = {
            i: Code(sources[i], each["shows"], tuple(each["warnings"]))
            for i, each in zip(sources, shows, strict=True)
        }
        numbers = _cell_numbers(path)
        problems = [Problem(path.name, numbers[i], written[i], reasons[i]) for i in sorted(reasons)]
        return Checked(notebook, code, problems, path.parent)

    def _read(self, source: str) -> str | None:
        """What is wrong with a cell on sight. This finds an import that only a tap would reach."""
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")
                tree = ast.parse(source)
        except SyntaxError as error:
            return _why_not_python(error)
        except (ValueError, RecursionError, MemoryError):
            return "it is not valid Python."
        for name in _imports(tree):
            if not has_module(name, self._files):
                return f"it imports {name}, which the site does not have."
        return None

    def _rehearse(
        self, sources: list[str], pictures: dict[str, Path]
    ) -> tuple[list[Any], str | None]:
        """What each cell showed, up to the first that failed, and why that one did."""
        if not sources:
            return [], None
        # -I and -S keep this computer's other packages out.
        command = [sys.executable, "-I", "-S", "-X", "utf8", "-c", _REHEARSE, str(self._folder)]
        with TemporaryDirectory() as working:
            for name, picture in pictures.items():
                Path(working, name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(picture, Path(working, name))
            try:
                done = subprocess.run(
                    command,
                    input=json.dumps(sources).encode(),
                    capture_output=True,
                    cwd=working,
                    timeout=SECONDS_FOR_A_NOTEBOOK,
                )
                last_words = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
                lines, ending = done.stdout, f"it stopped Python. {last_words}"
            except subprocess.TimeoutExpired as late:
                lines = late.stdout or b""
                ending = f"it was still running after {SECONDS_FOR_A_NOTEBOOK} seconds."
        reports = [json.loads(line) for line in lines.splitlines()]
        shows = [report for report in reports if "shows" in report]
        if len(reports) > len(shows):
            return shows, f"it raised {reports[-1]['error'].rstrip('.')}."
        return shows, None if len(shows) == len(sources) else ending


@contextmanager
def checker(files: dict[str, str]) -> Iterator[Checker]:
    with TemporaryDirectory() as folder:
        for name, text in files.items():
            path = Path(folder, name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(b64decode(text) if path.suffix == ".mo" else text.encode())
        yield Checker(files, Path(folder))


def _why_not_python(error: SyntaxError) -> str:
    magic = _MAGIC.search(error.text or "")
    if magic is None:
        return f"line {error.lineno or 1} is not valid Python: {error.msg}."
    kind = "a shell command" if magic[1] == "!" else "an IPython magic"
    return f"line {error.lineno} is {kind}, which works only in a notebook."


def _imports(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module == "urllib":
            yield from (f"urllib.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield node.module


def _cell_numbers(path: Path) -> list[int]:
    """Where each of the pupils' cells stands among all that the teacher sees."""
    cells = json.loads(path.read_bytes())["cells"]
    return [number for number, cell in enumerate(cells, 1) if for_pupils([cell])]


def _cut(text: str, longest: int) -> str:
    line = "".join(c if c.isprintable() else " " for c in text[: longest + 1]).strip()
    return line if len(line) <= longest else line[:longest] + "…"
