"""A simulated class, for the report's tests and its benchmark."""

import random

from pyramid_widget.game.facts import Fact
from pyramid_widget.teaching.drills import Settings

from .pupils import DAY, START, play, weak_on

_WEAKNESSES = ([], [Fact(8, 5)], [], [Fact(8, 5), Fact(7, 6)], [], [Fact(9, 4)])


def simulated_class(store, name="Simulated class", pupils=30, lessons=3):
    """Each lesson is two rounds of practice and an exit check. Returns the class's id."""
    class_id, rng = store.create_class(name).id, random.Random(1)
    rounds = (Settings(13), Settings(13), Settings(13, exit_check=True, source="Bridge ten"))
    for number in range(pupils):
        pupil = store.add_pupil(class_id, f"Pupil {number + 1}")
        reply, attempts = weak_on(_WEAKNESSES[number % len(_WEAKNESSES)]), []
        for lesson in range(lessons):
            for lap, settings in enumerate(rounds):
                now, seconds = START + lesson * DAY + lap * 300, 8 if number % 7 == 4 else 3
                attempts += play(settings, reply, rng, attempts[-100:], now, seconds).attempts
        store.add_attempts(pupil.id, attempts)
    return class_id
