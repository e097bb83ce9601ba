"""How long a tap can wait behind a hint or a review, beside the same question asked in one piece.

python -m benchmarks.thinking [--deals 5]
"""

import argparse
from collections.abc import Callable, Iterator
from functools import partial
from itertools import product
from statistics import median
from time import process_time

from pyramid_widget import Game, hint, review
from tests.support.pages import BoardPage

_MOVES_FIRST = 8


def milliseconds(action: Callable[[], object]) -> float:
    start = process_time()
    action()
    return 1000 * (process_time() - start)


def summarise(game: Game) -> str:
    return str(review(game))


def slices(page: BoardPage) -> Iterator[float]:
    for ask in (partial(page.send, "hint"), partial(page.send, "offer", name="review")):
        yield milliseconds(ask)
        while page.snapshot["thinking"]:
            yield milliseconds(partial(page.send, "think"))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=5)
    deals = range(1, parser.parse_args().deals + 1)
    sliced: list[float] = []
    whole: list[float] = []
    for rules, deal in product(("classic", "relaxed", "microsoft"), deals):
        page = BoardPage(f"?rules={rules}&deal={deal}")
        for _ in range(_MOVES_FIRST):
            page.play(page.game.moves()[:1])
        twin = page.game.copy()
        whole += [milliseconds(partial(hint, twin)), milliseconds(partial(summarise, twin))]
        sliced += slices(page)
    print("| Wait, ms of CPU | On a page | In one piece | Ratio |\n|---|--:|--:|--:|")
    print(f"| median slice | {median(sliced):.0f} | | |")
    print(f"| longest | {max(sliced):.0f} | {max(whole):.0f} | {max(sliced) / max(whole):.2f} |")


if __name__ == "__main__":
    main()
