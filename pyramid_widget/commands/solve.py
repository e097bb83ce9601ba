"""`pyramid-widget solve`: verdicts and winning lines for a file of decks."""

import argparse
import json
import re
import sys
from typing import TYPE_CHECKING

from ..classroom.text_files import decode
from ..game import PRESETS, Card, Game, Rules, SetupError
from ..game.errors import whole_number
from ..game.packs import read_deck
from ..game.rules import find_rules
from ._classes import read_at_most

if TYPE_CHECKING:
    from ..solver import Solution

MOST_MEGABYTES = 10

_LINE_END = re.compile(r"\r\n|\r|\n")
_QUOTES = re.compile("[\"'\u2018-\u201f]")
# Blank rows, rows of empty cells, comments, and the hint that Excel reads its separator from.
_NO_DECK = re.compile(r"[\s,;\ufeff\x1a]*(#.*)?|\s*sep=.?\s*", re.IGNORECASE)


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file",
        metavar="FILE",
        help=f"one deck a line, {MOST_MEGABYTES} MB at most; - reads standard input",
    )
    parser.add_argument(
        "--rules",
        default="relaxed",
        metavar="NAME",
        help=f"one of {', '.join(PRESETS)} (default: %(default)s)",
    )
    parser.add_argument("--shortest", action="store_true", help="find the fewest moves")
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.add_argument(
        "--budget", type=int, metavar="STEPS", help="steps for each deck before it is unknown"
    )


def run(args: argparse.Namespace) -> None:
    from tqdm import tqdm

    from ..solver.solver import DEFAULT_BUDGET, LARGEST_BUDGET, solve

    rules = find_rules(args.rules)
    budget = DEFAULT_BUDGET if args.budget is None else args.budget
    whole_number("--budget", budget, 0, LARGEST_BUDGET)
    decks = _read_decks(args.file, rules)
    with tqdm(decks.items(), unit="deck", leave=False, disable=not sys.stderr.isatty()) as progress:
        for line, deck in progress:
            found = solve(Game(rules, deck=deck), shortest=args.shortest, budget=budget)
            progress.write(_as_json(found) if args.json else f"line {line}: {_in_words(found)}")
            sys.stdout.flush()


def _as_json(found: "Solution") -> str:
    return json.dumps({"winnable": found.winnable, "moves": list(map(str, found.moves))})


def _in_words(found: "Solution") -> str:
    if found.winnable is None:
        return "unknown; try a larger --budget"
    if not found.winnable:
        return "not winnable"
    return f"winnable in {len(found.moves)} moves: {' '.join(map(str, found.moves))}"


def _read_decks(file: str, rules: Rules) -> dict[int, tuple[Card, ...]]:
    """Every deck by its line, so that a bad one is found before any time goes on solving."""
    name = "Standard input" if file == "-" else file
    limit = MOST_MEGABYTES * 1_000_000
    data = read_at_most(file, limit)
    if len(data) > limit:
        raise SetupError(
            "{name} is larger than {limit} MB. Split it up.", name=name, limit=MOST_MEGABYTES
        )
    decks = {}
    for line, text in enumerate(_LINE_END.split(_decode(data, name)), start=1):
        cells = _QUOTES.sub(" ", text)
        if _NO_DECK.fullmatch(cells):
            continue
        try:
            decks[line] = read_deck(cells, rules)
        except SetupError as error:
            raise SetupError(
                "{name}, line {line}: {cause}", name=name, line=line, cause=error
            ) from error
    if not decks:
        raise SetupError("{name} holds no decks. Write one deck on each line.", name=name)
    return decks


def _decode(data: bytes, name: str) -> str:
    text = decode(data).text
    if "\0" in text:
        raise SetupError("{name} is not a text file. Save it as text or CSV.", name=name)
    return text
