"""On four and five pegs, answers wait for a table. This fills the one that is needed, and drops one that is not."""

from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.language import tr
from hanoi.ui.app.jobs import Jobs
from hanoi.ui.kit.commands import Intent


class _Waiting(NamedTuple):
    puzzle: Puzzle
    intent: Intent


class Tables:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._waiting: _Waiting | None = None
        self._filling: Puzzle | None = None

    def hold_back(self, intent: Intent, until_ready: Puzzle) -> None:
        """Only the latest waits."""
        self._waiting = _Waiting(until_ready, intent)

    def never_mind(self) -> None:
        self._waiting = None

    def update(self, on_screen: Puzzle | None) -> Intent | None:
        """Returns what was held back, once it can be done."""
        needed = self._waiting.puzzle if self._waiting else on_screen
        if needed is None or needed.ready:
            self._jobs.cancel("table")
            self._filling = None
            waiting, self._waiting = self._waiting, None
            return waiting.intent if waiting else None
        if needed != self._filling:  # If it fails, it is not tried again until another has been needed.
            self._filling = needed
            self._jobs.start("table", needed.prepare, lambda _: None, tr("Thinking…"))
        return None
