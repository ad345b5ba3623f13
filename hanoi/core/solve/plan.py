"""The reason for a move.

An errand is rings that must gather on a peg, and the larger ring that waits for it: one call of the recursion.
A plan is the chain of errands from the largest ring out of place down to the next move.
"""

from collections.abc import Iterator
from typing import NamedTuple

from hanoi.core.rules import Move, Peg, Position, span
from hanoi.core.solve.recursion import has_one_best_route
from hanoi.core.solve.tree import Call, Solution, size


class Errand(NamedTuple):
    rings: range
    peg: Peg
    moves: int  # from now until it is done
    waiting: Move  # of the larger ring


class Plan(NamedTuple):
    first_move: Move  # of the largest ring out of place
    home: Peg  # where that ring must end
    moves: int  # from now until it is there
    errands: tuple[Errand, ...]  # the outermost first
    move: Move  # the next one
    forced: bool  # whether every shortest way runs these errands

    @property
    def ring(self) -> int:
        return self.first_move.ring

    @property
    def nearest_errand(self) -> Errand | None:
        """The innermost one that is worth several moves."""
        return next((errand for errand in reversed(self.errands) if errand.moves > 1), None)

    @property
    def errand_under_way(self) -> Errand | None:
        """The outermost one that the next move is part of."""
        return next((errand for errand in self.errands if self.move.ring in errand.rings), None)


def plan_of(solution: Solution, done: int = 0) -> Plan:
    """After `done` moves of a solution that has at least one more."""
    position, goal = solution.position_after(done), solution.root.goal
    ring = _largest_out_of_place(position, goal)
    forced = solution.method == "recursion" and has_one_best_route(solution.rules, position[:ring], goal[:ring])
    journey = list(_moves_of_ring(solution.root, ring, done))
    (departure, first_move), (arrival, last_move) = journey[0], journey[-1]
    if solution.method == "search":
        errands = _milestones(solution, done, departure)
    else:
        errands = _calls_under_way(solution, done)
    return Plan(first_move, last_move.dest, arrival + 1 - done, tuple(errands), solution.move(done), forced)


def _largest_out_of_place(position: Position, goal: Position) -> int:
    return next(ring for ring in range(len(goal), 0, -1) if position[ring - 1] != goal[ring - 1])


def _moves_of_ring(call: Call, ring: int, skip: int, begin: int = 0) -> Iterator[tuple[int, Move]]:
    """A ring's moves after the first `skip` of the solution, each with its index. The call begins at `begin`."""
    for part in call.parts:
        end = begin + size(part)
        if end > skip and isinstance(part, Move) and part.ring == ring:
            yield begin, part
        elif end > skip and isinstance(part, Call) and part.first <= ring <= part.last:
            yield from _moves_of_ring(part, ring, skip, begin)
        begin = end


def _calls_under_way(solution: Solution, done: int) -> Iterator[Errand]:
    """A call is an errand if larger rings move straight after it."""
    path = solution.path_to(done)
    begin = 0
    for call, place in zip(solution.calls_on(path), path[:-1], strict=False):
        for earlier in call.parts[:place]:
            begin += size(earlier)
        inner, *later = call.parts[place:]
        assert isinstance(inner, Call)
        if later and (waiting := _largest_move(later[0])).ring > inner.last:
            yield Errand(span(inner.first, inner.last), inner.goal[-1], begin + inner.size - done, waiting)


def _largest_move(part: Call | Move) -> Move:
    return part if isinstance(part, Move) else Move(part.last, part.start[-1:], part.goal[-1:])


def _milestones(solution: Solution, done: int, waits_until: int) -> Iterator[Errand]:
    """A search leaves no calls, so errands are read off its moves.

    Until the largest ring leaves, at the move `waits_until`, only smaller rings move. Where the largest of those has
    parked by then is the first errand. That ring waited for smaller ones too, and so on down to the next move.
    """
    moves = list(solution.moves())
    while waits_until > done:
        waiting, meanwhile = moves[waits_until], range(done, waits_until)
        smaller = solution.position_after(waits_until)[: waiting.ring - 1]
        mover = max(moves[index].ring for index in meanwhile)
        rings = _parked_with(mover, smaller)
        parked_at = max(index for index in meanwhile if moves[index].ring in rings)
        yield Errand(rings, smaller[mover - 1], parked_at + 1 - done, waiting)
        waits_until = min(index for index in meanwhile if moves[index].ring == mover)


def _parked_with(ring: int, position: Position) -> range:
    """The ring, and those next to it in size that share its peg."""
    peg = position[ring - 1]
    first = last = ring
    while first > 1 and position[first - 2] == peg:
        first -= 1
    while last < len(position) and position[last] == peg:
        last += 1
    return span(first, last)
