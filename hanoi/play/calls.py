"""A place in a solution, seen as a debugger would see the textbook's functions stopped there."""

from typing import Literal, NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Move, Peg, Position, Rules, is_tower, third
from hanoi.core.solution import Call, Path, Solution
from hanoi.core.words import ring_span


class Invocation(NamedTuple):
    """A call with its arguments. The textbook has functions only for classic towers; the rest are "solve"."""

    function: Literal["hanoi", "gather", "solve"]
    call: Call
    source: Peg = ""
    dest: Peg = ""
    spare: Peg = ""

    @property
    def label(self) -> str:
        call, n = self.call, len(self.call.start)
        if self.function == "hanoi":
            return f"hanoi({n}, {self.source}, {self.dest}, {self.spare})"
        if self.function == "gather":
            return f"gather({n}, {self.dest})"
        return f"{ring_span(call.first, call.last)} to {_target(call)}" if n else "no rings"

    def inner(self, place: int) -> "Invocation":
        call = self.call.parts[place]
        assert isinstance(call, Call)
        if self.function == "solve":
            return Invocation("solve", call)
        if place == 2:
            return Invocation("hanoi", call, self.spare, self.dest, self.source)
        if self.function == "hanoi":
            return Invocation("hanoi", call, self.source, self.spare, self.dest)
        return _gathering(call, self.spare or self.dest)

    def doing(self, place: int) -> str:
        parts = self.call.parts
        if place >= len(parts):
            return "nothing left to move, so it returns"
        part = parts[place]
        if isinstance(part, Move):
            return f"moving ring {part.ring} from {part.source} to {part.dest}"
        rings = ring_span(part.first, part.last) if part.start else "no rings"
        if len(parts) == 1:
            return f"ring {self.call.last} is in place; on to {rings}"
        if not part.start:
            return "a call with no rings: the base case"
        if place + 1 == len(parts):
            return f"bringing {rings} back onto {_target(part)}" if is_tower(part.goal) else f"placing {rings}"
        return f"clearing {rings} onto {_target(part)}" if part.first == self.call.first else f"moving {rings}"


class Spot(NamedTuple):
    """The path names the part that is lit. Empty, it means that the outermost call has returned."""

    solution: Solution
    path: Path
    done: int  # moves made; if the path names a move that is not among them, it is the next one

    def stack(self) -> list[tuple[Invocation, int]]:
        """Each call under way, the outermost first, with the index of the part that it has reached."""
        invocation = outermost(self.solution)
        stack = []
        for place in self.path[:-1]:
            stack.append((invocation, place))
            invocation = invocation.inner(place)
        return [*stack, (invocation, self.path[-1] if self.path else len(invocation.call.parts))]

    def into(self) -> "Spot":
        return stop_at(self.solution, (*self.path, 0)) if isinstance(self._part(), Call) else self.over()

    def over(self) -> "Spot":
        path, calls = self.path, self.solution.calls_on(self.path)
        while path and path[-1] + 1 >= len(calls[len(path) - 1].parts):
            path = path[:-1]
        return stop_at(self.solution, (*path[:-1], path[-1] + 1) if path else ())

    def out(self) -> "Spot":
        return self._replace(path=self.path[:-1]).over()

    def _part(self) -> Call | Move | None:
        parts = self.solution.calls_on(self.path)[-1].parts
        return parts[self.path[-1]] if self.path and parts else None


def outermost(solution: Solution) -> Invocation:
    root = solution.root
    if solution.rules != Rules() or not is_tower(root.goal):
        return Invocation("solve", root)
    gathering = _gathering(root, root.goal[:1])
    return gathering._replace(function="hanoi") if is_tower(root.start) and root.size else gathering


def stop_at(solution: Solution, path: Path) -> Spot:
    """A stop on a move shows it made; a stop on a call shows it about to begin."""
    spot = Spot(solution, path, solution.moves_before(path) if path else solution.length)
    return spot._replace(done=spot.done + isinstance(spot._part(), Move))


def after_moves(solution: Solution, done: int) -> Spot:
    """For watching: the move just made is lit."""
    return Spot(solution, solution.path_to(done - 1) if done else (0,), done)


def way_on(puzzle: Puzzle, position: Position) -> Spot:
    """For playing: the next move is lit, within the whole solution for as long as the player keeps to it."""
    solution = puzzle.solution()
    done = solution.length - puzzle.distance(position)
    if done < 0 or solution.position_after(done) != position:
        solution, done = puzzle.solution(position), 0
    return Spot(solution, solution.path_to(done) if done < solution.length else (), done)


def _gathering(call: Call, dest: Peg) -> Invocation:
    source = call.start[-1:]
    return Invocation("gather", call, source, dest, third(source, dest) if source not in ("", dest) else "")


def _target(call: Call) -> str:
    return call.goal[0] if is_tower(call.goal) else "the pattern"
