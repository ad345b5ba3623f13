"""Writes the save folder's files on a thread of their own, so that a slow disk never makes a frame late."""

import os
import time
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Condition, Thread
from typing import NamedTuple

from hanoi.storage.documents import stored_bytes
from hanoi.storage.files import replacing, retry_while_locked

_LONGEST_FLUSH = 10  # seconds
_COARSEST_DATE = 2 * 10**9  # nanoseconds, on a FAT disk

Operation = Callable[[Path, int], None]  # It is given a file, and the date in nanoseconds that the file should bear.


class SeenFile(NamedTuple):
    """A file as it was when it was read, so that a later change to it can be noticed."""

    path: Path
    checksum: int


class Change(NamedTuple):
    """Something to be done to one file."""

    operation: Operation
    only_after: tuple[Path, ...] = ()  # These must be on disk first.
    supersedes: SeenFile | None = None  # It is removed afterwards, unless it has changed since it was seen.
    is_news: bool = True  # If not, the file keeps the date that it had.


def seen(path: Path) -> SeenFile:
    return SeenFile(path, zlib.crc32(stored_bytes(path)))


def write(contents: Callable[[], bytes], path: Path, date: int) -> None:
    data = contents()
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path, date) as file:
        file.write(data)


def remove(path: Path, date: int) -> None:
    retry_while_locked(lambda: path.unlink(missing_ok=True))


def redate(path: Path, date: int) -> None:
    with suppress(FileNotFoundError):  # Another window may have carried its game on.
        os.utime(path, ns=(date, date))


class Writer:
    """A queue of changes to files. A change that fails is kept, and is tried again with each later one."""

    def __init__(self, failed: Callable[[Path, Exception, bool], None]) -> None:
        """`failed` is told once of each file that fails, and whether it is the first since the disk had everything."""
        self._failed = failed
        self._reported: set[Path] = set()
        self._waiting: dict[Path, Change] = {}
        self._refused: dict[Path, Change] = {}
        self._under_way: Path | None = None
        self._dates: dict[Path, int] = {}
        self._lock = Condition()
        self._busy = False

    def put(self, path: Path, change: Change) -> None:
        """Queue a change, in place of any earlier change to that file that has not been made."""
        with self._lock:
            for replaced in (self._refused.pop(path, None), self._waiting.pop(path, None)):
                if replaced and replaced.is_news:
                    change = change._replace(is_news=True)
            self._waiting[path] = change
            self.try_again()

    def unwritten(self) -> set[Path]:
        """Return the files whose latest change has not reached the disk."""
        with self._lock:
            return {*self._waiting, *self._refused, *filter(None, [self._under_way])}

    def try_again(self) -> None:
        """Queue the changes that failed once more, since the disk may have room now."""
        with self._lock:
            self._waiting = {**self._refused, **self._waiting}  # The older changes stay first in line.
            self._refused = {}
            if self._waiting and not self._busy:
                self._busy = True
                Thread(target=self._work, daemon=True).start()

    def flush(self) -> bool:
        """Wait until every change has been tried, and return whether all were made."""
        with self._lock:
            finished = self._lock.wait_for(lambda: not self._busy, _LONGEST_FLUSH)
            return finished and not self._refused

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._waiting:
                    self._busy = False
                    if not self._refused:
                        self._reported.clear()
                    self._lock.notify_all()
                    return
                path = self._under_way = next(iter(self._waiting))
                change = self._waiting.pop(path)
                must_wait = any(other in self._refused or other in self._waiting for other in change.only_after)
            made = not must_wait and self._try(path, change)
            with self._lock:
                self._under_way = None
                if not made and path not in self._waiting:
                    self._refused[path] = change

    def _try(self, path: Path, change: Change) -> bool:
        """Make a change, and return whether that worked. No error may end the thread, or nothing more is saved."""
        try:
            if change.is_news or path not in self._dates:
                self._dates[path] = _date_after_all_in(path.parent)
            change.operation(path, self._dates[path])
            if change.supersedes:
                _remove_if_unchanged(change.supersedes)
        except Exception as error:
            if path not in self._reported:
                self._failed(path, error, not self._reported)
                self._reported.add(path)
            return False
        return True


def _date_after_all_in(folder: Path) -> int:
    """Return the present time or, if the clock has gone back, a time just after the folder's newest file."""
    latest = 0
    for path in folder.glob("*.json"):
        with suppress(OSError):
            latest = max(latest, path.stat().st_mtime_ns)
    now = time.time_ns()
    return now if now > latest else latest + _COARSEST_DATE


def _remove_if_unchanged(old: SeenFile) -> None:
    with suppress(FileNotFoundError):
        if seen(old.path) == old:
            retry_while_locked(old.path.unlink)
