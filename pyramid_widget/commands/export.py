"""`pyramid-widget export`"""

import argparse
import shlex
import sys
from collections.abc import Sequence
from pathlib import Path

from ..game import SetupError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="new, or an earlier export")
    parser.add_argument("--lessons", type=Path, metavar="DIR", help="export your edited lessons")
    parser.add_argument(
        "--pyodide", type=Path, metavar="DIR", help="take Pyodide from here, not from the network"
    )
    parser.add_argument(
        "--skip-cells", action="store_true", help="leave out the cells that cannot be exported"
    )


def run(args: argparse.Namespace) -> None:
    from ..publish.export import cells, folder, library, pyodide, site
    from ..publish.notebooks import LESSONS, read_notebooks

    # The quick refusals come before the cells are run, and those before any download.
    folder.our_files(args.folder)
    lessons = args.lessons or LESSONS
    notebooks = read_notebooks(lessons)
    runtime = pyodide.from_folder(args.pyodide) if args.pyodide else None
    python = library.own_files()
    with cells.checker(python) as checker:
        checked = [checker.check(book, lessons / f"{book.name}.ipynb") for book in notebooks]
    _report([str(problem) for lesson in checked for problem in lesson.problems], args.skip_cells)
    runtime = runtime or pyodide.cached_or_fetched(lambda news: print(news, flush=True))
    files = site.site_files(checked, python, runtime)
    folder.publish(args.folder, files)
    megabytes = sum(map(len, files.values())) / 1e6
    print(f"The site is in {args.folder} ({megabytes:.0f} MB). Put that folder on any web host.")
    print(f"To try it here: python -m http.server -b 127.0.0.1 -d {shlex.quote(str(args.folder))}")


def _report(problems: Sequence[str], skip: bool) -> None:
    if skip:
        for problem in problems:
            print(f"Left out {problem}", file=sys.stderr)
    elif len(problems) == 1:
        raise SetupError(
            "Cannot export {problem} Mend the cell, tag it teacher, or pass --skip-cells.",
            problem=problems[0],
        )
    elif problems:
        print(*problems, sep="\n", flush=True)
        raise SetupError(
            "Cannot export the {count} cells listed above. The first is {problem} "
            "Mend them, tag them teacher, or pass --skip-cells.",
            count=len(problems),
            problem=problems[0],
        )
