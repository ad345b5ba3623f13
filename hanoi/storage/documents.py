"""The envelope of every stored file: a JSON object that names its format and version."""

import json
import math
from pathlib import Path
from typing import Any, TypeVar

from hanoi.core.errors import HanoiError

VERSION = 1
_MOST_BYTES = 32 << 20  # over two million moves

Document = dict[str, Any]
Value = TypeVar("Value")


class Damaged(HanoiError):
    def __init__(self, detail: str) -> None:
        super().__init__(f"This saved file is damaged: {detail}")


class Newer(HanoiError):
    def __init__(self) -> None:
        super().__init__("This file was saved by a newer Hanoi. Upgrade to open it.")


def encoded(form: str, fields: Document) -> bytes:
    return json.dumps({"format": form, "version": VERSION, **fields}).encode() + b"\n"


def read_document(path: Path, form: str) -> Document:
    with path.open("rb") as file:
        data = file.read(_MOST_BYTES)
    try:
        document = json.loads(data)
    except (ValueError, RecursionError):
        raise Damaged("it is not JSON.") from None
    if not isinstance(document, dict) or document.get("format") != form:
        raise Damaged(f"it is not a {form} file.")
    if field(document, "version", int) > VERSION:
        raise Newer
    return document


def field(document: Document, name: str, kind: type[Value]) -> Value:
    return checked(document.get(name), name, kind)


def checked(value: Any, name: str, kind: type[Value]) -> Value:
    """No stored number is negative, and none but a count of moves is vast."""
    if kind is float and type(value) is int and abs(value) < 2**53:
        value = float(value)
    limit = {int: 2**128, float: 1e12}.get(type(value), math.nan)
    if type(value) is not kind or (type(value) in (int, float) and not 0 <= value < limit):  # type: ignore[operator]
        raise Damaged(f'its "{name}" is missing or wrong.')
    return value
