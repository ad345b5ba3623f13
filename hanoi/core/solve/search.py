"""Finds every position's distance from a goal, by breadth-first search. This is the only module that uses numpy.

A position's index reads its pegs as digits in base `pegs`, with ring 1 the lowest. So a ring's weight is
pegs^(ring-1), and moving it from peg a to peg b adds (b - a) × weight.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from hanoi.core.rules import PEGS, Position, Rules, lanes

_UNSEEN = 0xFFFF  # Two bytes a position: cyclic and adjacent distances pass 255.
_EMPTY = np.iinfo(np.int32).max  # An empty peg counts as having a top ring larger than any other.
_BATCH = 1 << 15  # Small enough to stay in the processor's cache, and to let the window's thread run.


class Distances:
    """The distance of every position from one goal, looked up as `distances[position]`."""

    def __init__(self, rules: Rules, goal: Position, report: Callable[[float], None]) -> None:
        self._pegs, self._rings = rules.pegs, len(goal)
        self._table = _search(rules, self._rings, self._index(goal), report)
        self.farthest = int(self._table.max())

    def __getitem__(self, position: Position) -> int:
        return int(self._table[self._index(position)])

    def at_distance(self, distance: int, choice: int) -> Position:
        """Return one of the positions at a distance.

        `choice` picks it, in index order, and wraps round if too large.
        """
        found = np.flatnonzero(self._table == distance)
        index = int(found[choice % len(found)])
        return "".join(PEGS[index // self._pegs**ring % self._pegs] for ring in range(self._rings))

    def _index(self, position: Position) -> int:
        index = 0
        for peg in reversed(position):
            index = index * self._pegs + PEGS.index(peg)
        return index


def _search(rules: Rules, rings: int, goal: int, report: Callable[[float], None]) -> NDArray[np.uint16]:
    """Return an array of every position's distance from the goal, by the position's index.

    The frontier holds all the positions at one distance. numpy makes the same move in a whole batch of them at once. A
    position's top rings are looked up in two small tables: one for the smaller half of the rings, one for the larger.
    """
    table = np.full(rules.pegs**rings, _UNSEEN, np.uint16)
    split = rules.pegs ** (rings // 2)
    small_tops, large_tops = _tops(rules.pegs, range(rings // 2)), _tops(rules.pegs, range(rings // 2, rings))
    # The search spreads from the goal, so it takes each lane backwards.
    backwards = [(PEGS.index(dest), PEGS.index(source)) for source, dest in lanes(rules)]
    table[goal] = distance = seen = 0
    frontier = np.array([goal], np.int32)
    while len(frontier):
        distance += 1
        reached = []
        for begin in range(0, len(frontier), _BATCH):
            batch = frontier[begin : begin + _BATCH]
            large = batch // split
            tops = np.minimum(small_tops.take(batch - large * split, axis=1), large_tops.take(large, axis=1))
            for source, dest in backwards:
                is_legal = tops[source] < tops[dest]
                # The mask makes an illegal move add 0, which leaves a position that has been seen already.
                moved = batch + tops[source] * is_legal * (dest - source)
                new = moved.compress(table.take(moved) == _UNSEEN)
                table.put(new, distance)
                reached.append(new)
            seen += len(batch)
            report(seen / len(table))
        frontier = np.concatenate(reached)
        frontier.sort()  # Neighbouring indexes share cache lines.
    return table


def _tops(pegs: int, rings: range) -> NDArray[np.int32]:
    """Return, for each peg and each placing of these rings, the weight of the smallest of them on that peg."""
    placings = np.arange(pegs ** len(rings))
    tops = np.full((pegs, len(placings)), _EMPTY, np.int32)
    for digit, ring in reversed(list(enumerate(rings))):
        tops[placings // pegs**digit % pegs, placings] = pegs**ring
    return tops
