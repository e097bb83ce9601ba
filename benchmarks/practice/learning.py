"""How many answers it takes to learn one unit, by each method."""

import random
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import product
from math import inf
from statistics import mean, median, quantiles
from typing import NamedTuple

from pyramid_widget.teaching.path import UNITS

from .memory_models import DAY, MODELS
from .methods import BASELINES, Method, todays_practice
from .pupils import SCHOOL_DAYS, Cohort, school_day

RETAINED = 0.9
ABSENT = 0.1
ALONE, ON_THE_PATH = "Today's practice", "The same, after the last unit"


class Outcome(NamedTuple):
    """All are infinite for a pupil who does not get there within the year."""

    answers: float
    pictures: float
    days: float


class Case(NamedTuple):
    cohort: Cohort
    model: str
    known_share: float


def learn(case: Case, method: Method, number: int, *, on_the_path: bool = False) -> Outcome:
    """Until the unit would be retained after a week without practice, or the year ends.

    `on_the_path`, the unit before is learnt and on record. Its answers are not counted.
    """
    pupil, place = case.cohort.pupil(case.model, number), number % len(UNITS)
    unit, earlier = UNITS[place], UNITS[place - 1].facts if on_the_path and place else ()
    known = pupil.rng.sample(unit.facts, round(case.known_share * len(unit.facts)))
    present = [pupil.rng.random() >= ABSENT for _day in range(SCHOOL_DAYS)]
    pupil.learn_beforehand([*known, *earlier], on_record=set(earlier))
    practice = method(pupil, unit)
    for day in range(SCHOOL_DAYS):
        pupil.now = school_day(day)
        if present[day]:
            next(practice)
            if mean(pupil.memory.recall(f, pupil.now + 7 * DAY) for f in unit.facts) >= RETAINED:
                answers = (count for fact, count in pupil.answers.items() if fact not in earlier)
                return Outcome(sum(answers), pupil.pictures, day + 1)
    return Outcome(inf, inf, inf)


def _by_every_method(case: Case, number: int) -> dict[str, Outcome]:
    return {
        ALONE: learn(case, todays_practice, number),
        ON_THE_PATH: learn(case, todays_practice, number, on_the_path=True),
        **{name: learn(case, method, number) for name, method in BASELINES.items()},
    }


def compare(cohort: Cohort, count: int) -> None:
    """Medians. A ratio is of the same pupil's answers, with a 90% bootstrap interval."""
    beside = [name for name in BASELINES if name != "Reads the memory"]
    print(f"| Model | Known | Method | Answers | Pictures | Days | Get there, of {count} |", end="")
    print("".join(f" ÷ {name} |" for name in beside))
    print("|---|---|---|" + "--:|" * (4 + len(beside)))
    for model, known_share in product(MODELS, (0, 0.5)):
        with ProcessPoolExecutor(2) as pool:
            run = partial(_by_every_method, Case(cohort, model, known_share))
            pupils = list(pool.map(run, range(count)))
        for name in pupils[0]:
            own = [pupil[name] for pupil in pupils]
            cells = [f"{median(column):.0f}" for column in zip(*own, strict=True)]
            cells.append(str(sum(each.days < inf for each in own)))
            cells += (_ratio(own, [pupil[other] for pupil in pupils]) for other in beside)
            row = " | ".join(cells).replace("inf", "never")
            print(f"| {model} | {known_share:.0%} | {name} | {row} |", flush=True)


def _ratio(own: Sequence[Outcome], other: Sequence[Outcome]) -> str:
    ratios = [a.answers / b.answers if a != b else 1 for a, b in zip(own, other, strict=True)]
    if own == other or inf in (median(each.answers for each in side) for side in (own, other)):
        return ""
    rng = random.Random(0)
    resampled = (median(rng.choices(ratios, k=len(ratios))) for _each in range(1000))
    low, *_between, high = quantiles(resampled, n=20)
    return f"{median(ratios):.3f} ({low:.2f} to {high:.2f})"
