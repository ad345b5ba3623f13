"""What a player has achieved. None of it is stored as such: it is worked out from the wins, a list that only grows."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from enum import Enum, auto
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Position, Rules
from hanoi.game.catalogue import MOST_SHOWN_RINGS, day_named
from hanoi.game.path import PathStep

MOST_STARS = 3
FIRST_TOWER = 3
_DAY = timedelta(days=1)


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


class Achievements:
    def __init__(self, wins: list[Summary]) -> None:
        self.wins = wins  # the newest first
        self.mastered: set[int] = set()  # the sizes of classic tower won perfectly and unaided
        self._by_puzzle: dict[Puzzle, list[Summary]] = defaultdict(list)
        self._by_day: dict[date, list[Summary]] = defaultdict(list)
        for win in wins:
            self._by_puzzle[win.puzzle].append(win)
            if day := day_named(win.name):
                self._by_day[day].append(win)
        for puzzle in self._by_puzzle:
            if is_plain_tower(puzzle) and self.stars(puzzle) == MOST_STARS:
                self.mastered.add(puzzle.rings)

    def stars(self, puzzle: Puzzle) -> int:
        return most_stars(self._by_puzzle.get(puzzle, []))

    def best(self, puzzle: Puzzle) -> Best | None:
        return best_of(self._by_puzzle.get(puzzle, []))

    def stars_on(self, day: date) -> int:
        """For that day's puzzle."""
        return most_stars(self._by_day.get(day, []))

    def streak(self, today: date) -> int:
        """Days in a row with their puzzle won. Today's does not break it until today is over."""
        day = today if today in self._by_day else today - _DAY
        days = 0
        while day in self._by_day:
            days += 1
            day -= _DAY
        return days

    def next_tower(self) -> int:
        return min(MOST_SHOWN_RINGS, max([FIRST_TOWER - 1, *self.mastered]) + 1)

    def passes(self, step: PathStep) -> bool:
        """Any win of its puzzle can pass a game. Practice is passed by a win of the level that it replaced."""
        if step.kind != "game":
            return any(win.name == step.id for win in self.wins)
        wins = self._by_puzzle.get(step.puzzle, [])
        return any(all(getattr(win.stars, star) for star in step.needs) for win in wins)

    def wins_of(self, puzzle: Puzzle) -> list[Summary]:
        return self._by_puzzle.get(puzzle, [])

    def bests(self) -> list[Summary]:
        """One win for each puzzle, with the puzzle last won first."""
        return [
            min(wins, key=lambda win: (-win.stars.earned, win.moves, win.seconds)) for wins in self._by_puzzle.values()
        ]


def is_plain_tower(puzzle: Puzzle) -> bool:
    return puzzle.towers and puzzle.rules == Rules()


def last_seven_days(today: date) -> list[date]:
    return [today - _DAY * ago for ago in range(6, -1, -1)]
