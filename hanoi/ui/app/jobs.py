"""Slow work, on a thread, so that the window keeps answering. Its result is handed over on the window's own thread."""

from collections.abc import Callable, Iterator
from threading import Thread
from typing import Any, Generic, NamedTuple, TypeVar

from hanoi.core.errors import Report
from hanoi.core.puzzle import Puzzle
from hanoi.language import tr
from hanoi.ui.kit.commands import Intent, Reply

Result = TypeVar("Result")


class _Cancelled(Exception):
    pass


class Job(Generic[Result]):
    def __init__(self, work: Callable[[Report], Result], then: Callable[[Result], Reply], label: str) -> None:
        self.label = label
        self.share = 0.0
        self.cancelled = False
        self._then = then
        self._error: Exception | None = None
        self.thread = Thread(target=self._run, args=(work,), daemon=True)
        self.thread.start()

    def finish(self) -> Reply:
        if self._error:
            raise self._error
        return self._then(self._result)

    def _run(self, work: Callable[[Report], Result]) -> None:
        try:
            self._result = work(self._report)
        except Exception as error:
            self._error = error

    def _report(self, share: float) -> None:
        self.share = share
        if self.cancelled:
            raise _Cancelled


class Jobs(dict[str, Job[Any]]):
    """One job for each purpose: starting another drops the one under way."""

    def start(
        self, purpose: str, work: Callable[[Report], Result], then: Callable[[Result], Reply], label: str = ""
    ) -> None:
        self.cancel(purpose)
        self[purpose] = Job(work, then, label)

    def wait(self, purpose: str, seconds: float) -> None:
        """Most work is quick. Waiting a moment for it saves showing a frame without it."""
        if job := self.get(purpose):
            job.thread.join(seconds)

    def finish_now(self, purpose: str) -> None:
        if job := self.pop(purpose, None):
            job.thread.join()
            job.finish()

    def cancel(self, purpose: str) -> None:
        if job := self.pop(purpose, None):
            job.cancelled = True

    def ended(self) -> Iterator[Job[Any]]:
        for purpose, job in list(self.items()):
            if not job.thread.is_alive() and self.get(purpose) is job:
                yield self.pop(purpose)

    def close(self) -> None:
        """Stopped work gets a moment to remove what it half wrote."""
        for purpose, job in list(self.items()):
            self.cancel(purpose)
            job.thread.join(1)


class _Waiting(NamedTuple):
    puzzle: Puzzle
    intent: Intent


class TableFiller:
    """On four and five pegs, answers wait for a table. This fills the one that is needed, and drops one that is not."""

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
