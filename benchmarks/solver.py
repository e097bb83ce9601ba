"""The solver and the hint against a peer, on the same decks in the same run.

Run from the repository's root: python -m benchmarks.solver --peer COMMAND [--decks FILE]

The peer is started once. For each deck on its standard input it prints one line: the fewest moves
under the `microsoft` rules (0 if there is no win), and the CPU seconds that it took to find them.
"""

import argparse
import gc
import platform
import random
import resource
import shlex
import subprocess
import tracemalloc
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import partial
from math import ceil
from pathlib import Path
from statistics import mean, median
from time import process_time
from typing import Any, NamedTuple

from tqdm import tqdm

from pyramid_widget import Game, hint, solve
from pyramid_widget.game import Card
from pyramid_widget.solver import DEFAULT_BUDGET, Solver

PRESETS = ("relaxed", "classic", "microsoft")
WARM_UP_DECKS = 15
MID_GAMES_A_DECK = 3
SLICE = 3000
SLICED_PAR_EVERY = 10

SHORTEST = "shortest line, microsoft"
VERDICT = "any line, microsoft (a smaller job)"

Deck = tuple[Card, ...]


class Peer:
    def __init__(self, command: str) -> None:
        pipe = subprocess.PIPE
        self.process = subprocess.Popen(shlex.split(command), stdin=pipe, stdout=pipe, text=True)

    def ask(self, deck: Deck) -> tuple[int, float]:
        print(*deck, file=self.process.stdin, flush=True)
        answer = self.process.stdout.readline().split()
        if len(answer) != 2:
            raise SystemExit(f"The peer must print 'MOVES SECONDS' for a deck, not {answer}.")
        return int(answer[0]), float(answer[1])

    def peak_megabytes(self) -> float:
        self.process.communicate()
        peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
        return peak / (2**20 if platform.system() == "Darwin" else 2**10)


class Run(NamedTuple):
    seconds: float
    winnable: bool | None
    again: partial


def cold(ask: Callable[..., Any], game: Game, **options: Any) -> tuple[Any, float]:
    """Ask about a new `Game`, of which nothing can have been remembered."""
    twin = Game(game.rules, deck=game.deck)
    for move in game.history:
        twin.play(move)
    start = process_time()
    answer = ask(twin, **options)
    return answer, process_time() - start


def mid_game(rules: str, deck: Deck, chance: random.Random) -> Game:
    """A random point in the middle of a game played by taking any removal, else drawing."""
    game = Game(rules, deck=deck)
    while game.moves() and not game.stuck:
        game.play(chance.choice(game.position.removals() or game.moves()))
    if played := len(game.history):
        game.undo(chance.randint(ceil(played / 5), ceil(played * 4 / 5)))
    return game


def just_lost(rules: str, deck: Deck, chance: random.Random) -> Game | None:
    """A winnable deal right after the move that lost it, or None: the longest proofs.

    The player draws past some pairs. Where passes are limited it loses only by running out of them.
    """
    game = Game(rules, deck=deck)
    solver = Solver(game.rules, game.deck)
    while game.moves() and solver.solve(game.position).winnable:
        position = game.position
        removals = [
            move
            for move in position.removals()
            if game.rules.passes is None or not solver.hopeless(position.after(move))
        ]
        turn = position.stock_move()
        game.play(
            chance.choice(removals) if not turn or (removals and chance.random() < 0.6) else turn
        )
    return game if game.history and not game.won else None


def slices(game: Game, *, shortest: bool = False) -> list[float]:
    """The seconds of each call, if the answer takes more than one slice."""
    solver, seconds = Solver(game.rules, game.deck), []
    for _ in range(DEFAULT_BUDGET // SLICE):
        start = process_time()
        found = solver.solve(game.position, shortest=shortest, budget=SLICE)
        seconds.append(process_time() - start)
        if found.winnable is not None:
            break
    return seconds if len(seconds) > 1 else []


def figures(seconds: Iterable[float]) -> tuple[float, float, float, float]:
    """Mean, median, p99 and worst, in milliseconds."""
    ordered = sorted(1000 * each for each in seconds)
    return mean(ordered), median(ordered), ordered[ceil(0.99 * len(ordered)) - 1], ordered[-1]


def peak_megabytes(runs: list[Run]) -> float:
    """Tracing is slow, so only the three longest runs are made again under it."""
    peaks = []
    for run in sorted(runs, key=lambda run: run.seconds)[-3:]:
        tracemalloc.start()
        run.again()
        peaks.append(tracemalloc.get_traced_memory()[1] / 2**20)
        tracemalloc.stop()
    return max(peaks)


def print_row(
    name: str, verdicts: list[bool | None], seconds: list[float], megabytes: float
) -> None:
    counts = "/".join(str(verdicts.count(verdict)) for verdict in (True, False, None))
    times = " | ".join(f"{figure:,.1f}" for figure in figures(seconds))
    print(f"| {name} | {counts} | {times} | {megabytes:,.1f} |")


def measure(
    decks: list[Deck], peer: Peer | None
) -> tuple[dict[str, list[Run]], list[tuple[int, float]], dict[str, list[float]]]:
    rows, peer_answers, slice_seconds = defaultdict(list), [], defaultdict(list)
    chance = random.Random(0)

    def timed(row: str, ask: Callable[..., Any], game: Game, **options: Any) -> Any:
        answer, seconds = cold(ask, game, **options)
        rows[row].append(Run(seconds, answer.winnable, partial(cold, ask, game, **options)))
        return answer

    for number, deck in enumerate(tqdm(decks, unit="deck", disable=None)):
        # The collector should see the solver's objects, not this benchmark's growing records.
        gc.collect()
        gc.freeze()
        game = Game("microsoft", deck=deck)
        shortest = timed(SHORTEST, solve, game, shortest=True)
        verdict = timed(VERDICT, solve, game)
        if peer:
            peer_answers.append(peer.ask(deck))
            fewest = peer_answers[-1][0]
            if len(shortest.moves) != fewest or verdict.winnable is not (fewest > 0):
                raise SystemExit(f"The peer finds {fewest} moves, we {shortest}: {game.deck}")
        for rules in PRESETS:
            for _ in range(MID_GAMES_A_DECK):
                timed(f"hint in mid-game, {rules}", hint, mid_game(rules, deck, chance))
        for rules in PRESETS:
            if lost := just_lost(rules, deck, chance):
                timed(f"hint after the losing move, {rules}", hint, lost)
                slice_seconds["verdict"] += slices(lost)
        if number % SLICED_PAR_EVERY == 0:
            slice_seconds["shortest line"] += slices(Game("relaxed", deck=deck), shortest=True)
    return rows, peer_answers, slice_seconds


def print_targets(rows: dict[str, list[Run]], peer_seconds: list[float]) -> None:
    peer_mean = figures(peer_seconds)[0]
    for row, average, target in ((SHORTEST, mean, 6), (SHORTEST, median, 4), (VERDICT, mean, 100)):
        ratio = average(peer_seconds) / average(run.seconds for run in rows[row])
        print(f"{row}, {average.__name__}: {ratio:.1f}× the peer's speed (target: {target}×)")
    for row in sorted(row for row in rows if row.startswith("hint")):
        share = figures(run.seconds for run in rows[row])[2] / peer_mean
        print(f"{row}: p99 is {share:.3f} of the peer's mean (target: at most 0.25)")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("--peer", metavar="COMMAND", help="without it, there are no ratios")
    parser.add_argument("--decks", type=Path, help="one deck a line (default: deals 1, 2, …)")
    parser.add_argument("--count", type=int, default=200, help="decks to use (default: 200)")
    args = parser.parse_args()
    if args.decks:
        decks = [Game(deck=line).deck for line in args.decks.read_text().splitlines()[: args.count]]
    else:
        decks = [Game(deal=deal).deck for deal in range(1, args.count + 1)]

    peer = Peer(args.peer) if args.peer else None
    for deal in range(WARM_UP_DECKS):
        game = Game("microsoft", deal=10**6 + deal)
        hint(game)
        if peer:
            peer.ask(game.deck)
    rows, peer_answers, slice_seconds = measure(decks, peer)

    print(f"{len(decks)} decks, Python {platform.python_version()}, CPU time in ms\n")
    print("| Job | Won/lost/unknown | Mean | Median | p99 | Worst | Peak MB |")
    print("|---|---|--:|--:|--:|--:|--:|")
    peer_seconds = [seconds for _, seconds in peer_answers]
    if peer:
        verdicts = [moves > 0 for moves, _ in peer_answers]
        print_row("peer (memory: its whole process)", verdicts, peer_seconds, peer.peak_megabytes())
    for name, runs in rows.items():
        verdicts, seconds = [run.winnable for run in runs], [run.seconds for run in runs]
        print_row(name, verdicts, seconds, peak_megabytes(runs))
    print()
    for job, seconds in slice_seconds.items():
        if seconds:
            _, middle, p99, worst = figures(seconds)
            print(
                f"{job}, {len(seconds)} slices of {SLICE} steps:"
                f" median {middle:.0f}, p99 {p99:.0f}, worst {worst:.0f}"
            )
    if peer:
        print_targets(rows, peer_seconds)


if __name__ == "__main__":
    main()
