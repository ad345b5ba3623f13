"""Chooses what to explain of a solution that is being watched.

The cursor is the very next move, or the call that the viewer has stepped to. The chapter is the same moment, seen
from a call that lasts long enough to read about.
"""

from typing import NamedTuple

from hanoi.core.rules import Move, Position
from hanoi.core.solve.plan import plan_of
from hanoi.core.solve.tree import Solution
from hanoi.game.calls import CallCursor, before_move

WATCHABLE = 6  # moves a second
_READING_TIME = 3.6  # seconds that a line should last
_SMALLEST_ERRAND = 3  # moves


class Moment(NamedTuple):
    """A point in a solution: what comes next, the chapter that it belongs to, and the position on the board."""

    cursor: CallCursor
    chapter: CallCursor
    position: Position


class Narrator:
    def __init__(self, solution: Solution) -> None:
        self._solution = solution
        self._largest = plan_of(solution).ring if solution.length else 0
        start = before_move(solution, 0)
        self.moment = Moment(start, start, solution.root.start)
        self.told = start  # what the line under the board is about
        self.largest_is_free = False

    def is_largest(self, part: object) -> bool:
        """Return whether a part is a move of the largest ring that has to move."""
        return isinstance(part, Move) and part.ring == self._largest

    def look(self, done: int, position: Position, speed: float | None, stepped_to: CallCursor | None = None) -> None:
        """Choose what to explain after `done` moves. `speed` is in moves a second, or None while paused."""
        cursor = before_move(self._solution, done)
        if speed:
            chapter = cursor.no_deeper_than(max(_SMALLEST_ERRAND, speed * _READING_TIME))
        elif stepped_to and stepped_to.done == done:
            cursor = chapter = stepped_to
        else:
            cursor = cursor.widest()
            chapter = cursor.no_deeper_than(_SMALLEST_ERRAND)
        self.set_moment(Moment(cursor, chapter, position), speed)

    def set_moment(self, moment: Moment, speed: float | None = None) -> None:
        """Make this the current moment, and decide whether the line under the board changes to it.

        During playback, a single move between two errands is over too soon to read about, so the line stays as it was.
        The largest ring's move is the exception, because playback pauses for it.
        """
        self.moment, part = moment, moment.chapter.part
        self.largest_is_free = self.is_largest(part) and (speed or 0) <= WATCHABLE
        in_passing = speed is not None and isinstance(part, Move) and self._solution.method != "search"
        if self.largest_is_free or not in_passing:
            self.told = moment.chapter
