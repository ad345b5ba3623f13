"""What a player has achieved, and what they might do next. All of it is worked out from the stored wins."""

from collections import defaultdict
from datetime import date, timedelta

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Rules
from hanoi.game.daily import day_named
from hanoi.game.limits import MOST_SHOWN_RINGS
from hanoi.game.path import PathStep
from hanoi.game.records import MOST_STARS, Best, Summary, best_of, most_stars

FIRST_TOWER = 3
_DAY = timedelta(days=1)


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
