"""Worksheets, with their keys on pages of their own."""

from collections.abc import Iterator
from itertools import count

from ...game.chance import Chance
from ...game.errors import SetupError
from ...game.facts import Fact
from ...game.rules import LOWEST_TARGET
from ...teaching.attempts import BLANK
from ...teaching.drills import Settings
from ...teaching.drills.questions import TRUE, Question
from ...teaching.facts import strategy_sentence
from ...teaching.mastery import weak_facts
from ...teaching.pictures import draw
from ...teaching.wording import _, deferred
from ..markup import Content, Html, tag
from ..reports.pupils import PupilReport
from ..reports.summary import Report
from ..reports.words import fact_sum
from .paper import booklet, card, check_number, equation, key_page, name_and_date, page
from .questions import Sheet, plan_sheet

_INSTRUCTIONS = {
    "pictured": deferred("Use the picture. Write the missing number."),
    "written": deferred("Write the missing number."),
    "partner": deferred("Circle the card that fits."),
    "true-false": deferred("Circle true or false."),
    "family": deferred("Circle the one in the same fact family."),
}
_FACTS_EACH = 3
_KEYS_A_PAGE = 6


def worksheet(
    settings: Settings | None = None, *, title: str = "", number: int = 1, paper: str | None = None
) -> str:
    """A page of a drill's questions, and its key. Each `number` gives other questions."""
    settings = settings or Settings()
    sheet = plan_sheet(settings, Chance(check_number(number)))
    title, foot = title or _title(settings), _("Sheet {number}", number=number)
    pages = [
        page(title, name_and_date(), _body(sheet, answers=False), foot=foot),
        key_page(title, _body(sheet, answers=True), foot=foot),
    ]
    return booklet(title, pages, paper)


def pupil_worksheets(
    report: Report,
    *,
    target: int | None = None,
    pupil_id: str | None = None,
    number: int = 1,
    paper: str | None = None,
) -> str:
    """A page on each pupil's weakest facts, then the keys. No page says that they are weak."""
    pupils = [each for each in report.pupils if pupil_id in (None, each.pupil.id)]
    if not pupils:
        raise SetupError("There are no pupils to make sheets for.")
    foot = _("Sheet {number}", number=check_number(number))
    pages, keys = [], []
    for pupil in pupils:
        settings = Settings(facts=facts_to_practise(report, pupil, target))
        # Seeded by the pupil, so that a sheet printed alone matches the class's key.
        sheet = plan_sheet(settings, Chance(int(pupil.pupil.id, 16) + number))
        body = _body(sheet, answers=False)
        pages.append(page(_title(settings), name_and_date(pupil.name), body, foot=foot))
        keys.append(_short_key(pupil.name, settings, sheet))
    for start in range(0, len(keys), _KEYS_A_PAGE):
        pages.append(key_page(report.class_name, keys[start : start + _KEYS_A_PAGE], foot=foot))
    return booklet(report.class_name, pages, paper)


def facts_to_practise(report: Report, pupil: PupilReport, target: int | None = None) -> list[Fact]:
    """Those that the pupil needs help with, or else the weakest of the class's main target."""
    usable = [fact for fact in report.facts if fact.whole >= LOWEST_TARGET]
    stuck = [
        fact for fact in usable if pupil.progress[fact].struggling and target in (None, fact.whole)
    ]
    main = target if target is not None else usable[0].whole if usable else 13
    weakest = weak_facts(pupil.progress, main, _FACTS_EACH)
    ranked = [*(fact for fact in weakest if fact in stuck), *stuck] or weakest
    return list(dict.fromkeys(ranked))[:_FACTS_EACH]


def _title(settings: Settings) -> str:
    if len(settings.targets) > 1:
        return _("Number facts")
    return _("Make {target}", target=settings.targets[0])


def _body(sheet: Sheet, *, answers: bool) -> Iterator[Html]:
    yield tag(
        "div.example",
        tag(
            "p",
            tag("small", _("Example: {sum}", sum=fact_sum(sheet.example))),
            strategy_sentence(sheet.example),
        ),
        Html(draw(*sheet.example)),
    )
    numbers = count(1)
    for name, questions in sheet.blocks.items():
        items = [
            tag(
                "li",
                tag("span.number", next(numbers)),
                _question(question, answers=answers),
                Html(draw(*question.fact, ask="part")) if name == "pictured" else None,
            )
            for question in questions
        ]
        yield tag("h2", _(_INSTRUCTIONS[name]))
        yield tag(f"ol.questions.{name}", items)


def _question(question: Question, *, answers: bool) -> Content:
    if not question.options:
        return equation(question.text, question.answer if answers else "")
    choices = (
        tag(
            "span.choice.ringed" if answers and option == question.answer else "span.choice",
            card(int(option)) if question.kind == "partner" else _worded(option),
        )
        for option in question.options
    )
    return [equation(question.text.replace(BLANK, "?")), tag("span.choices", choices)]


def _worded(option: str) -> str:
    return option if not option.isalpha() else _("True") if option == TRUE else _("False")


def _short_key(name: str, settings: Settings, sheet: Sheet) -> Html:
    questions = (question for block in sheet.blocks.values() for question in block)
    answers = (
        tag("li", tag("span.number", number), tag("b", _worded(question.answer)))
        for number, question in enumerate(questions, 1)
    )
    facts = ", ".join(map(str, settings.facts))
    return tag(
        "div.short-key", tag("h2", tag("bdi", name), tag("small", facts)), tag("ol", answers)
    )
