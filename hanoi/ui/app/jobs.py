"""Slow work, on a thread, so that the window keeps answering. Its result is handed over on the window's own thread."""

from collections.abc import Callable
from threading import Thread
from typing import Any, Generic, TypeVar

from hanoi.core.errors import Report
from hanoi.ui.kit.commands import Reply

Result = TypeVar("Result")
MOMENT = 0.006  # seconds to wait for work that is usually quick


class _Cancelled(Exception):
    pass


class Job(Generic[Result]):
    """Work that is under way on its own thread, and what is to be done with its result."""

    def __init__(self, work: Callable[[Report], Result], then: Callable[[Result], Reply], label: str) -> None:
        self.label = label  # for a notice, if the work takes long
        self.share = 0.0  # of the work that is done
        self.cancelled = False
        self._then = then
        self._error: Exception | None = None
        self.thread = Thread(target=self._do, args=(work,), daemon=True)
        self.thread.start()

    def finish(self) -> Reply:
        """Hand the result to `then` and return its reply, or raise the error that ended the work."""
        if self._error:
            raise self._error
        return self._then(self._result)

    def _do(self, work: Callable[[Report], Result]) -> None:
        try:
            self._result = work(self._report)
        except Exception as error:
            self._error = error

    def _report(self, share: float) -> None:
        self.share = share
        if self.cancelled:
            raise _Cancelled


class Jobs(dict[str, Job[Any]]):
    """The jobs under way, by their purpose. Starting a second job for one purpose drops the first."""

    def start(
        self, purpose: str, work: Callable[[Report], Result], then: Callable[[Result], Reply], label: str = ""
    ) -> None:
        self.cancel(purpose)
        self[purpose] = Job(work, then, label)

    def wait(self, purpose: str, seconds: float) -> None:
        """Give a job a moment to end. Most work is quick, and this saves showing a frame without its result."""
        if job := self.get(purpose):
            job.thread.join(seconds)

    def cancel(self, purpose: str) -> None:
        if job := self.pop(purpose, None):
            job.cancelled = True

    def take_ended(self) -> Job[Any] | None:
        """Remove and return one job whose work is over, if there is any."""
        ended = next((purpose for purpose, job in self.items() if not job.thread.is_alive()), None)
        return self.pop(ended) if ended else None

    def close(self) -> None:
        """Stop every job, and give each a moment to remove what it has half written."""
        for purpose, job in list(self.items()):
            self.cancel(purpose)
            job.thread.join(1)
