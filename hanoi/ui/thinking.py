"""On four and five pegs, answers wait for a table. This fills the one that is needed, and drops one that is not."""

from hanoi.core.puzzle import Puzzle
from hanoi.ui.frame import Action
from hanoi.ui.jobs import Jobs


class Thinking:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._wanted: tuple[Puzzle, Action] | None = None
        self._filling: Puzzle | None = None

    @property
    def waiting(self) -> bool:
        return self._wanted is not None

    def when_ready(self, puzzle: Puzzle, action: Action) -> None:
        """At once if it can be. Only the latest request waits."""
        self._wanted = puzzle, action
        self._act_if_ready()

    def never_mind(self) -> None:
        self._wanted = None

    def update(self, on_screen: Puzzle | None) -> None:
        needed = self._wanted[0] if self._wanted else on_screen
        if needed is None or needed.ready:
            self._jobs.cancel("table")
            self._act_if_ready()
        elif needed != self._filling or "table" not in self._jobs:
            self._filling = needed
            self._jobs.start("table", needed.prepare, lambda _: None, "Thinking…")

    def _act_if_ready(self) -> None:
        if self._wanted and self._wanted[0].ready:
            (_, action), self._wanted = self._wanted, None
            action()
