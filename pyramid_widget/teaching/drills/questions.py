"""The kinds of question, and how each is built from a fact."""

from typing import NamedTuple

from ...game.cards import FACES
from ...game.chance import Chance
from ...game.facts import HIGHEST_TARGET, Fact, facts_of
from ..attempts import BLANK

TRUE, FALSE = "true", "false"
_CARDS, _FAMILY_CHOICES = 4, 3


class Question(NamedTuple):
    """A question about `known + part = whole`. It holds its answer, so it stays in Python."""

    kind: str
    known: int
    part: int
    text: str  # Symbols with spaces between, the same in every language.
    answer: str
    options: tuple[str, ...] = ()
    asks_whole: bool = False
    claimed: int = 0  # What a true-or-false question shows in place of `part`.

    @property
    def fact(self) -> Fact:
        return Fact.of(self.known, self.part)

    @property
    def whole(self) -> int:
        return self.known + self.part

    @property
    def face(self) -> int:
        """The value of the face card that is shown, or 0."""
        return next((value for value, letter in FACES.items() if letter in self.text), 0)


def suits(kind: str, fact: Fact) -> bool:
    return kind != "face" or fact.larger in FACES or (fact.larger == 10 and fact.whole in FACES)


def neighbours(fact: Fact, reach: int = 2) -> list[Fact]:
    """The facts that differ by up to `reach` counters, the nearest first."""
    shifts = range(-reach, reach + 1)
    moves = sorted((abs(a) + abs(b), a, b) for a in shifts for b in shifts)
    near = (Fact.of(fact.larger + a, fact.smaller + b) for far, a, b in moves if far <= reach)
    return [
        other
        for other in dict.fromkeys(near)
        if other != fact and other.smaller >= 1 and 3 <= other.whole <= HIGHEST_TARGET
    ]


def variants(kind: str, fact: Fact, chance: Chance) -> list[Question]:
    """Ways to ask `kind` about `fact`, in random order."""
    if not suits(kind, fact):
        return []
    if kind == "face":
        return chance.shuffled(_faces(fact))
    found: list[Question] = []
    for known, part in (fact, fact[::-1]):
        whole = fact.whole
        if kind == "partner":
            found.append(_partner(known, part, chance))
        elif kind == "true-false":
            found.append(_true_or_false(known, part, chance))
        elif kind == "family":
            found.append(_family(known, part, chance))
        elif kind == "sum":
            text = f"{known} + {part} = {BLANK}"
            found.append(Question(kind, known, part, text, str(whole), asks_whole=True))
        else:
            forms = (
                (f"{whole} − {known} = {BLANK}",)
                if kind == "subtract"
                else (f"{known} + {BLANK} = {whole}", f"{BLANK} + {known} = {whole}")
            )
            found += [Question(kind, known, part, text, str(part)) for text in forms]
    return chance.shuffled(found)


def _faces(fact: Fact) -> list[Question]:
    known, part = fact
    if known in FACES:
        texts = [f"{FACES[known]} + {BLANK} = {fact.whole}", f"{FACES[known]} + {part} = {BLANK}"]
    else:
        texts = [f"{FACES[fact.whole]} = 10 + {BLANK}", f"{FACES[fact.whole]} = {BLANK}"]
    return [
        Question("face", known, part, texts[0], str(part)),
        Question("face", known, part, texts[1], str(fact.whole), asks_whole=True),
    ]


def _partner(known: int, part: int, chance: Chance) -> Question:
    """Cards in a run, so that the partner is neither the middle one nor the odd one out."""
    whole = known + part
    highest = max(whole, _CARDS)
    lowest = chance.pick(range(max(1, part - _CARDS + 1), min(part, highest - _CARDS + 1) + 1))
    cards = tuple(map(str, chance.shuffled(range(lowest, lowest + _CARDS))))
    return Question("partner", known, part, f"{known} + {BLANK} = {whole}", str(part), cards)


def _true_or_false(known: int, part: int, chance: Chance) -> Question:
    """A false one changes a part, since a changed whole would give itself away."""
    near_misses = [part + off for off in (-1, -1, 1, 1, -2, 2) if part + off > 0]
    claimed = part if chance.below(2) else chance.pick(near_misses)
    parts, whole = f"{known} + {claimed}", known + part
    text = f"{parts} = {whole}" if chance.below(3) else f"{whole} = {parts}"
    answer = TRUE if claimed == part else FALSE
    return Question("true-false", known, part, text, answer, (TRUE, FALSE), claimed=claimed)


def _family(known: int, part: int, chance: Chance) -> Question:
    """Every choice is a true subtraction, and one has the same three numbers."""
    fact, whole = Fact.of(known, part), known + part

    def taking(some: int, start: int) -> str:
        return f"{start} − {some} = {start - some}"

    others = [taking(chance.pick(other), other.whole) for other in neighbours(fact)[:6]]
    # One starts from the same whole, or the first number alone would give the answer away.
    same_start = [taking(chance.pick(other), whole) for other in facts_of(whole) if other != fact]
    tempting = [taking(fact.smaller, fact.larger)] if known != part else []
    wrong = dict.fromkeys(
        chance.shuffled(same_start)[:1] + chance.shuffled(same_start + tempting) + others
    )
    answer = taking(chance.pick(fact), whole)
    options = chance.shuffled([answer, *list(wrong)[: _FAMILY_CHOICES - 1]])
    return Question("family", known, part, f"{known} + {part} = {whole}", answer, tuple(options))
