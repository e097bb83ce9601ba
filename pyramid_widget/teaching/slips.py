"""The likely cause of a wrong answer. Each is a guess."""

from ..game.cards import FACES, Card
from ..game.facts import Fact
from .facts import strategy_for
from .wording import deferred

# As a teacher's report names them.
SLIP_NAMES = {
    "counted-start": deferred("Counted the starting number"),
    "lost-count": deferred("Lost count by one"),
    "half-bridge": deferred("Did one step of the bridge"),
    "added": deferred("Added the part to the whole"),
    "subtracted": deferred("Subtracted instead of adding"),
    "copied": deferred("Copied a number"),
    "reversed": deferred("Reversed the digits"),
    "side-by-side": deferred("Wrote the two numbers side by side"),
    "dropped-ten": deferred("Left out the ten"),
    "face-as-ten": deferred("Read a face card as 10"),
    "face-mixed-up": deferred("Mixed up the face cards"),
    "near-miss": deferred("Accepted a near miss"),
    "doubted": deferred("Rejected a true sum"),
    "other-family": deferred("Chose from another fact family"),
    "too-many": deferred("Too many"),
    "too-few": deferred("Too few"),
}


def part_slip(known: int, whole: int, given: int) -> str:
    """For `known + □ = whole`, and for `whole − known = □`."""
    part = whole - known
    if given == whole:
        return "copied"
    if given == whole + known:
        return "added"
    if _reversed(given, part):
        return "reversed"
    if _bridges(known, part) and given in (10 - known, whole - 10):
        return "half-bridge"
    if given == part + 1:
        return "counted-start"
    if given == part - 1:
        return "lost-count"
    if given == known:
        return "copied"
    if given == part - 10:
        return "dropped-ten"
    return "too-many" if given > part else "too-few"


def sum_slip(first: int, second: int, given: int) -> str:
    """For `first + second = □`. Here, counting the start ends one short."""
    whole = first + second
    if _reversed(given, whole):
        return "reversed"
    if str(given) in (f"{first}{second}", f"{second}{first}"):
        return "side-by-side"
    if given in (first, second):
        return "copied"
    if given == whole - 1:
        return "counted-start"
    if given == whole + 1:
        return "lost-count"
    if given == 10 and _bridges(first, second):
        return "half-bridge"
    if whole > 10 and given == whole - 10:
        return "dropped-ten"
    if given == abs(first - second):
        return "subtracted"
    return "too-many" if given > whole else "too-few"


def pair_slip(first: Card, second: Card, target: int) -> str:
    """For two cards that miss the target, `second` being chosen to go with `first`."""
    if sum(10 if is_face(card) else card.value for card in (first, second)) == target:
        return "face-as-ten"
    if first.value >= target:
        return "too-many"
    return part_slip(first.value, target, second.value)


def is_face(card: Card) -> bool:
    return card.letter in FACES.values()


def _bridges(first: int, second: int) -> bool:
    """Only a fact that is taught by way of ten can be left half way across it."""
    return strategy_for(Fact.of(first, second)) == "bridge-ten"


def _reversed(given: int, answer: int) -> bool:
    return answer > 10 and answer % 10 > 0 and str(given) == str(answer)[::-1]
