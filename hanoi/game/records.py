"""Records and stars are never stored as such. They are worked out from the games won, a list that only grows."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Position

MOST_STARS = 3


class Stars(NamedTuple):
    """Of one win. Each stands alone."""

    solved: bool
    no_help: bool
    fewest_moves: bool

    @property
    def earned(self) -> int:
        return self.count(True)


def stars(moves: int, helped: bool, fewest: int) -> Stars:
    return Stars(solved=True, no_help=not helped, fewest_moves=moves <= fewest)


class Summary(NamedTuple):
    """A kept game, without its history."""

    key: str  # where it is kept
    puzzle: Puzzle
    name: str
    moves: int
    seconds: float
    helped: bool
    solved: bool
    at_stake: int  # the player's moves that are in no win
    saved: str  # local date and time, as ISO 8601
    position: Position
    fewest: int | None  # of a win, where it is known. On more than three pegs, finding it takes a table.

    @property
    def stars(self) -> Stars:
        return stars(self.moves, self.helped, self.puzzle.best if self.fewest is None else self.fewest)

    @property
    def unfinished(self) -> bool:
        return self.at_stake > 0 or (self.moves > 0 and not self.solved)


class Best(NamedTuple):
    """Of the wins without help."""

    moves: int
    seconds: float


class Record(Enum):
    FEWEST = auto()
    QUICKEST = auto()


def most_stars(wins: Iterable[Summary]) -> int:
    return max((win.stars.earned for win in wins), default=0)


def best_of(wins: Iterable[Summary]) -> Best | None:
    unaided = [win for win in wins if not win.helped]
    if not unaided:
        return None
    return Best(min(win.moves for win in unaided), min(win.seconds for win in unaided))


def record_broken(moves: int, seconds: float, before: Best | None) -> Record | None:
    """By a win without help."""
    if before and moves < before.moves:
        return Record.FEWEST
    if before and int(seconds) < int(before.seconds):  # as the clock shows them
        return Record.QUICKEST
    return None
