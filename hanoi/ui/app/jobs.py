"""Slow work, on a thread, so that the window keeps answering. Its result is handed over on the window's own thread."""

from collections.abc import Callable, Iterator
from threading import Thread
from typing import Any, Generic, TypeVar

from hanoi.core.progress import Report
from hanoi.ui.kit.commands import Reply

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
