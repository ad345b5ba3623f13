"""Moves a player's records aside, into a dated folder, so that the next player starts afresh. Nothing is deleted."""

import os
import time
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path

from hanoi.storage.files import replacing, retry_while_locked

_RECORDS = ("games", "help", "passes", "wins")
_LATEST = "fresh-start.txt"  # in the data folder. It names the latest folder, so that other windows notice a new one.


def move_aside(data: Path, earlier: Path) -> Path:
    """Move the records in `data` to a new folder in `earlier`, and return it. On an OSError, they are moved back."""
    kept, moved = _new_folder(earlier), []
    try:
        for name in _RECORDS:
            if os.path.lexists(data / name):
                retry_while_locked(partial(os.rename, data / name, kept / name))
                moved.append(name)
        with replacing(data / _LATEST) as file:
            file.write(kept.name.encode())
    except OSError:
        for name in moved:
            retry_while_locked(partial(os.rename, kept / name, data / name))
        kept.rmdir()
        raise
    return kept


def latest_fresh_start(data: Path) -> str:
    """Return the name of the folder that the records were last moved to, or "" if that is not known."""
    with suppress(OSError):
        return (data / _LATEST).read_text(encoding="utf-8", errors="replace").strip()
    return ""


def _new_folder(earlier: Path) -> Path:
    earlier.mkdir(parents=True, exist_ok=True)
    stamp = time.strftime("%Y-%m-%d-%H%M%S")
    paths = (earlier / (stamp if number == 1 else f"{stamp}-{number}") for number in count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    path.mkdir()
    return path
