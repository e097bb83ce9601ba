"""What to say and draw about an answer, and the steps of help."""

from ...game.cards import FACES
from ..attempts import BLANK
from ..facts import strategy_for
from ..feedback import Feedback, how_far_off
from ..pictures import draw, draw_miss
from ..slips import part_slip, sum_slip
from ..wording import _
from .methods import Shown, begun, finished, hop_on, method_of, posed
from .questions import FALSE, TRUE, Question

HELP_STEPS = 3
_LARGEST_DRAWN = 20
_MOST_HOPS = 7
_DOUBLES = ("double", "near-double")


def slip_of(question: Question, given: str) -> str:
    """The likely cause of a wrong answer."""
    if question.kind == "true-false":
        return "near-miss" if given == TRUE else "doubted"
    if question.kind == "family":
        return "other-family"
    number = int(given)
    if question.face and (slip := _face_slip(question, number)):
        return slip
    if question.asks_whole:
        slip = sum_slip(question.known, question.part, number)
    else:
        slip = part_slip(question.known, question.whole, number)
    no_bridge = slip == "half-bridge" and method_of(question) != "bridge-ten"
    # "Q = □" shows no parts to copy or to subtract.
    no_parts = slip in ("copied", "subtracted") and _names_a_face(question)
    if no_bridge or no_parts:
        return "dropped-ten" if no_parts and number == question.part else "too-few"
    return slip


def _names_a_face(question: Question) -> bool:
    return question.asks_whole and question.face == question.whole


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
    if advice := _advice(question, slip):
        return Feedback(question.text, *advice, slip=slip)
    if not _can_be_tried(question, int(given)):
        return Feedback(question.text, *begun(question), slip=slip)
    made = question.known + int(given)
    return Feedback(
        f"{question.known} + {given} = {made}",
        how_far_off(made, question.whole),
        draw_miss(question.known, int(given), question.whole),
        slip=slip,
    )


def _can_be_tried(question: Question, given: int) -> bool:
    """Whether to put the answer into the sum, and show what it makes."""
    adds_a_part = not (question.asks_whole or question.face or question.kind == "subtract")
    return adds_a_part and method_of(question) not in _DOUBLES and 1 <= given <= _LARGEST_DRAWN


def _advice(question: Question, slip: str) -> Shown | None:
    """Help aimed at the slip; None when the slip says little."""
    known, whole, kind = question.known, question.whole, "bond"
    match slip:
        case "face-as-ten" | "face-mixed-up":
            return _face_help(question)
        case "counted-start" | "lost-count":
            return _recount(question, slip)
        case "other-family":
            text = _("A fact family keeps the same three numbers.")
        case "copied" | "subtracted" if question.asks_whole:
            text = _("Put both parts together to make the whole.")
        case "copied":
            text = _(
                "{whole} is the whole and {a} is one part. Find the other.", whole=whole, a=known
            )
        case "added":
            text = _("{whole} is the whole, so the part is smaller.", whole=whole)
        case "half-bridge" if question.asks_whole:
            text, kind = _("That fills the ten. Now add the rest."), "frames"
        case "half-bridge":
            text, kind = _("That is one step. Add both steps together."), "frames"
        case "side-by-side":
            larger, smaller = question.fact
            text = _("That is {a} and {b} side by side. Add them instead.", a=larger, b=smaller)
            kind = "frames"
        case "reversed":
            text, kind = _("Write the tens first, then the ones."), "frames"
        case "dropped-ten":
            text, kind = _("Remember the ten as well."), "frames"
        case _:
            return None
    return Shown(text, posed(question, kind))


def _recount(question: Question, slip: str) -> Shown:
    """For an answer that is one out. Hops help only where a child could have been counting on."""
    start, hops = question.fact if question.asks_whole else (question.known, question.part)
    if method_of(question) in (*_DOUBLES, "count-back", "find-the-start") or hops > _MOST_HOPS:
        return begun(question)
    if question.asks_whole and hops == 1:
        return hop_on(question)
    if question.asks_whole:
        text = _("Nearly! The first hop lands on {next}.", next=start + 1)
    elif slip == "counted-start":
        text = _("Count the hops. The first lands on {next}.", next=start + 1)
    else:
        text = _("Nearly! Count every hop up to {whole}.", whole=question.whole)
    return Shown(text, posed(question, "hops"))


def solution(question: Question) -> Feedback:
    """The answer, and why."""
    known, part, whole = question.known, question.part, question.whole
    if question.answer == FALSE:
        made = known + question.claimed
        return Feedback(
            f"{known} + {question.claimed} = {made}",
            _("It is false: they make {made}, not {whole}.", made=made, whole=whole),
            draw_miss(known, question.claimed, whole),
        )
    headline, why = f"{known} + {part} = {whole}", finished(question)
    if question.kind in ("subtract", "family"):
        taken = int(question.answer.split()[2]) if question.kind == "family" else known
        left = whole - taken
        headline = f"{whole} − {taken} = {left}"
        if method_of(question) not in ("count-back", "cross-out"):
            text = _(
                "{a} and {b} make {whole}, so {whole} take away {a} is {b}.",
                a=taken,
                b=left,
                whole=whole,
            )
            why = Shown(text, draw(taken, left, "bond"))
    if question.face == whole:
        headline = f"{FACES[whole]} = 10 + {part} = {whole}"
    return Feedback(headline, *why, strategy_for(question.fact))


def help_step(question: Question, step: int) -> Feedback:
    """1 says what is being asked, 2 begins the method, and 3 shows the answer."""
    if step >= HELP_STEPS:
        return solution(question)
    # A headline must never state a false sum.
    open_sum = f"{question.known} + {BLANK} = {question.whole}"
    headline = open_sum if question.kind == "true-false" else question.text
    if step == 1:
        return Feedback(headline, *_what_is_asked(question))
    strategy = strategy_for(question.fact)
    if question.kind == "family":
        text = _("Start with the whole, {whole}, and take one part away.", whole=question.whole)
        return Feedback(headline, text, posed(question, "bond"), strategy)
    return Feedback(headline, *begun(question), strategy)


def _what_is_asked(question: Question) -> Shown:
    if question.face:
        return _face_help(question)
    if question.kind == "family":
        text = _("A fact family keeps the same three numbers.")
    elif question.asks_whole:
        text = _("Put both parts together to make the whole.")
    else:
        text = _(
            "Think: {a} and how many more make {whole}?", a=question.known, whole=question.whole
        )
    return Shown(text, posed(question, "bond"))


def _face_help(question: Question) -> Shown:
    face = question.face
    if face == question.known:
        text = _("{letter} is {value}. Start from {value}.", letter=FACES[face], value=face)
        return Shown(text, posed(question, "frames"))
    text = _("After 10 come J, then Q, then K. Count on.")
    return Shown(text, posed(question, "hops" if question.asks_whole else "frames"))


def _claim(question: Question) -> str:
    """The two parts that a true-or-false question shows, to be counted."""
    parts = sorted((question.known, question.claimed), reverse=True)
    if sum(parts) > _LARGEST_DRAWN:
        return draw_miss(question.known, question.claimed, question.whole)
    return draw(parts[0], parts[1], "frames", ask="whole")
