"""The solver's public face, and what it remembers between calls."""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import accumulate

from ..game import Card, Game, Move, Position, Rules, SetupError
from ..game.errors import quoted, whole_number, yes_or_no
from ..game.packs import read_deck
from ..game.rules import find_rules
from .budget import OutOfStepsError
from .plans import Plan, plan_of, write_line
from .shortest import ShortestSearch
from .space import Space
from .table import State, Table
from .verdict import VerdictSearch

DEFAULT_BUDGET = 1_000_000
LARGEST_BUDGET = 1_000_000_000

_PLANS_KEPT = 16
_SHORTEST_KEPT = 4
_SEARCHES_KEPT = 8
_NODES_KEPT = 3_000_000
_FACTS_KEPT = 1_000_000


@dataclass(frozen=True, repr=False)
class Solution:
    """What a search found.

    winnable: True, False, or None when the budget ran out.
    moves: a winning line; empty if there is none, or if the game is already won.
    steps: how much of the budget was spent.
    """

    winnable: bool | None
    moves: list[Move] = field(default_factory=list, hash=False)
    steps: int = 0

    def __repr__(self) -> str:
        if self.winnable is None:
            return f"<Solution unknown: the budget ran out at step {self.steps:,}>"
        if not self.winnable:
            return "<Solution not winnable>"
        if not self.moves:
            return "<Solution already won>"
        count = "1 move" if len(self.moves) == 1 else f"{len(self.moves)} moves"
        return f"<Solution winnable in {count}: {' '.join(map(str, self.moves))}>"


class Solver:
    """Solves positions of one deal, and remembers what it has proved within a bounded memory."""

    def __init__(self, rules: Rules | str, deck: str | Iterable[Card | str]) -> None:
        rules = find_rules(rules)
        self._table = Table(rules, read_deck(deck, rules))
        self._space = Space(self._table)
        self._plans: deque[Plan] = deque(maxlen=_PLANS_KEPT)
        self._shortest: deque[tuple[list[Position], list[Move]]] = deque(maxlen=_SHORTEST_KEPT)
        self._paused: dict[tuple[State, bool], VerdictSearch | ShortestSearch] = {}

    def solve(
        self, position: Position, *, shortest: bool = False, budget: int = DEFAULT_BUDGET
    ) -> Solution:
        """Like `solve`. After an unknown, the next call on that position goes on from there."""
        yes_or_no("shortest", shortest)
        budget = whole_number("budget", budget, 0, LARGEST_BUDGET)
        state = self._table.state(position)
        if position.won:
            return Solution(True)
        meter = self._space.meter
        meter.left = budget
        try:
            line = self._any_line(state)
            if line and shortest:
                line = self._shortest_line(position, state)
        except OutOfStepsError:
            return Solution(None, [], budget)
        finally:
            self._forget_the_excess()
        return Solution(line is not None, list(line or ()), budget - meter.left)

    def hopeless(self, position: Position) -> bool:
        """True only if the position is lost for every order of the stock and the waste."""
        state = self._table.state(position)
        self._space.meter.left = LARGEST_BUDGET
        answer = self._space.hopeless(state)
        self._forget_the_excess()
        return answer

    def _any_line(self, state: State) -> list[Move] | None:
        held = [
            (line, plan) for plan in self._plans if (line := write_line(self._table, plan, state))
        ]
        if held:
            # Always the shortest, so that a player who follows them comes nearer with each move.
            line, plan = min(held, key=lambda pair: len(pair[0]))
            self._plans.remove(plan)
            self._plans.append(plan)
            return line
        return self._search(state, shortest=False)

    def _shortest_line(self, position: Position, state: State) -> list[Move] | None:
        for positions, kept in self._shortest:
            if position in positions:
                return kept[positions.index(position) :]
        line = self._search(state, shortest=True)
        if line:
            self._shortest.append((list(accumulate(line, Position.after, initial=position)), line))
        return line

    def _search(self, state: State, *, shortest: bool) -> list[Move] | None:
        space = self._space
        if not space.meter.left:
            raise OutOfStepsError
        if space.hopeless(state):
            return None
        key = (state, shortest)
        kind = ShortestSearch if shortest else VerdictSearch
        search = self._paused.pop(key, None) or kind(space, state)
        try:
            won = search.run()
        except OutOfStepsError:
            self._paused[key] = search
            raise
        if won is None:
            return None
        plan = plan_of(self._table, won)
        self._plans.append(plan)
        spared = 0 if self._table.rules.clear_all else won[1]
        line = write_line(self._table, plan, state, spared)
        assert line is not None
        return line

    def _forget_the_excess(self) -> None:
        paused = self._paused
        if self._space.remembered > _FACTS_KEPT:
            self._space = Space(self._table)
            paused.clear()
        while len(paused) > _SEARCHES_KEPT or sum(s.nodes for s in paused.values()) > _NODES_KEPT:
            del paused[next(iter(paused))]


def solve(game: Game, *, shortest: bool = False, budget: int = DEFAULT_BUDGET) -> Solution:
    """Whether a game can be won from its present position, and how. The game is left untouched.

    shortest: find a line with the fewest moves.
    budget: the most steps to spend. If they run out, `winnable` is None.
    """
    if not isinstance(game, Game):
        raise SetupError("solve takes a Game, not {value}.", value=quoted(game))
    return Solver(game.rules, game.deck).solve(game.position, shortest=shortest, budget=budget)
