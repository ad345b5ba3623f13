"""Where the user's files go, and writing one so that it is either whole or untouched."""

import os
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

import platformdirs

from hanoi.core.errors import HanoiError
from hanoi.language import tr

_RETRIES, _BETWEEN_RETRIES = 20, 0.05  # seconds


def patiently(change: Callable[[], object]) -> None:
    """Windows refuses to replace or remove a file that anything has open, as a virus scanner may for a moment."""
    for _ in range(_RETRIES):
        with suppress(PermissionError):
            change()
            return
        time.sleep(_BETWEEN_RETRIES)
    change()


@contextmanager
def replacing(path: Path, date: int | None = None) -> Iterator[BinaryIO]:
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if date:
            os.utime(draft, ns=(date, date))
        patiently(lambda: draft.replace(path))
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns the system's refusal into a message for the person who chose the path."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise HanoiError(
            tr("Cannot write {path}: {reason}. Choose another place.", path=path, reason=error.strerror)
        ) from None


def data_folder() -> Path:
    return platformdirs.user_data_path("hanoi", appauthor=False)


def new_picture() -> Path:
    return _new_file(platformdirs.user_pictures_path(), ".png")


def new_export() -> Path:
    return _new_file(platformdirs.user_documents_path(), ".txt")


def log_fault(error: Exception) -> Path | None:
    """Returns the log, if it could be written."""
    path = platformdirs.user_log_path("hanoi", appauthor=False) / "faults.log"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.writelines([time.strftime("%Y-%m-%d %H:%M:%S\n"), *traceback.format_exception(error), "\n"])
    except OSError:
        return None
    return path


def _new_file(within: Path, suffix: str) -> Path:
    folder, stamp = within / "Hanoi", time.strftime("hanoi-%Y-%m-%d-%H%M%S")
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
    stems = (stamp if number == 1 else f"{stamp}-{number}" for number in count(1))
    unused = next(stem for stem in stems if not any(folder.glob(f"{stem}.*")))
    return folder / f"{unused}{suffix}"
