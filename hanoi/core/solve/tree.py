"""A solution is a tree of calls whose sizes are known without running them.

A call takes some rings from one position to another. Its parts are moves and smaller calls. Equal calls are one
object, so a tree of 2^n moves holds a few calls a ring. A path names a part by its index at each depth.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from hanoi.core.rules import Move, Position, Rules

Path = tuple[int, ...]


class Call:
    """A task of taking some rings from one position to another, with the parts that do it.

    `start` and `goal` hold only the call's own rings, from ring `first` up. `size` is its number of moves. Calls
    compare by identity, since comparing their parts would walk the whole tree.
    """

    __slots__ = ("first", "goal", "parts", "size", "start")

    def __init__(self, start: Position, goal: Position, parts: "Parts", size: int, first: int = 1) -> None:
        self.start, self.goal, self.parts, self.size, self.first = start, goal, parts, size, first

    @property
    def last(self) -> int:
        """The largest of the call's rings."""
        return self.first + len(self.start) - 1


Parts = tuple[Call | Move, ...]


def size(part: Call | Move) -> int:
    """Return the number of moves in a part."""
    return part.size if isinstance(part, Call) else 1


class Solution(NamedTuple):
    """A tree of calls that solves a puzzle, with the method that found it."""

    rules: Rules
    root: Call
    method: Literal["recursion", "frame-stewart", "search"]
    proven: bool = True  # whether it is known to be a shortest solution

    @property
    def length(self) -> int:
        return self.root.size

    def path_to(self, index: int) -> Path:
        """Return the path to the move with this index, counted from 0."""
        if not 0 <= index < self.length:
            raise IndexError("no such move in this solution")
        path = []
        part: Call | Move = self.root
        while isinstance(part, Call):
            place = 0
            while index >= (moves := size(part.parts[place])):
                index -= moves
                place += 1
            path.append(place)
            part = part.parts[place]
        return tuple(path)

    def calls_on(self, path: Path) -> list[Call]:
        """Return the call stack at a path: for each index in the path, the call whose part it names."""
        calls = [self.root]
        for place in path[:-1]:
            part = calls[-1].parts[place]
            assert isinstance(part, Call)
            calls.append(part)
        return calls

    def moves_before(self, path: Path) -> int:
        calls = self.calls_on(path)
        return sum(size(part) for call, place in zip(calls, path, strict=False) for part in call.parts[:place])

    def move(self, index: int) -> Move:
        path = self.path_to(index)
        move = self.calls_on(path)[-1].parts[path[-1]]
        assert isinstance(move, Move)
        return move

    def position_after(self, moves: int) -> Position:
        """Return the position after this many moves.

        For speed, each finished call puts its rings straight at its goal. Only the last move goes through the rules.
        """
        if moves == 0:
            return self.root.start
        path = self.path_to(moves - 1)
        calls = self.calls_on(path)
        pegs = list(self.root.start)
        for call, place in zip(calls, path, strict=True):
            for part in call.parts[:place]:
                if isinstance(part, Call):
                    pegs[part.first - 1 : part.last] = part.goal
                else:
                    pegs[part.ring - 1] = part.dest
        move = calls[-1].parts[path[-1]]
        assert isinstance(move, Move)
        return self.rules.after("".join(pegs), *move)

    def moves(self, skip: int = 0) -> Iterator[Move]:
        return (part for part in walk(self.root, skip, self.length, 0) if isinstance(part, Move))


def walk(call: Call, skip: int, stop: int, whole: int) -> Iterator[Call | Move]:
    """Yield a call's moves in order, from index `skip` up to `stop`.

    A call of at most `whole` moves that lies within that range is yielded as one piece, instead of its moves.
    """
    pending: list[Call | Move] = [call]
    done = 0
    while pending and done < stop:
        part = pending.pop()
        end = done + size(part)
        has_no_wanted_move = end <= skip or end == done
        partly_wanted = done < skip or end > stop
        if has_no_wanted_move:
            done = end
        elif isinstance(part, Call) and (part.size > whole or partly_wanted):
            pending += reversed(part.parts)
        else:
            done = end
            yield part


def landmarks(solution: Solution, most: int) -> list[tuple[int, Move]]:
    """Return the moves of the largest rings, in order, each with its index.

    Rings are taken from the largest down, for as long as all their moves together number no more than `most`.
    """
    found: list[tuple[int, Move]] = []
    pending: list[tuple[int, Call | Move]] = [(0, solution.root)]
    for ring in range(solution.root.last, 0, -1):
        moves_of_ring, smaller = [], []
        while pending:
            index, part = pending.pop()
            if (part.last if isinstance(part, Call) else part.ring) < ring:
                smaller.append((index, part))
            elif isinstance(part, Move):
                moves_of_ring.append((index, part))
            else:
                for inner in part.parts:
                    pending.append((index, inner))
                    index += size(inner)
        if len(found) + len(moves_of_ring) > most:
            break
        found += moves_of_ring
        pending = smaller
    return sorted(found)
