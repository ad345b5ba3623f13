"""Reads and writes documents. Every stored file is one: a JSON object that names its format and version."""

import json
from datetime import date
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from hanoi.core.errors import HanoiError
from hanoi.language import tr

MOST_BYTES = 32 << 20  # over two million moves
_LIMITS = {int: 2**128, float: 1e12}  # No stored number is negative, and none but a count of moves is vast.

Document = dict[str, Any]
Value = TypeVar("Value")


class FileFormat(NamedTuple):
    name: str
    version: int


class Damaged(HanoiError):
    def __init__(self, detail: str) -> None:
        super().__init__(tr("This saved file is damaged: {detail}", detail=detail))


class Newer(HanoiError):
    def __init__(self) -> None:
        super().__init__(tr("This file was saved by a newer Hanoi. Upgrade to open it."))


class TooLarge(HanoiError):
    def __init__(self) -> None:
        super().__init__(tr("It is larger than {most} MiB, the limit for a saved game.", most=MOST_BYTES >> 20))


def encoded(form: FileFormat, fields: Document) -> bytes:
    """Return a document's bytes. One that could not be read back is refused, so that the last good save stays."""
    data = json.dumps({"format": form.name, "version": form.version, **fields}).encode() + b"\n"
    if len(data) > MOST_BYTES:
        raise TooLarge
    return data


def stored_bytes(path: Path) -> bytes:
    """Return a stored file's contents, or refuse one that is past the limit without reading it."""
    if path.stat().st_size > MOST_BYTES:
        raise TooLarge
    return path.read_bytes()


def read_document(path: Path, form: FileFormat) -> Document:
    """Return the document in a file, or raise Damaged, Newer or TooLarge."""
    data = stored_bytes(path)
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        raise Damaged("it is not JSON.") from None
    if not isinstance(document, dict) or document.get("format") != form.name:
        raise Damaged(f"it is not a {form.name} file.")
    if field(document, "version", int) > form.version:
        raise Newer
    return document


def field(document: Document, name: str, kind: type[Value]) -> Value:
    """Return a document's field, or raise Damaged if it is missing, of another type or out of range."""
    return checked(document.get(name), name, kind)


def checked(value: Any, name: str, kind: type[Value]) -> Value:
    """Return a stored value, or raise Damaged if it is of another type or out of range. `name` is for the message."""
    if kind is float and type(value) is int and abs(value) < _LIMITS[float]:
        value = float(value)  # An editor may write 4.0 as 4.
    in_range = type(value) not in _LIMITS or 0 <= value < _LIMITS[type(value)]
    if type(value) is not kind or not in_range:
        raise Damaged(f'its "{name}" is missing or wrong.')
    return value


def checked_day(value: Any, name: str) -> date:
    """Return a stored date, or raise Damaged. `name` is for the message."""
    try:
        return date.fromisoformat(checked(value, name, str))
    except ValueError:
        raise Damaged(f'its "{name}" is missing or wrong.') from None
