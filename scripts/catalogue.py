"""Brings the Spanish catalogue up to date with the Python, the front end and the lessons.

New sentences are added untranslated, and tests/teaching/test_catalogue.py fails until they are.
"""

import json
import re
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

from pyramid_widget.hosting.notebooks import read_notebooks
from pyramid_widget.hosting.prose import sentences
from pyramid_widget.teaching.wording import CATALOGUES, catalogue

ROOT = Path(__file__).parents[1]
SPANISH = CATALOGUES / "es.po"

_MARKERS = ("_", "deferred")
_ERRORS = ("SetupError", "ShapeError", "IllegalMoveError", "MalformedMoveError")
# Errors from the other packages reach only the command line.
_SEEN_ON_PAGES = ("game", "teaching", "play", "classroom")
_JS_CALL = re.compile(r'(?<![\w$])_\(\s*("(?:[^"\\]|\\.)*")')

_HEADER = """\
# Spanish for pyramid-widget. Model-translated; no native speaker has reviewed it.
# Run scripts/catalogue.py after changing any English.
msgid ""
msgstr ""
"Language: es\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=utf-8\\n"
"Content-Transfer-Encoding: 8bit\\n"

"""


def english() -> Iterator[tuple[str, Path]]:
    """Each sentence, and a file that it is in."""
    package = ROOT / "pyramid_widget"
    for path in sorted(package.rglob("*.py")):
        on_pages = path.relative_to(package).parts[0] in _SEEN_ON_PAGES
        keywords = dict.fromkeys(_MARKERS + _ERRORS if on_pages else _MARKERS)
        yield from ((str(found[1]), path) for found in extract_from_file("python", path, keywords))
    for path in sorted((ROOT / "js" / "src").rglob("*.js")):
        for literal in _JS_CALL.findall(path.read_text(encoding="utf-8")):
            yield json.loads(literal), path
    for notebook in read_notebooks(ROOT / "lessons"):
        path = ROOT / "lessons" / f"{notebook.name}.ipynb"
        for cell in notebook.cells:
            if cell["cell_type"] == "markdown":
                yield from ((text, path) for text in sentences(cell["source"]))


def po_text(translations: dict[str, str]) -> str:
    entries = Catalog(locale="es")
    for text, path in english():
        entries.add(text, translations.get(text, ""), [(path.relative_to(ROOT).as_posix(), 0)])
    written = BytesIO()
    write_po(written, entries, width=0, omit_header=True, include_lineno=False)
    return _HEADER + written.getvalue().decode().rstrip() + "\n"


if __name__ == "__main__":
    SPANISH.write_text(po_text(catalogue("es")), encoding="utf-8")
