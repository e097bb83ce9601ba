"""Simulated pupils, for the drill tests and the benchmark. They see only what a page would."""

import random
from collections import Counter

from pyramid_widget.game.cards import make_card
from pyramid_widget.game.facts import Fact
from pyramid_widget.teaching.attempts import BLANK, game_attempt
from pyramid_widget.teaching.drills import Round
from pyramid_widget.teaching.mastery import FLUENT, progress

DAY = 86_400
START = 1_737_100_800
_FACES = {"J": "11", "Q": "12", "K": "13"}


def _symbols(question):
    return [_FACES.get(token.get("letter"), token["text"]) for token in question["tokens"]]


def _holds(symbols):
    """Whether an equation such as ["13", "−", "8", "=", "5"] is true."""
    balance, side, sign = 0, 1, 1
    for symbol in symbols:
        if symbol == "=":
            side, sign = -1, 1
        elif symbol in "+−":
            sign = 1 if symbol == "+" else -1
        else:
            balance += side * sign * int(symbol)
    return balance == 0


def right_answers(question):
    """Every right answer to a question's view, found by arithmetic and not by the drill."""
    symbols = _symbols(question)
    values = [choice["value"] for choice in question["choices"]] or list(map(str, range(21)))
    if question["kind"] == "true-false":
        return ["true" if _holds(symbols) else "false"]
    if question["kind"] == "family":
        return [value for value in values if sorted(value.split()[::2]) == sorted(symbols[::2])]
    return [
        value
        for value in values
        if _holds([value if symbol == BLANK else symbol for symbol in symbols])
    ]


def knows_all(question, rng):
    return right_answers(question)[0]


def wrong_answer(question, rng):
    right = knows_all(question, rng)
    if question["choices"]:
        return rng.choice([one["value"] for one in question["choices"] if one["value"] != right])
    return str(int(right) + rng.choice([-1, 1]))


def guesser(target):
    """Taps any choice, or types any number that could be a part of the target."""

    def guess(question, rng):
        if question["choices"]:
            return rng.choice(question["choices"])["value"]
        return str(rng.randrange(1, target))

    return guess


def always(number, position=0):
    """Types one number, and taps that card if it is there or else one position."""

    def guess(question, rng):
        values = [choice["value"] for choice in question["choices"]]
        return values[position % len(values)] if values and number not in values else number

    return guess


def weak_on(facts, accuracy=0.4):
    """Right on `facts` with the given chance, and on the others 19 times in 20."""

    def reply(question, rng):
        right = knows_all(question, rng)
        numbers = [int(right if one == BLANK else one) for one in _symbols(question)[::2]]
        if question["kind"] == "true-false":
            whole, known = numbers[:2] if _symbols(question)[1] == "=" else numbers[::-2]
            numbers = [known, whole - known]
        hard = Fact.of(*sorted(numbers)[:2]) in facts
        return right if rng.random() < (accuracy if hard else 0.95) else wrong_answer(question, rng)

    return reply


def play(settings, pupil, rng, earlier=(), now=START, seconds=2.0):
    """One whole round. The pupil tries again for as long as the drill lets it."""
    drill = Round(
        settings, progress(earlier, quick=settings.quick), now=now, seed=rng.getrandbits(48)
    )
    while not drill.finished:
        question = drill.view()["question"]
        while drill.can_answer:
            now += seconds
            drill.answer(pupil(question, rng), seconds, now)
        drill.next()
    return drill


def first_tries(attempts):
    return [attempt for attempt in attempts if attempt.tries == 0]


def random_pairs(target, rng, now, count):
    """Two cards tapped at random, each time as a quick first try."""
    for index in range(count):
        one, other = (make_card(rng.randrange(1, target), 0, numbered=True) for _ in range(2))
        yield game_attempt(one, other, target, id=f"{now}-{index}", at=now + index, seconds=1)


def course(settings, pupil, seed, days, rounds_a_day=1, pairs_a_day=0):
    """Yields all the attempts so far after each round."""
    rng, attempts = random.Random(seed), []
    for day in range(days):
        now = START + day * DAY
        attempts += random_pairs(settings.targets[0], rng, now, pairs_a_day)
        for lap in range(1, rounds_a_day + 1):
            attempts += play(settings, pupil, rng, attempts, now + 600 * lap).attempts
            yield attempts


def fluent_facts(attempts):
    return {fact for fact, standing in progress(attempts).items() if standing.level == FLUENT}


def share_of_weak(settings, weak, seed, days, accuracy=0.4):
    """The share of questions that were on the weak facts, from a first round with no history."""
    *_, attempts = course(settings, weak_on(weak, accuracy), seed, days)
    met = Counter(attempt.fact for attempt in first_tries(attempts))
    return sum(met[fact] for fact in weak) / met.total()


def questions_to_fluency(settings, seed):
    """How many questions one who knows everything answers before every fact is fluent."""
    for attempts in course(settings, knows_all, seed, days=1, rounds_a_day=20):
        if fluent_facts(attempts) >= set(settings.facts):
            return len(attempts)
    raise AssertionError("never fluent")
