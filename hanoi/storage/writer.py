"""Files are written on a thread of their own, so that a slow disk never makes a frame late."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from threading import Condition, Thread
from typing import NamedTuple

from hanoi.storage.files import replacing


class Dated(NamedTuple):
    modified: int  # nanoseconds
    path: Path


class Writer:
    def __init__(self, failed: Callable[[OSError], None]) -> None:
        self._failed = failed
        self._waiting: dict[Path, tuple[bytes | None, Dated | None]] = {}
        self._refused: dict[Path, tuple[bytes | None, Dated | None]] = {}
        self._changed = Condition()
        self._busy = False

    def put(self, path: Path, data: bytes | None, supersedes: Dated | None = None) -> None:
        """Write a file, or with no data remove it. What it supersedes goes afterwards, if it is unchanged."""
        with self._changed:
            self._waiting = self._refused | self._waiting  # The disk may have room again.
            self._refused = {}
            self._waiting.pop(path, None)
            self._waiting[path] = data, supersedes
            if not self._busy:
                self._busy = True
                Thread(target=self._work, daemon=True).start()

    def flush(self) -> None:
        with self._changed:
            self._changed.wait_for(lambda: not self._busy, timeout=10)

    def _work(self) -> None:
        while True:
            with self._changed:
                if not self._waiting:
                    self._busy = False
                    self._changed.notify_all()
                    return
                path = next(iter(self._waiting))
                data, supersedes = task = self._waiting.pop(path)
            try:
                _store(path, data, supersedes)
            except OSError as error:
                with self._changed:
                    if path not in self._waiting:
                        self._refused[path] = task
                self._failed(error)


def _store(path: Path, data: bytes | None, supersedes: Dated | None) -> None:
    if data is None:
        path.unlink(missing_ok=True)
    else:
        path.parent.mkdir(parents=True, exist_ok=True)
        with replacing(path) as file:
            file.write(data)
    if supersedes:
        with suppress(FileNotFoundError):
            if supersedes.path.stat().st_mtime_ns == supersedes.modified:
                supersedes.path.unlink()
