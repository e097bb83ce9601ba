"""A pupil who works each question out from what the page shows."""

from playwright.sync_api import expect

FACES = {"J": "11", "Q": "12", "K": "13"}


def _side(text):
    return sum(map(int, text.replace("− ", "+ -").split("+")))


def _holds(equation):
    return len({_side(side) for side in equation.split("=")}) == 1


def work_out(symbols, choices=()):
    """The right answer to a question such as ["8", "+", "□", "=", "13"]."""
    equation = " ".join(FACES.get(symbol, symbol) for symbol in symbols)
    if "□" in equation:
        return next(str(n) for n in range(41) if _holds(equation.replace("□", str(n))))
    if "true" in choices:
        return str(_holds(equation)).lower()
    (same,) = [c for c in choices if sorted(c.split()[::2]) == sorted(equation.split()[::2])]
    return same


def a_wrong_answer(right, choices=(), tried=()):
    return next(c for c in choices or (str(int(right) + 1), "0") if c not in (right, *tried))


class DrillPage:
    def __init__(self, page, index=0):
        self.page = page
        self.element = page.locator(".pw-drill:visible").nth(index)
        self.status = self.element.locator('[role="status"]')
        self.blank = self.element.locator(".pw-blank")
        self.check = self.element.locator(".pw-check")
        self.go_on = self.element.locator(".pw-go")
        self.help = self.element.locator(".pw-drill-controls button").first

    def ready(self):
        expect(self.element).to_be_visible(timeout=90_000)
        return self.settled()

    def settled(self):
        expect(self.element).not_to_have_attribute("aria-busy", "true")
        return self

    @property
    def phase(self):
        return self.element.get_attribute("data-phase")

    @property
    def turn(self):
        return self.element.get_attribute("data-turn")

    def question(self):
        """Its symbols, and its choices if it has any."""
        return self.element.evaluate(
            """(drill) => [
              [...drill.querySelector(".pw-equation").children].map((token) =>
                token.matches(".pw-blank") ? "□" : token.lastChild.textContent),
              [...drill.querySelectorAll("[data-value]")].map((choice) => choice.dataset.value),
            ]"""
        )

    def right_answer(self):
        return work_out(*self.question())

    def wrong_answer(self, *tried):
        return a_wrong_answer(self.right_answer(), self.question()[1], tried)

    def type(self, digits):
        for digit in digits:
            self.element.locator(f'.pw-key:text-is("{digit}")').click()

    def answer(self, value):
        choice = self.element.locator(f'[data-value="{value}"]')
        if choice.count():
            choice.click()
        else:
            self.type(value)
            self.check.click()
        return self.settled()

    def next(self):
        self.go_on.click()
        return self.settled()

    def finish(self):
        """Answer every question that is left, and say how many there were."""
        count = 0
        while self.phase != "finished":
            self.answer(self.right_answer()).next()
            count += 1
        return count
