"""A question as the page may see it: no answer, and no sign of which choice is right."""

from typing import Any

from ...game.cards import FACES, LETTERS
from ..attempts import BLANK
from ..wording import _
from .questions import TRUE, Question


def public_view(question: Question, *, letters: bool) -> dict[str, Any]:
    """`letters` gives cards their A, J, Q and K, as on a board that makes 13."""
    tokens = [_token(symbol) for symbol in question.text.split()]
    if question.kind == "partner":
        tokens[0] = _card(question.known, letters)
        choices = [_card(int(value), letters) | {"value": value} for value in question.options]
    else:
        choices = [_choice(question, value) for value in question.options]
    return {
        "kind": question.kind,
        "text": question.text,
        "prompt": _prompt(question),
        "tokens": tokens,
        "spoken": _spoken(question),
        "input": "cards" if question.kind == "partner" else "choices" if choices else "keypad",
        "choices": choices,
    }


def _token(symbol: str) -> dict[str, str]:
    if symbol in FACES.values():  # Its number is what is being asked.
        return {"type": "card", "text": "", "letter": symbol, "spoken": symbol}
    kind = "blank" if symbol == BLANK else "number" if symbol.isdigit() else "sign"
    return {"type": kind, "text": symbol}


def _card(value: int, letters: bool) -> dict[str, str]:
    letter = LETTERS.get(value, "") if letters else ""
    return {"type": "card", "text": str(value), "letter": letter, "spoken": str(value)}


def _choice(question: Question, value: str) -> dict[str, str]:
    if question.kind == "true-false":
        text = spoken = _("True") if value == TRUE else _("False")
    else:
        whole, some, rest = value.split()[::2]
        text = value
        spoken = _("{whole} take away {a} is {b}.", whole=whole, a=some, b=rest)
    return {"type": "text", "value": value, "text": text, "spoken": spoken}


def _prompt(question: Question) -> str:
    match question.kind:
        case "partner":
            return _("Which card fits, to make {target}?", target=question.whole)
        case "true-false":
            return _("True or false?")
        case "family":
            return _("Which is in the same fact family?")
        case "subtract":
            return _("How many are left?")
        case "mixed":
            return _("Look at the total. What is missing?")
    if question.asks_whole and question.face == question.whole:
        return _spoken(question)
    return _("How many in all?") if question.asks_whole else _("What number is missing?")


def _spoken(question: Question) -> str:
    known, part, whole = question.known, question.part, question.whole
    match question.kind:
        case "partner":
            return _("Which card goes with {a} to make {whole}?", a=known, whole=whole)
        case "true-false":
            return _(
                "True or false: {a} and {b} make {whole}.", a=known, b=question.claimed, whole=whole
            )
        case "family":
            return _(
                "{a} and {b} make {whole}. Which is in the same fact family?",
                a=known,
                b=part,
                whole=whole,
            )
        case "subtract":
            return _("What is {whole} take away {a}?", whole=whole, a=known)
    if question.face == whole and question.asks_whole:
        return _("What number is {letter}?", letter=FACES[whole])
    if question.face == whole:
        return _("{letter} is 10 and how many more?", letter=FACES[whole])
    first = FACES[known] if question.face else known
    if question.asks_whole:
        return _("What do {a} and {b} make?", a=first, b=part)
    if question.text.startswith(BLANK):
        return _("What number and {a} make {whole}?", a=known, whole=whole)
    return _("{a} and how many more make {whole}?", a=first, whole=whole)
