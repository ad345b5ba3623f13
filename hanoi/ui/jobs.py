"""Slow work, on a thread, so that the window keeps answering. Its result is handed over on the window's own thread."""

from collections.abc import Callable
from threading import Thread
from typing import Any, Generic, TypeVar

from hanoi.core.tables import Report

Result = TypeVar("Result")


class _Cancelled(Exception):
    pass


class Job(Generic[Result]):
    def __init__(self, work: Callable[[Report], Result], then: Callable[[Result], object], label: str) -> None:
        self.label, self.share, self.cancelled = label, 0.0, False
        self._then = then
        self._error: Exception | None = None
        self.thread = Thread(target=self._run, args=(work,), daemon=True)
        self.thread.start()

    def finish(self) -> None:
        if self._error:
            raise self._error
        self._then(self._result)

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
        self, purpose: str, work: Callable[[Report], Result], then: Callable[[Result], object], label: str = ""
    ) -> None:
        self.cancel(purpose)
        self[purpose] = Job(work, then, label)

    def cancel(self, purpose: str) -> None:
        if job := self.pop(purpose, None):
            job.cancelled = True

    def finish_ended(self) -> None:
        for purpose, job in list(self.items()):
            if not job.thread.is_alive() and self.get(purpose) is job:
                self.pop(purpose).finish()

    def close(self) -> None:
        """Stopped work gets a moment to remove what it half wrote."""
        for purpose, job in list(self.items()):
            self.cancel(purpose)
            job.thread.join(1)
