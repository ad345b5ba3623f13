"""The gate is the only place where the window waits.

A screen is opened only once all that it needs is there: its game, its review, or the table of distances that four and
five pegs need. Until then the old screen stands still, and the player's events queue here. So no screen ever asks
whether something is ready.
"""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

import pygame
from pygame.event import Event

from hanoi.core.errors import Report
from hanoi.core.puzzle import Puzzle
from hanoi.game.catalogue import require_playable, require_watchable
from hanoi.language import tr
from hanoi.ui.app.jobs import MOMENT, Jobs, Result
from hanoi.ui.kit.commands import Intent, Reply
from hanoi.ui.screens.shared import intents

_PURPOSE = "gate"  # of the one job that the window waits for


class TimedEvent(NamedTuple):
    event: Event
    time: float


class Gate:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._queue: deque[TimedEvent] = deque()
        self._let_through: TimedEvent | None = None

    @property
    def is_shut(self) -> bool:
        return _PURPOSE in self._jobs

    def wait_for(self, work: Callable[[Report], Result], then: Callable[[Result], Reply], label: str = "") -> None:
        """Shut the gate until some slow work is done. Its result goes to `then`, whose reply is acted on."""
        self._jobs.start(_PURPOSE, work, then, label or tr("Thinking…"))
        self.allow(MOMENT)

    def allow(self, seconds: float) -> None:
        """Give the work so long to end, and do nothing else meanwhile."""
        self._jobs.wait(_PURPOSE, seconds)

    def give_up(self) -> None:
        """End the wait, and forget the events that were meant for the screen beyond it."""
        self._queue.clear()
        self._jobs.cancel(_PURPOSE)

    def holds_back(self, intent: Intent, on_the_board: Puzzle) -> bool:
        """Return whether an intent must wait for a table of distances. If so, it comes back once that is filled."""
        puzzle = _puzzle_to_be_searched(intent, on_the_board)
        if puzzle is None or puzzle.ready:
            return False
        self.wait_for(puzzle.prepare, lambda _: intent)
        return True

    # The player's events

    def queue(self, event: Event, time: float) -> None:
        self._queue.append(TimedEvent(event, time))

    def next_event(self) -> TimedEvent | None:
        """Return the event that has waited longest, or None if there is none or the gate is shut."""
        self._let_through = self._queue.popleft() if self._queue and not self.is_shut else None
        return self._let_through

    def repeat_event(self) -> None:
        """Put the event that is being handled back at the head of the queue."""
        assert self._let_through is not None
        self._queue.appendleft(self._let_through)

    def drop_presses(self) -> None:
        """Forget the presses of the pointer that are still waiting, except one that is being repeated."""
        self._queue = deque(
            each for each in self._queue if each.event.type != pygame.MOUSEBUTTONDOWN or each is self._let_through
        )


def _puzzle_to_be_searched(intent: Intent, on_the_board: Puzzle) -> Puzzle | None:
    """Return the puzzle whose distances the screen of this intent will ask for. Refuse one past the limits."""
    match intent:
        case intents.ShowGame() | intents.ShowSolver():
            return on_the_board
        case intents.OpenGame(puzzle) | intents.Practise(puzzle):
            require_playable(puzzle)
            return puzzle
        case intents.ShowDemo(puzzle):
            require_watchable(puzzle)
            if not puzzle.classic_towers:  # A tower's solution comes from a formula.
                puzzle.require_exact()
                return puzzle
        case intents.ShowReview(review):
            review.puzzle.require_exact()
            return review.puzzle
    return None
