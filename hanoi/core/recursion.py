"""The shortest solution on three pegs, from any position to any other, under any rule set.

Only the largest misplaced ring matters. Before each of its steps the smaller rings gather on the one peg that the
step leaves free, and after the last they go to their goal. Each of those is the same problem, one ring smaller.
"""

from functools import cache, lru_cache
from itertools import pairwise

from hanoi.core.rules import Move, Peg, Position, Rules, is_tower, steps, third
from hanoi.core.solution import Call, Parts

_NOTHING = Call("", "", (), 0)


# One puzzle of 256 rings has under 2,600 different calls, so none is dropped while it is still needed.
@lru_cache(maxsize=3000)
def plan(rules: Rules, start: Position, goal: Position) -> Call:
    if not start:
        return _NOTHING
    ring, smaller_goal = len(start), goal[:-1]
    best, routes = None, _routes(rules, start[-1], goal[-1])
    for route in routes:
        parts: Parts = ()
        smaller, moves = start[:-1], 0
        for source, dest, spare in route:
            aside = spare * (ring - 1)
            clearing = plan(rules, smaller, aside)
            parts += (clearing, Move(ring, source, dest))
            smaller, moves = aside, moves + clearing.size + 1
        closing = plan(rules, smaller, smaller_goal)
        if best is None or moves + closing.size < best.size:
            best = Call(start, goal, (*parts, closing), moves + closing.size)
        if len(routes) == 1 or ((is_tower(goal) or is_tower(start)) and rules.unrestricted):
            break  # With every step allowed, the way round by the third peg pays only between mixed positions.
    assert best is not None
    return best


@cache
def _routes(rules: Rules, source: Peg, dest: Peg) -> list[list[tuple[Peg, Peg, Peg]]]:
    """A ring's ways between two pegs, the direct one first, as steps of (source, dest, spare)."""
    if source == dest:
        return [[]]
    ways = [list(pairwise(pegs)) for pegs in (source + dest, source + third(source, dest) + dest)]
    return [[(a, b, third(a, b)) for a, b in way] for way in ways if all(step in steps(rules) for step in way)]
