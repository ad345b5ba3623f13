"""Runs the iterative program for the Code tab: the lines that one move takes, and the variables at each."""

from functools import lru_cache
from typing import NamedTuple

from hanoi.core.rules import third
from hanoi.game.calls import CallCursor
from hanoi.storage.assets import LoopLine


class Stop(NamedTuple):
    """A line that is about to run, and the variables that have a value in this pass of the loop."""

    line: LoopLine
    values: dict[str, int | str]


def stops_before(cursor: CallCursor) -> tuple[Stop, ...]:
    """Return the stops of the pass that makes the cursor's next move. The last one prints it."""
    root = cursor.solution.root
    source, dest = root.start[0], root.goal[0]
    return _stops(root.last, source + dest + third(source, dest), cursor.done + 1)


@lru_cache(maxsize=2)
def _stops(n: int, peg: str, m: int) -> tuple[Stop, ...]:
    stops = [Stop(LoopLine.COUNT, {"n": n, "peg": peg, "m": m - 1} if m > 1 else {"n": n, "peg": peg})]

    def reach(line: LoopLine, **assigned: int) -> None:
        stops.append(Stop(line, {**stops[-1].values, **assigned}))

    reach(LoopLine.BEGIN, m=m)
    ring, k = 1, m
    reach(LoopLine.TEST, ring=ring, k=k)
    while k % 2 == 0:
        reach(LoopLine.HALVE)
        ring, k = ring + 1, k // 2
        reach(LoopLine.TEST, ring=ring, k=k)
    reach(LoopLine.STEP)
    step = 1 + (n - ring) % 2
    reach(LoopLine.SOURCE, step=step)
    a = (k // 2 * step) % 3
    reach(LoopLine.DEST, a=a)
    reach(LoopLine.PRINT, b=(a + step) % 3)
    return tuple(stops)
