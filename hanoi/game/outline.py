"""Lays the recursion out as an outline, in which each call under way is opened to show its parts."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from hanoi.core.rules import Move, is_tower, span
from hanoi.core.solve.tree import Call, size
from hanoi.game.calls import CallCursor, places_with_moves


class Role(Enum):
    """The job that a part does for the call that it is in."""

    WHOLE = auto()  # It is all that there is to do.
    ASIDE = auto()  # It takes the smaller rings out of the way.
    ACROSS = auto()  # It moves the larger ring or rings.
    ON_TOP = auto()  # It brings the smaller rings back onto the larger.
    TO_PATTERN = auto()  # It takes the smaller rings to a goal that is not a tower.


class Progress(Enum):
    DONE = auto()
    OPEN = auto()  # It is under way, and its parts are listed below it.
    LIT = auto()  # It is where the cursor stands.
    TO_COME = auto()


class Row(NamedTuple):
    cursor: CallCursor | None  # None for the whole solution
    part: Call | Move
    role: Role
    depth: int
    progress: Progress


class Outline(NamedTuple):
    rows: list[Row]
    folded: int  # how many outer calls were left out for lack of room


def rings_of(part: Call | Move) -> range:
    return span(part.ring, part.ring) if isinstance(part, Move) else span(part.first, part.last)


def is_one_piece(part: Call | Move) -> bool:
    """Return whether a part's rings begin together and end together, so that they can be shown carried as one."""
    return isinstance(part, Move) or (is_tower(part.start) and is_tower(part.goal))


def role_of(call: Call, place: int) -> Role:
    part = call.parts[place]
    if isinstance(part, Move) or part.first > call.first:
        return Role.ACROSS
    if place + 1 < len(call.parts):
        return Role.ASIDE
    if not is_tower(part.goal):
        return Role.TO_PATTERN
    comes_back = len(call.parts) > 1 and is_tower(call.goal)
    return Role.ON_TOP if comes_back else Role.WHOLE


@lru_cache(maxsize=4)
def outline_at(cursor: CallCursor, most_rows: int) -> Outline:
    """Return the outline at a cursor, leaving out the outermost calls if it would have more than `most_rows` rows."""
    calls, folded = cursor.calls, 0
    rows = 1
    for depth in reversed(range(len(calls))):
        rows += len(places_with_moves(calls[depth]))
        if rows > most_rows and depth + 1 < len(calls):
            folded = depth + 1
            break
    role = role_of(calls[folded - 1], cursor.path[folded - 1]) if folded else Role.WHOLE
    top = cursor._replace(path=cursor.path[:folded]) if folded else None
    first = Row(top, calls[folded], role, 0, Progress.OPEN if cursor.path else Progress.DONE)
    return Outline([first, *_rows_of_call(cursor, folded, 1)], folded)


def _rows_of_call(cursor: CallCursor, level: int, depth: int) -> list[Row]:
    """Return a row for each part of the call at this level of the stack, with the part under way opened in turn."""
    call = cursor.calls[level]
    reached = cursor.path[level] if cursor.path else len(call.parts)
    rows = []
    for place in places_with_moves(call):
        part = call.parts[place]
        opened = place == reached and level + 1 < len(cursor.path) and size(part) > 1
        if place == reached:
            progress = Progress.OPEN if opened else Progress.LIT
        else:
            progress = Progress.DONE if place < reached else Progress.TO_COME
        rows.append(
            Row(cursor._replace(path=(*cursor.path[:level], place)), part, role_of(call, place), depth, progress)
        )
        if opened:
            rows += _rows_of_call(cursor, level + 1, depth + 1)
    return rows
