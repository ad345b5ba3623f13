"""Chooses where the user's files go, and writes a file so that it is either whole or untouched."""

import errno
import os
import stat
import sys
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


def retry_while_locked(change: Callable[[], object]) -> None:
    """Make a change to a file, trying again for about a second if permission is refused.

    Windows refuses to replace or remove a file that anything has open, as a virus scanner may for a moment.
    """
    for _ in range(_RETRIES):
        with suppress(PermissionError):
            change()
            return
        time.sleep(_BETWEEN_RETRIES)
    change()


@contextmanager
def replacing(path: Path, date: int | None = None) -> Iterator[BinaryIO]:
    """Yield a temporary file to write, which replaces the file at `path` only if the block finishes.

    The new file gets the old one's permissions. If the path is a link, its target is replaced. `date` sets the file's
    time, in nanoseconds.
    """
    old = _replaceable(path)
    path = Path(os.path.realpath(path))
    draft = _draft_beside(path)
    mode = old.st_mode & 0o600 if old else 0o666  # Private until it has the old file's group.
    try:
        with open(draft, "xb", opener=lambda name, flags: os.open(name, flags, mode)) as file:
            if old:
                _copy_permissions(old, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        if date:
            os.utime(draft, ns=(date, date))
        retry_while_locked(lambda: draft.replace(path))
    finally:
        with suppress(OSError):
            draft.unlink()


def require_writable(path: Path) -> None:
    """Raise HanoiError if `replacing` would refuse this path, so that the user hears of it before any slow work."""
    with writing(path):
        _replaceable(path)
        draft = _draft_beside(Path(os.path.realpath(path)))
        draft.touch(exist_ok=False)
        retry_while_locked(draft.unlink)


def _draft_beside(path: Path) -> Path:
    return path.with_name(f".{path.name[:50]}.{os.urandom(4).hex()}.tmp")  # A name's length is limited.


def _replaceable(path: Path) -> os.stat_result | None:
    """Return the status of the file, if there is one. Raise OSError for a folder, a device or a read-only file."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    if stat.S_ISDIR(status.st_mode):
        raise OSError(errno.EISDIR, os.strerror(errno.EISDIR))
    if not stat.S_ISREG(status.st_mode):
        raise OSError(errno.EEXIST, "Not an ordinary file")
    if not os.access(path, os.W_OK) and path.exists():  # Another program may have just moved it.
        raise OSError(errno.EACCES, os.strerror(errno.EACCES))
    return status


def _copy_permissions(old: os.stat_result, draft: Path) -> None:
    mode = stat.S_IMODE(old.st_mode)
    if sys.platform != "win32":
        with suppress(OSError):
            os.chown(draft, -1, old.st_gid)
            os.chown(draft, old.st_uid, -1)  # Only an administrator may.
        if draft.stat().st_gid != old.st_gid:
            mode &= ~stat.S_IRWXG  # What one group was allowed is not for another.
    with suppress(OSError):  # Some disks have no permissions.
        draft.chmod(mode)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turn an OSError in the block into a HanoiError, worded for the person who chose the path."""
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
    """Return an unused path for a picture, in the user's pictures folder."""
    return _new_file(platformdirs.user_pictures_path(), ".png")


def new_export() -> Path:
    """Return an unused path for a move list, in the user's documents folder."""
    return _new_file(platformdirs.user_documents_path(), ".txt")


@contextmanager
def reserving(new_file: Callable[[], Path]) -> Iterator[Path]:
    """Yield a path from `new_export` or `new_picture`, and keep other windows from taking its name meanwhile.

    The name is held, for every suffix, by a hidden claim file beside it.
    """
    while True:
        path = new_file()
        claim = _claim_on(path)
        with writing(path):
            try:
                claim.touch(exist_ok=False)  # Of several that try at once, the system lets one succeed.
            except FileExistsError:
                continue
        try:
            if not _is_used(path):  # Another window may have come and gone since the name was chosen.
                yield path
                return
        finally:
            with suppress(OSError):
                retry_while_locked(claim.unlink)


def log_fault(error: BaseException) -> Path | None:
    """Add an error's traceback to the log. Return the log's path, or None if it could not be written."""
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
        paths = (folder / f"{stem}{suffix}" for stem in stems)
        return next(path for path in paths if not _is_used(path) and not os.path.lexists(_claim_on(path)))


def _is_used(path: Path) -> bool:
    """Return whether any file has this name, whatever its suffix."""
    return any(path.parent.glob(f"{path.stem}.*"))


def _claim_on(path: Path) -> Path:
    """Return the path of the hidden file that marks this name as reserved."""
    return path.with_name(f".{path.stem}.claim")
