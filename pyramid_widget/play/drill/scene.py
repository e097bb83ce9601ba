"""What a page is told about a round, and about the pupil's facts."""

from ...teaching.attempts import BLANK
from ...teaching.drills import Round
from ...teaching.mastery import Progress
from ...teaching.validation import Json
from ...teaching.wording import _
from ..board.talk import Talk


def scene(round: Round, known: Progress) -> Json:
    view = round.view()
    firsts = [attempt for attempt in round.attempts if not attempt.tries]
    met = {attempt.fact for attempt in firsts} if round.finished else set()
    return {
        "phase": view["state"],
        **{name: view[name] for name in ("turn", "number", "length", "question", "given", "told")},
        "marks": [attempt.right and not attempt.helped for attempt in firsts],
        "talk": _talk(round, view).to_json(),
        "canAnswer": round.can_answer,
        "canHelp": round.can_help,
        "canGoOn": round.can_go_on,
        "facts": [
            {
                # In full, this list would be a table of the answers.
                "text": f"{fact.larger} + {fact.smaller if round.finished else BLANK}"
                f" = {fact.whole}",
                "level": known[fact].level,
                "met": fact in met,
            }
            for fact in round.settings.facts
        ],
    }


def _talk(round: Round, view: Json) -> Talk:
    if round.finished:
        return Talk(view["summary"]["text"], _("All done!"), "right")
    feedback = view["feedback"]
    if feedback is None:
        return Talk(view["question"]["spoken"])
    # The question is on show already, so only a different sum is worth a line.
    repeats = feedback.headline == round.question_text
    headline = "" if repeats else feedback.headline.replace(BLANK, "?")
    said = Talk(feedback.text, headline, "coach", feedback.picture)
    if view["state"] == "right":
        return said._replace(tone="right", heard=_("That is right."))
    if feedback.slip:
        return said._replace(tone="wrong", text=" ".join([said.text, _("Try again.")]))
    return said
