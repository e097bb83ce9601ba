"""What a hint or a review costs a page at its worst: memory, and how long a tap can wait.

Run from the repository's root, on Linux or macOS: python -m benchmarks.solver_page

Each case has a process of its own, in which Hint or Review is pressed several times. The baseline
is the same question put to `solve` in one call, with the default budget.
"""

import argparse
import platform
import resource
from concurrent.futures import ProcessPoolExecutor
from statistics import median
from time import process_time

from pyramid_widget import solve
from tests.support.pages import BoardPage

CAP_MEGABYTES = 100
PRESSES = 3
_ONE_PASS = "rows=7&stock=24&passes=1&open_stock=yes"
CASES = [
    ("hint", f"target=10&{_ONE_PASS}&deal=2"),
    ("hint", f"target=7&{_ONE_PASS}&clear_all=yes&deal=4"),
    ("review", f"target=10&{_ONE_PASS}&deal=7"),
    ("review", "target=10&rows=7&stock=24&passes=3&open_stock=yes&deal=4"),
    ("review", "rules=relaxed&deal=2"),
    ("review", "rules=relaxed&deal=8"),
    ("review", "target=10&rows=7&stock=24&deal=39"),
]


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if platform.system() == "Darwin" else 1e6 / 1024)


def from_a_page(button: str, link: str) -> tuple[float, list[float], str]:
    """The memory that the process gained, each message's seconds, and what the page last said."""
    page = BoardPage(f"?{link}").play("draw")
    before, seconds = peak_megabytes(), []

    def timed(message: str, **fields: str) -> None:
        start = process_time()
        page.send(message, **fields)
        seconds.append(process_time() - start)

    for _ in range(PRESSES):
        timed("hint") if button == "hint" else timed("offer", name="review")
        while page.snapshot["thinking"]:
            timed("think")
        said = page.said
        page.send("offer", name="done")
    return peak_megabytes() - before, seconds, said


def in_one_call(button: str, link: str) -> tuple[float, float]:
    page = BoardPage(f"?{link}")
    game = page.play("draw").game if button == "hint" else page.game
    before, start = peak_megabytes(), process_time()
    solve(game, shortest=button == "review")
    return peak_megabytes() - before, process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-baseline", action="store_true", help="it takes up to 1 GB")
    args = parser.parse_args()
    print("| Case | MB | Median wait ms | Longest | One call: MB | ms | The page says |")
    print("|---|--:|--:|--:|--:|--:|---|")
    most = 0.0
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for case in CASES:
            megabytes, seconds, said = pool.submit(from_a_page, *case).result()
            most = max(most, megabytes)
            whole = "– | –"
            if not args.no_baseline:
                whole_megabytes, whole_seconds = pool.submit(in_one_call, *case).result()
                whole = f"{whole_megabytes:.0f} | {1000 * whole_seconds:,.0f}"
            waits = f"{1000 * median(seconds):.0f} | {1000 * max(seconds):.0f}"
            print(f"| {' '.join(case)} | {megabytes:.0f} | {waits} | {whole} | {said} |")
    print(f"\nAt most {most:.0f} MB (cap: {CAP_MEGABYTES} MB)")


if __name__ == "__main__":
    main()
