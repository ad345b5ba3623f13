"""Moves through a solution's calls as a debugger does, with step into, step over and step out."""

from functools import lru_cache
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Move, Position
from hanoi.core.solve.tree import Call, Path, Solution, size


class CallCursor(NamedTuple):
    """A place in a solution, stopped just before a move or a call."""

    solution: Solution
    path: Path  # leads to the part that comes next; empty once the outermost call has returned

    @property
    def done(self) -> int:
        """The number of moves made before this place."""
        return self.solution.moves_before(self.path) if self.path else self.solution.length

    @property
    def calls(self) -> tuple[Call, ...]:
        """The calls that are under way, the outermost first."""
        return _calls_on(self.solution, self.path)

    @property
    def part(self) -> Call | Move | None:
        """The move or call that comes next, or None at the end."""
        return self.calls[-1].parts[self.path[-1]] if self.path else None

    def into(self) -> "CallCursor":
        """Return the cursor at the first part of the call that comes next. A move is stepped over."""
        part = self.part
        if isinstance(part, Call):
            return self._replace(path=(*self.path, places_with_moves(part)[0]))
        return self.over()

    def over(self) -> "CallCursor":
        """Return the cursor after the whole of the part that comes next."""
        path, calls = self.path, self.calls
        while path:
            later = [place for place in places_with_moves(calls[len(path) - 1]) if place > path[-1]]
            if later:
                return self._replace(path=(*path[:-1], later[0]))
            path = path[:-1]
        return self._replace(path=())

    def out(self) -> "CallCursor":
        """Return the cursor after the rest of the innermost call under way."""
        return self._replace(path=self.path[:-1]).over()

    def widest(self) -> "CallCursor":
        """Return the cursor at the same moment, but before the outermost call that has not yet made a move."""
        path, calls = self.path, self.calls
        while len(path) > 1 and path[-1] == places_with_moves(calls[len(path) - 1])[0]:
            path = path[:-1]
        return self._replace(path=path)

    def no_deeper_than(self, moves: float) -> "CallCursor":
        """Return the cursor at the outermost inner call under way with at most this many moves, or else this cursor."""
        for depth, call in enumerate(self.calls[1:], 1):
            if call.size <= moves:
                return self._replace(path=self.path[:depth])
        return self


@lru_cache(maxsize=8)  # One frame asks many times.
def _calls_on(solution: Solution, path: Path) -> tuple[Call, ...]:
    return tuple(solution.calls_on(path))


def places_with_moves(call: Call) -> list[int]:
    """Return the indexes of a call's parts, leaving out the calls that make no move."""
    return [place for place, part in enumerate(call.parts) if size(part)]


@lru_cache(maxsize=4)
def before_move(solution: Solution, index: int) -> CallCursor:
    """Return the cursor just before the move with this index, or at the end if there is no such move."""
    return CallCursor(solution, solution.path_to(index) if index < solution.length else ())


def cursor_at(puzzle: Puzzle, position: Position) -> CallCursor:
    """Return a cursor just before the best next move from a player's position.

    While the player keeps to the puzzle's own solution, the cursor is in that one, so its outer calls still show.
    Otherwise it is at the start of a new solution from their position.
    """
    solution = puzzle.solution()
    done = solution.length - puzzle.distance(position)
    if done < 0 or solution.position_after(done) != position:
        return before_move(puzzle.solution(position), 0)
    return before_move(solution, done)
