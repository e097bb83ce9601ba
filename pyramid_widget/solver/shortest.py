"""The search for a shortest winning line."""

from collections import defaultdict

from .bound import Bound
from .budget import NODES_A_STEP
from .space import Node, Space
from .table import PASS, State


class ShortestSearch:
    """A*. Most nodes never come up, so each waits under a cheap estimate until it does."""

    def __init__(self, space: Space, state: State) -> None:
        self._space = space
        self._bound = Bound(space.table)
        self._length = 0
        """No win is shorter than this."""
        self._rough: defaultdict[int, list[Node]] = defaultdict(list, {0: [space.root(state)]})
        self._bounded: defaultdict[int, list[Node]] = defaultdict(list)
        self._seen: dict[int, tuple[tuple[int, int], ...]] = {}
        self._first_pass = state.time // PASS
        self.nodes = 1

        # Nothing is gained by choosing about the pile's Kings. To take one from an open stock
        # costs the same as to draw it. To take one just drawn from a closed stock costs the same
        # as to draw it again, so it is charged for, and gone, if the next pass comes by.
        kings = space.table.king_pile
        in_stock = kings & -(1 << state.time % PASS)
        self._fading = [kings] * 4 if space.table.rules.open_stock else [0, in_stock, kings, kings]

    def run(self) -> Node | None:
        """A won node, or None if there is none. May be called again after running out of steps."""
        space, rough, bounded = self._space, self._rough, self._bounded
        to_clear = ~space.table.king_pile if space.table.rules.clear_all else 0
        while rough or bounded:
            length = self._length
            waiting, ready = rough[length], bounded[length]
            while ready or self._bring_up(waiting, ready):
                node = ready[-1]
                if not node[0].slots and not node[1] & to_clear:
                    return node
                # The test may run out of steps, so the node stays in its place until it is done.
                worthwhile = space.promising(node)
                ready.pop()
                if not worthwhile:
                    continue
                passes = min(2, node[2] // PASS - self._first_pass)
                children = space.children(node, self._fading[passes], self._fading[passes + 1])
                for child in children:
                    estimate = child[4] + child[0].removals
                    rough[estimate if estimate > length else length].append(child)
                self.nodes += len(children)
                space.meter.spend(len(children))
            del rough[length], bounded[length]
            self._length += 1
        return None

    def _bring_up(self, waiting: list[Node], ready: list[Node]) -> bool:
        """Sort the waiting nodes by their full bound, until one is ready at the present length."""
        seen, moves_left = self._seen, self._bound.moves_left
        passed_over = 0
        while waiting:
            if passed_over == NODES_A_STEP:
                passed_over = 0
                self._space.meter.spend()
            passed_over += 1
            node = waiting.pop()
            shape, pile, time, supply, moves, _, _ = node
            if not shape.clears.get(supply, True):
                continue
            # A node is beaten by one with the same cards that could draw its way there in time.
            turns = time // PASS * (pile.bit_count() + 1)
            turns += (pile & ((1 << time % PASS) - 1)).bit_count()
            key, lag = shape.key | pile, moves - turns
            rivals = seen.get(key, ())
            for rival_turns, rival_lag in rivals:
                if rival_turns <= turns and rival_lag <= lag:
                    break
            else:
                seen[key] = (*rivals, (turns, lag))
                estimate = moves + moves_left(shape, pile, time)
                if estimate <= self._length:
                    ready.append(node)
                    return True
                self._bounded[estimate].append(node)
        return False
