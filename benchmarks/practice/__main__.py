"""Today's practice beside uniform practice and Leitner boxes, on simulated pupils.

Run from the repository's root: python -m benchmarks.practice

Try a change to the schedule with `--tuning`, and keep the other pupils for reporting it.
"""

import argparse

from .learning import compare
from .placing import guessers, placements
from .pupils import Cohort
from .years import years

TUNING, REPORTED = Cohort(0, 0.2), Cohort(50_000, 0.2)

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pupils", type=int, default=600, help="for each row of the comparison")
    parser.add_argument("--years", type=int, default=30, help="pupils on the whole path")
    parser.add_argument("--placed", type=int, default=2000, help="for each model")
    parser.add_argument("--guessers", type=int, default=4, help="of each kind, in each unit")
    parser.add_argument("--tuning", action="store_true")
    options = parser.parse_args()
    cohort = TUNING if options.tuning else REPORTED
    for measure, count in (
        (compare, options.pupils),
        (years, options.years),
        (placements, options.placed),
        (guessers, options.guessers),
    ):
        if count:
            measure(cohort, count)
