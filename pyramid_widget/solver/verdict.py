"""The search for any winning line."""

from heapq import heappop, heappush

from .space import Node, Space
from .table import NEVER, State


class VerdictSearch:
    """Cyclic best-first search: the best node of each depth in turn, round and round.

    The first round is a greedy dive. Later rounds widen it like a beam, so that one bad early
    choice cannot trap the search, and in the end every node is tried.
    """

    def __init__(self, space: Space, state: State) -> None:
        self._space = space
        # Taking a King never hurts, so the pile's are left for the written line to pick up.
        root = space.root(state._replace(pile=state.pile & ~space.table.king_pile))
        self._level = top = self._depth_left(root)
        self._levels: list[list[tuple[float, int, Node]]] = [[] for _ in range(top + 1)]
        self._levels[top].append((0, 0, root))
        self._earliest = {root[0].key | root[1]: root[2]}
        self.size = 1

    def _depth_left(self, node: Node) -> int:
        if self._space.table.rules.clear_all:
            return (
                (node[0].slots & ~self._space.table.king_slots).bit_count() + node[1].bit_count()
            ) // 2
        return node[0].size

    def run(self) -> Node | None:
        """A won node, or None if there is none. May be called again after running out of steps."""
        space, levels, earliest = self._space, self._levels, self._earliest
        lost_from, clear_all = space.lost_from, space.table.rules.clear_all
        while any(levels):
            while not levels[self._level]:
                self._level = (self._level - 1) % len(levels)
            level = self._level
            heap = levels[level]
            node = heap[0][2]
            if not level:
                return node
            worthwhile = earliest[node[0].key | node[1]] == node[2] and space.promising(node)
            heappop(heap)
            if not worthwhile:
                continue
            for child in space.children(node):
                shape, pile, time, supply, moves, _, _ = child
                key = shape.key | pile
                if time < earliest.get(key, NEVER) and time < lost_from.get(key, NEVER):
                    earliest[key] = time
                    if shape.clears.get(supply, True):
                        self.size += 1
                        rank = time
                        heappush(
                            levels[level - 1 if clear_all else shape.size], (rank, self.size, child)
                        )
            self._level = level - 1
            space.meter.spend()
        lost_from.update(earliest)
        return None
