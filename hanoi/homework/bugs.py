"""Naming a student's bug. Each well-known faulty program is tried, and a bug is named only if it prints this very list.

A bug is told by what a call does, and not by its arguments, which every student names and orders differently.
"""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import permutations
from typing import NamedTuple

from hanoi.core.rules import Peg
from hanoi.homework.runs import ListedRun
from hanoi.language import tr, trn

_SOURCE, _DEST, _SPARE = range(3)
_FIRST, _SECOND = (_SOURCE, _SPARE, _DEST), (_SPARE, _DEST, _SOURCE)
Pegs = tuple[Peg, ...]  # source, dest, spare
Arguments = tuple[int, ...] | None  # which of its caller's pegs a call is given


class Cause(Enum):
    BACKWARDS = auto()
    FIRST_ASTRAY = auto()
    SECOND_ASTRAY = auto()
    FIRST_MISSING = auto()
    SECOND_MISSING = auto()
    SILENT_BASE = auto()
    DOUBLE_BASE = auto()
    OTHER_SIZE = auto()


class Bug(NamedTuple):
    cause: Cause
    route: Pegs = ()  # where a call that is astray is told to take its tower from, and to
    sizes: tuple[int, ...] = ()  # the rings that were solved, and those that were asked for

    def words(self) -> str:
        match self.cause:
            case Cause.BACKWARDS:
                return tr("From and to are swapped in every move.")
            case Cause.FIRST_ASTRAY:
                source, dest = self.route
                return tr(
                    "The first call is wrongly told to move its tower from {source} to {dest}.",
                    source=source,
                    dest=dest,
                )
            case Cause.SECOND_ASTRAY:
                source, dest = self.route
                return tr(
                    "The second call is wrongly told to move its tower from {source} to {dest}.",
                    source=source,
                    dest=dest,
                )
            case Cause.FIRST_MISSING:
                return tr("The first call is missing.")
            case Cause.SECOND_MISSING:
                return tr("The second call is missing.")
            case Cause.SILENT_BASE:
                return tr("The base case prints nothing.")
            case Cause.DOUBLE_BASE:
                return tr("The base case prints twice.")
        solved, asked = self.sizes
        size = trn("This solves {n} ring, not {asked}.", "This solves {n} rings, not {asked}.", solved, asked=asked)
        if abs(solved - asked) > 1:
            return size
        return " ".join((size, tr("Check the size that it is called with, and the base case.")))


class _Recursion(NamedTuple):
    """A student's recursive program. The defaults make the correct one, and a call that is None is missing."""

    first: Arguments = _FIRST
    second: Arguments = _SECOND
    base_prints: int = 1
    backwards: bool = False

    def printed(self, n: int, pegs: Pegs) -> Iterator[tuple[int, Peg, Peg]]:
        move = (n, pegs[_DEST], pegs[_SOURCE]) if self.backwards else (n, pegs[_SOURCE], pegs[_DEST])
        if n == 1:
            yield from [move] * self.base_prints
            return
        if self.first:
            yield from self.printed(n - 1, tuple(pegs[at] for at in self.first))
        yield move
        if self.second:
            yield from self.printed(n - 1, tuple(pegs[at] for at in self.second))


def _faulty_programs(pegs: Pegs) -> Iterator[tuple[_Recursion, Bug]]:
    """Yield each well-known faulty program, with its bug as it shows when the outermost call has these pegs."""
    yield _Recursion(backwards=True), Bug(Cause.BACKWARDS)
    yield _Recursion(base_prints=0), Bug(Cause.SILENT_BASE)
    yield _Recursion(base_prints=2), Bug(Cause.DOUBLE_BASE)
    yield _Recursion(first=None), Bug(Cause.FIRST_MISSING)
    yield _Recursion(second=None), Bug(Cause.SECOND_MISSING)
    for arguments in permutations(range(3)):
        route = pegs[arguments[_SOURCE]], pegs[arguments[_DEST]]
        if arguments != _FIRST:
            yield _Recursion(first=arguments), Bug(Cause.FIRST_ASTRAY, route)
        if arguments != _SECOND:
            yield _Recursion(second=arguments), Bug(Cause.SECOND_ASTRAY, route)


def bug_in(run: ListedRun, rings: int | None, start: Peg, goal: Peg) -> Bug | None:
    """Return the bug behind a faulty run on three classic pegs, if just one is known to print it.

    `rings` is None, and `start` and `goal` are empty, where the options leave them open.
    """
    orders = [pegs for pegs in permutations("ABC") if start in ("", pegs[_SOURCE]) and goal in ("", pegs[_DEST])]
    perfect = len(run).bit_length()  # the size of a tower that takes about this many moves
    sizes = {perfect - 1, perfect, perfect + 1, len(run)} if rings is None else {rings}
    named = {
        bug
        for pegs in orders
        for program, bug in _faulty_programs(pegs)
        for n in sizes
        if 2 <= n <= 64 and _has_same_moves(run, program.printed(n, pegs))
    }
    is_right = perfect and any(_has_same_moves(run, _Recursion().printed(perfect, pegs)) for pegs in orders)
    if rings is not None and rings != perfect and is_right:
        return Bug(Cause.OTHER_SIZE, sizes=(perfect, rings))
    return named.pop() if len(named) == 1 else None


def _has_same_moves(run: ListedRun, printed: Iterator[tuple[int, Peg, Peg]]) -> bool:
    for ring, source, dest in run:
        theirs = next(printed, None)
        if theirs is None or theirs[1:] != (source, dest) or ring not in (None, theirs[0]):
            return False
    return next(printed, None) is None
