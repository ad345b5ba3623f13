"""Finds the shortest solution on three pegs, from any position to any other, under any rule set.

Only the largest misplaced ring matters. Before each of its moves the smaller rings gather on the one peg that the
move leaves free, and after the last they go to their goal. Each of those is the same problem, one ring smaller.
"""

from functools import cache, lru_cache
from itertools import pairwise

from hanoi.core.rules import Move, Peg, Position, Rules, is_tower, lanes, third
from hanoi.core.solve.tree import Call, Parts

Route = list[tuple[Peg, Peg, Peg]]  # the moves of one ring, each as its source, dest and spare

_NO_RINGS = Call("", "", (), 0)


# One puzzle of 256 rings has under 2,600 different calls, so none is dropped while it is still needed.
@lru_cache(maxsize=3000)
def call_for(rules: Rules, start: Position, goal: Position) -> Call:
    """Return the call that takes the rings from start to goal in the fewest moves."""
    if not start:
        return _NO_RINGS
    routes = _routes(rules, start[-1], goal[-1])
    if len(routes) == 1 or _direct_is_best(rules, start, goal):
        return _call_by(routes[0], rules, start, goal)
    direct = _call_by(routes[0], rules, start, goal)
    roundabout = _call_by(routes[1], rules, start, goal)
    return roundabout if roundabout.size < direct.size else direct


def has_one_best_route(rules: Rules, start: Position, goal: Position) -> bool:
    """Return whether the largest ring goes the same way in every shortest solution."""
    if _direct_is_best(rules, start, goal):
        return True
    sizes = [_call_by(route, rules, start, goal).size for route in _routes(rules, start[-1], goal[-1])]
    return sizes.count(min(sizes)) == 1


def _direct_is_best(rules: Rules, start: Position, goal: Position) -> bool:
    """Return whether the largest ring's direct route is sure to be best, so that the other need not be tried.

    With every lane allowed, going round by the third peg can only pay when neither the start nor the goal is a tower.
    """
    return (is_tower(goal) or is_tower(start)) and rules.unrestricted


def _call_by(route: Route, rules: Rules, start: Position, goal: Position) -> Call:
    """Return the call whose largest ring takes this route."""
    ring, smaller = len(start), start[:-1]
    parts: Parts = ()
    moves = 0
    for source, dest, spare in route:
        clearing = call_for(rules, smaller, spare * (ring - 1))
        parts += (clearing, Move(ring, source, dest))
        moves += clearing.size + 1
        smaller = clearing.goal
    closing = call_for(rules, smaller, goal[:-1])
    return Call(start, goal, (*parts, closing), moves + closing.size)


@cache
def _routes(rules: Rules, source: Peg, dest: Peg) -> list[Route]:
    """Return the routes that the rules allow a ring between two pegs, the direct one first."""
    if source == dest:
        return [[]]
    routes = []
    for pegs in (source + dest, source + third(source, dest) + dest):
        if all(lane in lanes(rules) for lane in pairwise(pegs)):
            routes.append([(here, there, third(here, there)) for here, there in pairwise(pegs)])
    return routes
