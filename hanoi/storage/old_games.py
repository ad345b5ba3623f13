"""Brings a game that an earlier release stored up to the current version. The file itself is left as it is."""

import json
import zlib
from contextlib import suppress
from datetime import date

from hanoi.storage.assets import asset_data
from hanoi.storage.documents import Damaged, Document, field

# The book replaced these chapters of the path. A game of theirs is the book's, if the book has its puzzle.
_CHAPTERS_THAT_ARE_GONE = ("anywhere/", "rules/", "pegs/")


def up_to_date(document: Document) -> Document:
    if document["version"] <= 1:
        document = _from_version_1(document)
    if document["version"] <= 2:
        document = _from_version_2(document)
    if document["version"] <= 3:
        document = _from_version_3(document)
    return document


def passes_five_rings(document: Document) -> bool:
    """Return whether a stored win passed the step Five rings when it was won: up to version 3, any unaided one did."""
    return bool(document["version"] <= 3 and not field(document, "helped", bool))


def _from_version_3(document: Document) -> Document:
    """Return a version 3 document with its name changed to a kind."""
    name = field(document, "name", str)
    if name == "Book" or name.startswith(_CHAPTERS_THAT_ARE_GONE):
        return document | {"kind": "book"}
    if day := _day_named(name):
        return document | {"kind": "daily", "day": day.isoformat(), "late": name.startswith("Missed")}
    return document | ({"kind": "step", "step": name} if name else {"kind": "free"})


def _day_named(name: str) -> date | None:
    with suppress(ValueError):
        return date.fromisoformat(name.removeprefix("Daily ").removeprefix("Missed "))
    return None


def _from_version_2(document: Document) -> Document:
    """Return a version 2 document with an id for each attempt, and its level's English name changed to a step's id.

    The ids are the same at each reading. A level with no step is treated as a step of a chapter that is gone.
    """
    checksum, attempts = zlib.crc32(json.dumps(document).encode()), document.get("attempts")
    if isinstance(attempts, list) and all(isinstance(each, dict) for each in attempts):
        with_ids = [{"id": f"{checksum:08x}-{number}"} | each for number, each in enumerate(attempts)]
        document = document | {"attempts": with_ids}
    name = field(document, "name", str)
    if not name or _day_named(name):
        return document
    steps = (step["id"] for chapter in asset_data("path.json") for step in chapter["steps"] if step.get("was") == name)
    return document | {"name": next(steps, _CHAPTERS_THAT_ARE_GONE[0])}


def _from_version_1(document: Document) -> Document:
    """Return a version 1 document with its history split into attempts.

    Version 1 had one history, with `restart` between the attempts, and one cursor for them all.
    """
    histories = field(document, "history", str).split("restart")
    clocks = field(document, "attempts", list)
    if len(clocks) != len(histories) or not all(type(clock) is list and len(clock) == 2 for clock in clocks):
        raise Damaged("its attempts do not match its history.")
    left, current = field(document, "cursor", int), -1
    attempts = []
    for history, (seconds, helped) in zip(histories, clocks, strict=True):
        entries = history.count("@")
        attempts.append(
            {"seconds": seconds, "helped": helped, "cursor": max(0, min(left, entries)), "history": history}
        )
        if left >= 0:
            current += 1
        left -= entries + 1  # The restart was an entry too.
    if left >= 0:
        raise Damaged("its cursor is past the end of its history.")
    return document | {"attempts": attempts, "current": current}
