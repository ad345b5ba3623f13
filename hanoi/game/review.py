"""Finds where a game lost moves, and how many.

Stop k is the position after k entries of the history. A slip is a move that lost ground. The moves made plus the moves
to go never falls, so a slip among a million moves is found by bisection.

A mistake begins with a slip, and lasts until the player is nearer the goal than they were then. Building a tower on the
wrong peg gets no nearer at any move, so it is one mistake with its whole cost.
"""

from bisect import bisect_left
from collections.abc import Iterator
from typing import NamedTuple

from hanoi.core.errors import Report, unreported
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Move, Peg, is_tower
from hanoi.game.history import State


class Fault(NamedTuple):
    """The illegal move that a move list ends in."""

    line: int
    move: Move
    reason: str


class Mistake(NamedTuple):
    """One or more slips that had the same cause."""

    first: int  # the stop before its first slip
    last: int  # the stop after its last slip
    lost: int  # how many moves it wasted
    tower: int  # the size of the tower that it ended by building, or 0
    peg: Peg  # where that tower stands


class Review:
    def __init__(self, puzzle: Puzzle, states: list[State], fault: Fault | None = None) -> None:
        self.puzzle = puzzle
        self.states = states
        self.fault = fault
        self.unreadable_line: int | None = None  # where a list was cut short
        self.last = len(states) - 1
        self._distances: dict[int, int] = {}  # only of the stops that were looked at

    def distance(self, stop: int) -> int:
        if stop not in self._distances:
            self._distances[stop] = self.puzzle.distance(self.states[stop].position)
        return self._distances[stop]

    def move_after(self, stop: int) -> Move | None:
        """Return the move that follows a stop, or None if what follows is a stretch of the solver's."""
        entry = self.states[stop + 1].entry
        return entry if isinstance(entry, Move) else None

    def made(self, first: int, last: int) -> int:
        """Return the number of moves made between two stops."""
        return self.states[last].moves - self.states[first].moves

    def lost(self, first: int, last: int) -> int:
        """Return the number of moves wasted between two stops. A move on any shortest solution wastes none."""
        return self.made(first, last) + self.distance(last) - self.distance(first)

    def first_slip(self, stop: int) -> int | None:
        """Return the stop just before the first slip from this stop on, or None if there is no slip."""
        if not self.lost(stop, self.last):
            return None
        later = range(stop + 1, self.last + 1)
        return stop + bisect_left(later, True, key=lambda each: self.lost(stop, each) > 0)

    def mistakes(self, report: Report = unreported) -> list[Mistake]:
        found: list[Mistake] = []
        first = self.first_slip(0)
        while first is not None:
            found.append(self._mistake_from(first, report))
            first = self.first_slip(found[-1].last)
        return found

    def _mistake_from(self, first: int, report: Report) -> Mistake:
        """Return the mistake that begins with the slip just after this stop."""
        last, largest = first + 1, 0
        for stop in range(first + 1, self.last + 1):
            report(stop / self.last)
            if self.distance(stop) < self.distance(first):
                break
            move = self.states[stop].entry
            if isinstance(move, Move) and self.lost(stop - 1, stop):
                last, largest = stop, max(largest, move.ring)
        moved = self.states[last].position[:largest]
        built = is_tower(moved) and self.states[first].position[largest - 1] != moved[0]
        return Mistake(first, last, self.lost(first, last), largest if built else 0, moved[0])

    def moves(self) -> Iterator[tuple[Move, float, int]]:
        """Yield every move, the solver's too, with its time and the distance to the goal after it."""
        for stop, state in enumerate(self.states[1:]):
            left = self.puzzle.distance(state.position)
            if isinstance(state.entry, Move):
                yield state.entry, state.seconds, left
                continue
            solver_moves = self.puzzle.solution(self.states[stop].position).moves()
            for still_to_make, move in zip(reversed(range(self.made(stop, stop + 1))), solver_moves, strict=False):
                yield move, state.seconds, left + still_to_make
