"""The whole of what the tests only sample, and how much of the default budget it takes.

Run from the repository's root: python -m benchmarks.solver_check [--data DIR] [--deals N]
"""

import argparse
import csv
import json
from collections.abc import Iterable
from pathlib import Path
from statistics import mean
from time import process_time

from tqdm import tqdm

from pyramid_widget import Game, solve
from pyramid_widget.solver import DEFAULT_BUDGET
from tests.support.plain_search import wins

PRESETS = ("relaxed", "classic", "microsoft")

Case = tuple[Game, bool | None, int | None]


def check(name: str, cases: Iterable[Case], *, shortest: bool = False) -> int:
    """Each case is a game, its verdict and its fewest moves; None where there is no key."""
    steps, seconds, faults = [], [], 0
    for game, winnable, fewest in tqdm(cases, desc=name, leave=False, disable=None):
        start = process_time()
        found = solve(game, shortest=shortest)
        seconds.append(process_time() - start)
        steps.append(found.steps)
        if (
            wins(game.position, found.moves) is not found.winnable
            or winnable not in (None, found.winnable)
            or fewest not in (None, len(found.moves))
        ):
            faults += 1
            print(f"{name}: {found} for {game.deck} after {game.history}")
    print(
        f"| {name} | {len(steps):,} | {faults} | {mean(steps):,.0f} | {max(steps):,}"
        f" | {1000 * mean(seconds):,.1f} | {1000 * max(seconds):,.0f} |",
        flush=True,
    )
    return faults


def known_answers(folder: Path) -> int:
    decks = (folder / "decks.txt").read_text().splitlines()
    answers = list(csv.DictReader((folder / "answers.csv").read_text().splitlines()))
    keyed = list(zip(decks, answers, strict=True))
    cases = (
        (Game(rules, deck=deck), answer[rules] == "1", None)
        for rules in PRESETS
        for deck, answer in keyed
    )
    faults = check("known verdicts, three presets", cases)
    lines = (folder / "positions.jsonl").read_text().splitlines()
    faults += check("known positions", map(known_position, lines))
    cases = (
        (Game("microsoft", deck=deck), None, int(answer["microsoft_shortest"] or 0))
        for deck, answer in keyed
    )
    return faults + check("known shortest, microsoft", cases, shortest=True)


def known_position(line: str) -> Case:
    known = json.loads(line)
    game = Game(known["rules"], deck=known["deck"])
    for move in known["moves"]:
        game.play(move)
    return game, known["winnable"], None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--data", type=Path, help="has decks.txt, answers.csv and positions.jsonl")
    parser.add_argument("--deals", type=int, default=5000, help="verdicts for each preset")
    parser.add_argument("--pars", type=int, default=100, help="shortest lines for each preset")
    args = parser.parse_args()
    print(f"The default budget is {DEFAULT_BUDGET:,} steps. Times are CPU time.\n")
    print("| Job | Cases | Wrong or unknown | Mean steps | Most steps | Mean ms | Worst ms |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    faults = known_answers(args.data) if args.data else 0
    for job, count, shortest in (("verdict", args.deals, False), ("shortest", args.pars, True)):
        for rules in PRESETS if count else ():
            cases = ((Game(rules, deal=deal), None, None) for deal in range(1, count + 1))
            faults += check(f"{job}, {rules} deals", cases, shortest=shortest)
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
