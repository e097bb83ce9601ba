"""What to say and draw about an answer, and the steps of help."""

from dataclasses import replace

from ...game.cards import FACES
from ..attempts import BLANK
from ..facts import crosses_ten, strategy_for
from ..feedback import Feedback, how_far_off, right_pair
from ..pictures import draw, draw_miss
from ..slips import part_slip, sum_slip
from ..wording import _
from .questions import FALSE, TRUE, Question

HELP_STEPS = 3
_LARGEST_DRAWN = 20


def slip_of(question: Question, given: str) -> str:
    """The likely cause of a wrong answer."""
    if question.kind == "true-false":
        return "near-miss" if given == TRUE else "doubted"
    if question.kind == "family":
        return "other-family"
    if question.face and (slip := _face_slip(question, int(given))):
        return slip
    if question.asks_whole:
        return sum_slip(question.known, question.part, int(given))
    return part_slip(question.known, question.whole, int(given))


def _face_slip(question: Question, given: int) -> str:
    """The value that the answer gives to the face card, if that explains it."""
    if question.face == question.whole:
        taken_for = given if question.asks_whole else 10 + given
    else:
        taken_for = given - question.part if question.asks_whole else question.whole - given
    return "face-as-ten" if taken_for == 10 else "face-mixed-up" if taken_for in FACES else ""


def correction(question: Question, given: str) -> Feedback:
    """The answer to a wrong answer. It leaves the child something to work out."""
    slip = slip_of(question, given)
    if question.kind == "true-false":
        headline = f"{question.known} + {question.claimed} = ?"
        return Feedback(headline, _("Count them all to check."), _claim(question), slip=slip)
    if question.kind == "family":
        text = _("A fact family keeps the same three numbers.")
        return Feedback(question.text, text, _drawn(question, "bond"), slip=slip)
    if slip.startswith("face-"):
        return replace(_face_help(question), slip=slip)
    text, kind = (_sum_advice if question.asks_whole else _part_advice)(question, slip)
    if kind:
        return Feedback(question.text, text, _drawn(question, kind), slip=slip)
    if question.asks_whole or question.face or not 1 <= int(given) <= _LARGEST_DRAWN:
        return replace(_method(question), slip=slip)
    made = question.known + int(given)
    return Feedback(
        f"{question.known} + {given} = {made}",
        how_far_off(made, question.whole),
        draw_miss(question.known, int(given), question.whole),
        slip=slip,
    )


def _part_advice(question: Question, slip: str) -> tuple[str, str]:
    """A sentence and the kind of picture for it, or neither when the slip says little."""
    known, whole = question.known, question.whole
    match slip:
        case "counted-start" | "lost-count" if _is_far(question):
            return _take_away(question), "bond"
        case "counted-start":
            return _("Count the hops. The first lands on {next}.", next=known + 1), "hops"
        case "lost-count":
            return _("Nearly! Count every hop up to {whole}.", whole=whole), "hops"
        case "half-bridge":
            return _("That is one step. Add both steps together."), "frames"
        case "added":
            return _("{whole} is the whole, so the part is smaller.", whole=whole), "bond"
        case "copied":
            text = _(
                "{whole} is the whole and {a} is one part. Find the other.", whole=whole, a=known
            )
            return text, "bond"
        case "reversed":
            return _("Write the tens first, then the ones."), "frames"
        case "dropped-ten":
            return _("Remember the ten as well."), "frames"
    return "", ""


def _sum_advice(question: Question, slip: str) -> tuple[str, str]:
    match slip:
        case "counted-start" | "lost-count" if question.face != question.whole:
            return _(
                "Nearly! The first hop lands on {next}.", next=question.fact.larger + 1
            ), "hops"
        case "half-bridge":
            return _("That fills the ten. Now add the rest."), "frames"
        case "copied" | "subtracted":
            return _("Put both parts together to make the whole."), "bond"
        case "reversed" | "dropped-ten":
            return _part_advice(question, slip)
    return "", ""


def solution(question: Question) -> Feedback:
    """The answer, and why."""
    known, part, whole = question.known, question.part, question.whole
    why = right_pair(known, part)
    if question.answer == FALSE:
        made = known + question.claimed
        return Feedback(
            f"{known} + {question.claimed} = {made}",
            _("It is false: they make {made}, not {whole}.", made=made, whole=whole),
            draw_miss(known, question.claimed, whole),
        )
    if question.kind in ("subtract", "family"):
        taken = int(question.answer.split()[2]) if question.kind == "family" else known
        text = _(
            "{a} and {b} make {whole}, so {whole} take away {a} is {b}.",
            a=taken,
            b=whole - taken,
            whole=whole,
        )
        headline = f"{whole} − {taken} = {whole - taken}"
        return Feedback(headline, text, draw(taken, whole - taken, "bond"), why.strategy)
    if question.face == whole:
        return replace(why, headline=f"{FACES[whole]} = 10 + {part} = {whole}")
    return why


def help_step(question: Question, step: int) -> Feedback:
    """1 says what is being asked, 2 gives a picture to count, and 3 shows the answer."""
    if step >= HELP_STEPS:
        return solution(question)
    if step == 2:
        return _method(question)
    if question.face:
        return _face_help(question)
    known, whole = question.known, question.whole
    if question.kind == "family":
        text = _("A fact family keeps the same three numbers.")
    elif question.asks_whole:
        text = _("Put both parts together to make the whole.")
    else:
        text = _("Think: {a} and how many more make {whole}?", a=known, whole=whole)
    return Feedback(_posed(question), text, _drawn(question, "bond"))


def _face_help(question: Question) -> Feedback:
    face = question.face
    if face == question.known:
        text = _("{letter} is {value}. Start from {value}.", letter=FACES[face], value=face)
        return Feedback(question.text, text, _drawn(question, "frames"))
    text = _("After 10 come J, then Q, then K. Count on.")
    kind = "hops" if question.asks_whole else "frames"
    return Feedback(question.text, text, _drawn(question, kind))


def _method(question: Question) -> Feedback:
    known, part = question.fact if question.asks_whole else (question.known, question.part)
    strategy, kind = strategy_for(question.fact), "frames"
    if strategy == "near-double" and not question.asks_whole and question.kind != "family":
        double = {"part": known, "double": 2 * known, "whole": question.whole}
        text = _("Double {part} is {double}. Is {whole} one more or one less?", **double)
        return Feedback(_posed(question), text, draw(known, known), strategy)
    if question.kind == "family":
        text = _("Start with the whole, {whole}, and take one part away.", whole=question.whole)
        kind = "bond"
    elif _is_far(question):
        text, kind = _take_away(question), "bond"
    elif strategy == "count-on" and known > part:
        text, kind = _("Start at {start} and count the hops.", start=known), "hops"
    elif question.asks_whole and strategy in ("double", "near-double"):
        text = _("Look for a double, then count what is left over.")
        if strategy == "double":
            text = _("It is a double: both parts are the same.")
    elif crosses_ten(known, part) and part < 10:
        text = _("Fill the ten, then go on. Add both steps.")
    elif question.asks_whole:
        text = _("Count on from {start}.", start=known)
    else:
        text = _("Count the dotted squares.")
    return Feedback(_posed(question), text, _drawn(question, kind), strategy)


def _is_far(question: Question) -> bool:
    """Whether the missing part is so much the larger that counting up to it is the long way."""
    return not question.asks_whole and question.part >= max(8, 2 * question.known)


def _take_away(question: Question) -> str:
    return _("Take {a} away from {whole}. What is left?", a=question.known, whole=question.whole)


def _posed(question: Question) -> str:
    """A headline for help, which must never state a false sum."""
    if question.kind == "true-false":
        return f"{question.known} + {BLANK} = {question.whole}"
    return question.text


def _drawn(question: Question, kind: str) -> str:
    """The question's picture, with what it asks left open."""
    if question.asks_whole:
        return draw(*question.fact, kind, ask="whole")
    ask = None if question.kind == "family" else "part"
    return draw(question.known, question.part, kind, ask=ask)


def _claim(question: Question) -> str:
    """The two parts that a true-or-false question shows, to be counted."""
    parts = sorted((question.known, question.claimed), reverse=True)
    if sum(parts) > _LARGEST_DRAWN:
        return draw_miss(question.known, question.claimed, question.whole)
    return draw(parts[0], parts[1], "frames", ask="whole")
