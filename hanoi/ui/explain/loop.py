"""Runs the iterative program for the Code tab: the lines that one move takes, and the variables at each."""

from functools import lru_cache
from typing import NamedTuple

from hanoi.core.rules import Move, Peg, third
from hanoi.game.calls import CallCursor
from hanoi.storage.assets import LoopLine
from hanoi.text import watching


class Stop(NamedTuple):
    """A line that is about to run, and the variables that have a value in this pass of the loop."""

    line: LoopLine
    values: dict[str, int | str]


def stops_before(cursor: CallCursor) -> tuple[Stop, ...]:
    """Return the stops of the pass that makes the cursor's next move. The last one makes it."""
    root = cursor.solution.root
    return _stops(root.last, root.start[0], root.goal[0], cursor.done + 1)


def note_at(cursor: CallCursor, stop: int) -> str:
    """Return what the loop is doing at one of the stops before the cursor's next move."""
    if not cursor.path:
        return watching.loop_ended()
    stops = stops_before(cursor)
    ring, here, there = (stops[-1].values[name] for name in ("ring", "here", "there"))
    notes = watching.loop_notes(cursor.done + 1, Move(int(ring), str(here), str(there)))
    return dict(zip(LoopLine, notes, strict=True))[stops[stop].line]


@lru_cache(maxsize=2)
def _stops(n: int, src: Peg, dest: Peg, number: int) -> tuple[Stop, ...]:
    stops = [Stop(LoopLine.COUNT, {"n": n, "number": number - 1} if number > 1 else {"n": n})]

    def reach(line: LoopLine, **assigned: int | str) -> None:
        stops.append(Stop(line, {**stops[-1].values, **assigned}))

    reach(LoopLine.BEGIN, number=number)
    ring, rest = 1, number
    reach(LoopLine.TEST, ring=ring, rest=rest)
    while rest % 2 == 0:
        reach(LoopLine.HALVE)
        ring, rest = ring + 1, rest // 2
        reach(LoopLine.TEST, ring=ring, rest=rest)
    reach(LoopLine.FORWARDS)
    route = src + dest + third(src, dest)
    reach(LoopLine.WHICH_WAY, route=route)
    if (n - ring) % 2 == 1:
        reach(LoopLine.BACKWARDS)
        route = src + third(src, dest) + dest
    reach(LoopLine.PLACE, route=route)
    place = rest // 2 % 3
    reach(LoopLine.HERE, place=place)
    reach(LoopLine.THERE, here=route[place])
    reach(LoopLine.MOVE, there=route[(place + 1) % 3])
    return tuple(stops)
