"""Writing a file so that it is either whole or untouched."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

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
