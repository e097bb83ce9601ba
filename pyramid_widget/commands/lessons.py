"""`pyramid-widget lessons`"""

import argparse
from pathlib import Path

from ..game import SetupError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="made if it is not there")


def run(args: argparse.Namespace) -> None:
    from ..publish.notebooks import LESSONS, notebook_paths

    folder: Path = args.folder
    if folder.exists() and not folder.is_dir():
        raise SetupError("{path} is a file, not a folder.", path=folder)
    copies = {folder / path.name: path.read_bytes() for path in notebook_paths(LESSONS)}
    for copy, content in copies.items():
        if copy.exists() and copy.read_bytes() != content:
            raise SetupError(
                "{path} has been edited, so nothing was copied. Choose another folder.", path=copy
            )
    folder.mkdir(parents=True, exist_ok=True)
    for copy, content in copies.items():
        copy.write_bytes(content)
        print(copy)
