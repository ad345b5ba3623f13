"""Works out the reason for a solution's next move, for hints and explanations.

An errand is rings that must gather on a peg, and the larger ring that waits for it: one call of the recursion.
A plan is the chain of errands from the largest ring out of place down to the next move.
"""

from collections.abc import Iterator
from typing import NamedTuple

from hanoi.core.rules import Move, Peg, Position, span
from hanoi.core.solve.recursion import has_one_best_route
from hanoi.core.solve.tree import Call, Solution, size

_LONG_ERRAND = 7  # moves


class Errand(NamedTuple):
    rings: range
    peg: Peg
    moves: int  # how many it takes from now to finish the errand
    waiting: Move  # the larger ring's move, which the errand makes room for
    for_good: bool = False  # whether the rings are then home, and never move again


class Plan(NamedTuple):
    """The next move, and the chain of errands that leads to it from the largest ring out of place."""

    first_move: Move  # the next move of the largest ring out of place
    home: Peg  # where that ring must end
    moves: int  # how many it takes from now to get that ring home
    errands: tuple[Errand, ...]  # the outermost first
    move: Move  # the very next move
    forced: bool  # whether every shortest solution has these errands
    position: Position  # that the plan starts from

    @property
    def ring(self) -> int:
        """The largest ring that is out of place."""
        return self.first_move.ring

    @property
    def nearest_errand(self) -> Errand | None:
        """The innermost errand that takes more than one move, if there is one."""
        return next((errand for errand in reversed(self.errands) if errand.moves > 1), None)

    @property
    def milestones(self) -> tuple[Errand, ...]:
        """The errands worth telling on four or five pegs: the outermost and, if that is long, the nearest too."""
        if not self.errands or self.errands[0].moves == len(self.errands[0].rings) == 1:
            return ()
        outermost, nearest = self.errands[0], self.nearest_errand
        if nearest and nearest != outermost and outermost.moves > _LONG_ERRAND:
            return outermost, nearest
        return (outermost,)

    @property
    def ends_with_its_move(self) -> bool:
        """Whether the innermost errand is just the next move, so that telling the errand tells the move."""
        return bool(self.errands) and self.errands[-1].moves == len(self.errands[-1].rings) == 1

    @property
    def makes_way_for(self) -> int:
        """The ring that the next move alone clears a peg for, or 0."""
        if not self.ends_with_its_move:
            return 0
        waiting = self.errands[-1].waiting
        return waiting.ring if self.move.source in (waiting.source, waiting.dest) else 0

    @property
    def errand_under_way(self) -> Errand | None:
        """The outermost errand that the next move is part of, if there is one."""
        return next((errand for errand in self.errands if self.move.ring in errand.rings), None)


def plan_of(solution: Solution, done: int = 0) -> Plan:
    """Return the plan after `done` moves of a solution. The solution must have at least one more move."""
    position, goal = solution.position_after(done), solution.root.goal
    ring = _largest_out_of_place(position, goal)
    forced = solution.method == "recursion" and has_one_best_route(solution.rules, position[:ring], goal[:ring])
    journey = list(_moves_of_ring(solution.root, ring, done))
    (departure, first_move), (arrival, last_move) = journey[0], journey[-1]
    if solution.method == "search":
        errands = _errands_from_moves(solution, done, departure)
    else:
        errands = _errands_from_calls(solution, done)
    return Plan(first_move, last_move.dest, arrival + 1 - done, tuple(errands), solution.move(done), forced, position)


def _largest_out_of_place(position: Position, goal: Position) -> int:
    return next(ring for ring in range(len(goal), 0, -1) if position[ring - 1] != goal[ring - 1])


def _moves_of_ring(call: Call, ring: int, skip: int, begin: int = 0) -> Iterator[tuple[int, Move]]:
    """Yield each move of one ring with its index, leaving out the first `skip` moves of the solution.

    `begin` is the index in the solution of the call's first move.
    """
    for part in call.parts:
        end = begin + size(part)
        if end > skip and isinstance(part, Move) and part.ring == ring:
            yield begin, part
        elif end > skip and isinstance(part, Call) and part.first <= ring <= part.last:
            yield from _moves_of_ring(part, ring, skip, begin)
        begin = end


def _errands_from_calls(solution: Solution, done: int) -> Iterator[Errand]:
    """Yield an errand for each call under way that a larger ring is waiting for, the outermost first."""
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
    """Return the move itself, or for a call, its largest ring's whole journey as one move."""
    return part if isinstance(part, Move) else Move(part.last, part.start[-1:], part.goal[-1:])


def _errands_from_moves(solution: Solution, done: int, waits_until: int) -> Iterator[Errand]:
    """Yield the errands of a solution that was found by search, which has no calls to read them from.

    Until the largest ring leaves, at the move `waits_until`, only smaller rings move, and they end in piles. The errand
    is the first of those piles that the next move works towards. Its largest ring to move waited for smaller ones too,
    and so on down to the next move.
    """
    moves = list(solution.moves())
    while waits_until > done:
        waiting = moves[waits_until]
        parked = solution.position_after(waits_until)[: waiting.ring - 1]
        smaller = [index for index in range(done, waits_until) if moves[index].ring < waiting.ring]
        ends = {_parked_with(moves[index].ring, parked): index + 1 for index in smaller}
        rings, end = next(
            (rings, end)
            for rings, end in sorted(ends.items(), key=lambda pile: pile[1])
            if _can_come_first(solution.position_after(end)[: rings[-1]], moves[done:end], waiting.ring)
        )
        for_good = all(move.ring not in rings for move in moves[end:])
        yield Errand(rings, parked[rings[0] - 1], end - done, waiting, for_good)
        movers = [move.ring if move.ring <= rings[-1] else 0 for move in moves[done:end]]
        waits_until = done + movers.index(max(movers))


def _can_come_first(small: Position, moves: list[Move], waiting: int) -> bool:
    """Return whether these moves begin on the small rings, and could take them to `small` before any middling ring.

    A middling ring is larger than those, and smaller than the one that waits. Its move can be put off if it uses no peg
    that the small rings end on.
    """
    middling = (move for move in moves if len(small) < move.ring < waiting)
    return moves[0].ring <= len(small) and not any(move.source in small or move.dest in small for move in middling)


def _parked_with(ring: int, position: Position) -> range:
    """Return the unbroken range of ring sizes, around this ring, that share its peg."""
    peg = position[ring - 1]
    first = last = ring
    while first > 1 and position[first - 2] == peg:
        first -= 1
    while last < len(position) and position[last] == peg:
        last += 1
    return span(first, last)
