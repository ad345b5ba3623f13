"""Files are written on a thread of their own, so that a slow disk never makes a frame late."""

import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Condition, Thread
from typing import NamedTuple

from hanoi.storage.files import patiently, replacing

_PATIENCE = 10  # seconds
_COARSEST_DATE = 2 * 10**9  # nanoseconds, on a FAT disk


class Dated(NamedTuple):
    modified: int  # nanoseconds
    path: Path


class Change(NamedTuple):
    contents: Callable[[], bytes] | None  # With none, the file is removed.
    only_after: tuple[Path, ...] = ()  # These must be on disk first.
    supersedes: Dated | None = None  # It is removed afterwards, unless it has changed since.
    is_news: bool = True  # If not, the file keeps the date that it had.


class Writer:
    def __init__(self, failed: Callable[[OSError], None]) -> None:
        """`failed` is told once, and not again until the disk has had everything."""
        self._failed = failed
        self._failing = False
        self._waiting: dict[Path, Change] = {}
        self._refused: dict[Path, Change] = {}
        self._dates: dict[Path, int] = {}
        self._lock = Condition()
        self._busy = False

    def put(self, path: Path, change: Change) -> None:
        """Only the latest change to a file is made."""
        with self._lock:
            for replaced in (self._refused.pop(path, None), self._waiting.pop(path, None)):
                if replaced and replaced.is_news:
                    change = change._replace(is_news=True)
            self._waiting[path] = change
            self.try_again()

    def try_again(self) -> None:
        """The disk may have room now for what it refused."""
        with self._lock:
            self._waiting = {**self._refused, **self._waiting}  # The older changes stay first in line.
            self._refused = {}
            if self._waiting and not self._busy:
                self._busy = True
                Thread(target=self._work, daemon=True).start()

    def flush(self) -> bool:
        """Wait for the disk. Returns whether it has everything."""
        with self._lock:
            finished = self._lock.wait_for(lambda: not self._busy, _PATIENCE)
            return finished and not self._refused

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._waiting:
                    self._busy = False
                    self._failing = bool(self._refused)
                    self._lock.notify_all()
                    return
                path = next(iter(self._waiting))
                change = self._waiting.pop(path)
                must_wait = any(other in self._refused or other in self._waiting for other in change.only_after)
            if must_wait or not self._made(path, change):
                with self._lock:
                    if path not in self._waiting:
                        self._refused[path] = change

    def _made(self, path: Path, change: Change) -> bool:
        try:
            if change.is_news or path not in self._dates:
                self._dates[path] = _after_all_in(path.parent)
            _make(path, change, self._dates[path])
        except OSError as error:
            if not self._failing:
                self._failing = True
                self._failed(error)
            return False
        return True


def _after_all_in(folder: Path) -> int:
    """Now, unless the clock has gone back."""
    latest = 0
    for path in folder.glob("*.json"):
        with suppress(OSError):
            latest = max(latest, path.stat().st_mtime_ns)
    now = time.time_ns()
    return now if now > latest else latest + _COARSEST_DATE


def _make(path: Path, change: Change, date: int) -> None:
    if change.contents is None:
        patiently(lambda: path.unlink(missing_ok=True))
    else:
        data = change.contents()
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path, date) as file:
            file.write(data)
    if old := change.supersedes:
        with suppress(FileNotFoundError):
            if old.path.stat().st_mtime_ns == old.modified:
                patiently(old.path.unlink)
