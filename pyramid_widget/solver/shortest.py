"""The search for a shortest winning line."""

from collections import defaultdict

from .bound import Bound
from .space import Node, Space
from .table import NEVER, PASS, State


class ShortestSearch:
    """A*. A node waits under a cheap estimate, and is only examined when that comes up."""

    def __init__(self, space: Space, state: State) -> None:
        self._space = space
        self._bound = Bound(space.table)
        self._length = 0
        self._fresh: defaultdict[int, list[Node]] = defaultdict(list, {0: [space.root(state)]})
        self._ready: defaultdict[int, list[Node]] = defaultdict(list)
        self._seen: dict[int, list[tuple[int, int]]] = {}
        self.size = 1

    def run(self) -> Node | None:
        space, seen = self._space, self._seen
        clear_all = space.table.rules.clear_all
        limited = space.table.rules.passes is not None
        while self._fresh or self._ready:
            length = self._length
            fresh, ready = self._fresh[length], self._ready[length]
            while fresh or ready:
                if fresh:
                    node = fresh.pop()
                    shape, pile, time, supply, moves, _, _ = node
                    if not shape.clears.get(supply, True):
                        continue
                    cursor = time % PASS
                    place = (
                        time // PASS * (pile.bit_count() + 1)
                        + (pile & ((1 << cursor) - 1)).bit_count()
                    )
                    key = shape.key | pile
                    rivals = seen.get(key)
                    lag = moves - place
                    if rivals is None:
                        seen[key] = [(place, lag)]
                    else:
                        beaten = False
                        for p, l in rivals:
                            if p <= place and l <= lag:
                                beaten = True
                                break
                        if beaten:
                            continue
                        rivals.append((place, lag))
                    estimate = moves + self._bound.moves_left(shape, pile, time)
                    if estimate > length:
                        self._ready[estimate].append(node)
                        continue
                    ready.append(node)
                node = ready[-1]
                if not node[0].slots and not (clear_all and node[1]):
                    return node
                worthwhile = space.promising(node)
                ready.pop()
                if worthwhile:
                    for child in space.children(node):
                        estimate = child[4] + child[0].removals
                        if estimate > length:
                            self._fresh[estimate].append(child)
                        else:
                            fresh.append(child)
                        self.size += 1
                    space.meter.spend()
            del self._fresh[length], self._ready[length]
            self._length += 1
        return None
