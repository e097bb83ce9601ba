"""Every file of a site, in memory."""

import json
from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from importlib.metadata import distribution
from pathlib import PurePosixPath

from ...game import SetupError
from ...widgets import STATIC
from ..files import files_named_in_code, shared_files
from . import library, pyodide, stock, typesetting
from .cells import Checked
from .page import SERVICE_WORKER, Assets, page_html, page_path
from .runtime import extras

Files = dict[str, bytes]

_PYODIDE = f"assets/pyodide-{pyodide.VERSION}/"
# Some hosts do not know that .mjs is JavaScript.
_RENAMED = {
    "pyodide.mjs": "pyodide.js",
    "pyodide.asm.mjs": "pyodide.asm.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
_DISTRIBUTIONS = {extras.STOCK: stock.PACKAGES, extras.TYPESETTING: typesetting.LIBRARIES}
_NOTICE = f"""\
This site was made with pyramid-widget. It carries:

Pyodide {pyodide.VERSION}, under the Mozilla Public License 2.0 (https://mozilla.org/MPL/2.0/).
Its source is at https://github.com/pyodide/pyodide. Its event loop and package installer are
left out.

Python, and part of its standard library, under the Python Software Foundation License
(https://docs.python.org/3/license.html). Copyright (c) 2001 Python Software Foundation.
"""


def site_files(lessons: Sequence[Checked], python: dict[str, str], runtime: Files) -> Files:
    """In the order in which to publish them: no file comes before one that it names."""
    assets = {_PYODIDE + name: runtime[theirs] for theirs, name in _RENAMED.items()}

    def add(name: str, content: bytes) -> str:
        """Named after its content, so that no cache can give a page another export's file."""
        plain = PurePosixPath(name)
        path = f"assets/{plain.stem}-{_short_hash(content)}{plain.suffix}"
        assets[path] = content
        return path

    built = ("pyramid.css", "pyramid.js", "site-worker.js")
    stylesheet, script, worker = (add(name, (STATIC / name).read_bytes()) for name in built)
    common, extra = library.packs(python, runtime["python_stdlib.zip"])
    light = Assets(stylesheet, script, worker, add("python.bin", common), _PYODIDE)

    def add_stock() -> str:
        """In a folder named after their content, since they name each other."""
        files = {name: (STATIC / name).read_bytes() for name in stock.FRONT_END}
        folder = f"assets/stock-{_short_hash(b''.join(files.values()))}/"
        assets.update({folder + name: content for name, content in files.items()})
        return folder + stock.FRONT_END[0]

    def assets_of(lesson: Checked) -> Assets:
        needed = _extras_of(lesson)
        packs = [add(f"python-{name}.bin", extra[name]) for name in needed]
        if pictures := files_named_in_code(lesson.notebook, lesson.folder):
            packs.append(add("files.bin", library.working_folder_pack(pictures)))
        return light._replace(
            extras=tuple(packs),
            stock=add_stock() if extras.STOCK in needed else None,
        )

    needs = {name for lesson in lessons for name in _extras_of(lesson)}
    paths = [assets_of(lesson) for lesson in lessons]
    notebooks = [lesson.notebook for lesson in lessons]

    def pages(version: str) -> Files:
        return {
            page_path(lesson.notebook.name): page_html(
                lesson, notebooks, its_paths, pyodide.ABI, version
            ).encode(errors="replace")
            for lesson, its_paths in zip(lessons, paths, strict=True)
        }

    offline = (STATIC / "site-offline.js").read_bytes()
    unstamped = pages("")
    beside = _beside_the_pages(lessons, taken={*assets, *unstamped, SERVICE_WORKER, "licenses.txt"})
    version = _short_hash(b"".join([offline, *unstamped.values(), *beside.values()]))
    stamped = pages(version)
    contents = {
        "version": version,
        "pages": list(stamped),
        "lessonFiles": list(beside),
        "assets": {path: _integrity(content) for path, content in assets.items()},
    }
    return {
        **assets,
        **beside,
        **stamped,
        SERVICE_WORKER: f"const SITE = {json.dumps(contents)};\n".encode() + offline,
        "licenses.txt": _licenses(needs).encode(),
        # Or GitHub Pages would drop a lesson whose name starts with an underscore.
        ".nojekyll": b"",
    }


def _beside_the_pages(lessons: Sequence[Checked], taken: set[str]) -> Files:
    """Each lesson's own files, where their relative addresses lead."""
    files = {}
    for lesson in lessons:
        home = PurePosixPath(page_path(lesson.notebook.name)).parent
        for name, file in shared_files(lesson.notebook, lesson.folder).items():
            if str(home / name) in taken:
                raise SetupError("The site needs the name of {path}. Rename that file.", path=file)
            files[str(home / name)] = file.read_bytes()
    return files


def _extras_of(lesson: Checked) -> list[str]:
    return extras.needed_by([code.source for code in lesson.code.values()])


def _short_hash(content: bytes) -> str:
    return sha256(content).hexdigest()[:12]


def _integrity(content: bytes) -> str:
    return "sha256-" + b64encode(sha256(content).digest()).decode()


def _licenses(needs: set[str]) -> str:
    notices = [_NOTICE]
    carried = (name for extra in sorted(needs) for name in _DISTRIBUTIONS[extra])
    for name in ("traitlets", "pyramid-widget", *carried):
        files = distribution(name).files or ()
        texts = (file.read_text("utf-8") for file in files if file.name.startswith("LICENSE"))
        notices.append(f"{name}:\n\n{next(texts, 'See its own licence.')}")
    if extras.STOCK in needs:
        notices.append((STATIC / "stock-licenses.txt").read_text("utf-8"))
    return "\n".join(notices)
