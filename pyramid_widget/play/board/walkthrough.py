"""A review on the board: the game's moves one at a time, or a win played out."""

from collections.abc import Sequence

from ...game import Position
from ...teaching.coach import Review, ReviewStep
from ...teaching.validation import Json
from ...teaching.wording import _
from .talk import Talk


class Walkthrough:
    def __init__(self, review: Review, par_is_known: bool) -> None:
        self._review = review
        self._solving = False
        self.playing = False
        # Asking for the summary would start the search for par again, all in one piece.
        summary = review.summary if par_is_known else [claim.text for claim in review.findings]
        # The summary comes first, so that each later step has the number of its move.
        self._frames = [(review.positions[0], Talk(" ".join(summary), tone="coach"))]
        self._frames += map(self._frame, review.steps)
        self._lost_at = None if review.losing_move is None else review.losing_move + 1
        self.step = self._lost_at or 0

    @property
    def position(self) -> Position:
        return self._frames[self.step][0]

    @property
    def talk(self) -> Talk:
        talk = self._frames[self.step][1]
        at_end = self.step == len(self._frames) - 1
        if self._solving:
            return (
                talk if at_end else talk._replace(offers=("pause" if self.playing else "resume",))
            )
        if self.step == self._lost_at:
            return talk._replace(offers=("retry", "solution"))
        return talk._replace(
            offers=("solution",) if self.step == 0 and self._review.winnable else ()
        )

    def go_to(self, step: int) -> None:
        self.step = min(max(step, 0), len(self._frames) - 1)
        self.playing = self.playing and self.step < len(self._frames) - 1

    def play_a_win(self) -> None:
        from_the_mistake = self.step == self._lost_at
        steps: Sequence[ReviewStep] = (
            from_the_mistake and self._review.rescue
        ) or self._review.solution
        self._solving = self.playing = True
        won = steps[-1].position.after(steps[-1].move)
        self._frames = [*map(self._frame, steps), (won, Talk(_("That is a win!"), tone="right"))]
        self.step = 0

    def to_json(self) -> Json:
        return {
            "step": self.step,
            "steps": len(self._frames) - 1,
            "lostAt": None if self._solving else self._lost_at,
            "playing": self.playing,
        }

    def _frame(self, step: ReviewStep) -> tuple[Position, Talk]:
        move, better = step.move, self._review.better
        if not step.lost_here:
            # A card that the pupil drew is no secret. One in the coach's own line may be.
            drew = move.kind == "draw" and not self._solving
            text = _("You drew {value}.", value=step.position.stock[0].value) if drew else step.text
            return step.position, Talk(text, lit=move.cards, stock_lit=not move.cards)
        return step.position, Talk(
            " ".join([step.text, *(claim.text for claim in self._review.findings[1:])]),
            tone="coach",
            wrong=tuple(card for card in move.cards if not (better and card in better.cards)),
            lit=better.cards if better else (),
            stock_lit=better is not None and not better.cards,
        )
