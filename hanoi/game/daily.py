"""The daily puzzle: the same for everyone on one date, and of another kind on each day of the week."""

from datetime import date
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Position, Rules, is_tower

_PREFIX = "Daily "


def daily_name(day: date) -> str:
    """What its game and its wins are stored under."""
    return _PREFIX + day.isoformat()


def day_named(name: str) -> date | None:
    try:
        return date.fromisoformat(name.removeprefix(_PREFIX))
    except ValueError:
        return None


class _Weekday(NamedTuple):
    """Every placing of its small rings, on these larger ones, is a puzzle, if its length is within these."""

    rules: Rules
    small_rings: int
    larger: Position
    goals: str  # a tower on each of these pegs
    lengths: range | None = None  # None on more pegs, where a length would have to wait for a table
    backwards: bool = False  # from the tower to a pattern


# Each takes a few minutes: long enough to need a plan, and never a chore.
_WEEK = (
    _Weekday(Rules(), 5, "A", "BC", range(32, 48)),
    _Weekday(Rules(), 4, "B", "AC", range(17, 28), backwards=True),
    _Weekday(Rules(pegs=4), 5, "BAA", "D"),
    _Weekday(Rules("cyclic"), 4, "", "ABC", range(24, 48)),
    _Weekday(Rules("adjacent"), 4, "", "ABC", range(28, 56)),
    _Weekday(Rules(pegs=5), 4, "CBBAA", "E"),
    _Weekday(Rules(), 4, "BBA", "C", range(64, 80)),
)
_STRIDE = 7919  # a prime, so that it reaches every puzzle of a weekday before it comes to one again


@lru_cache(maxsize=2)
def daily_puzzle(day: date) -> Puzzle:
    puzzles = _puzzles_of(_WEEK[day.weekday()])
    return puzzles[day.toordinal() // 7 * _STRIDE % len(puzzles)]


def _puzzles_of(weekday: _Weekday) -> list[Puzzle]:
    rules, puzzles = weekday.rules, []
    for small, peg in product(product(rules.letters, repeat=weekday.small_rings), weekday.goals):
        mixed = "".join(small) + weekday.larger
        tower = peg * len(mixed)
        puzzle = Puzzle(rules, tower, mixed) if weekday.backwards else Puzzle(rules, mixed, tower)
        if not is_tower(mixed) and (weekday.lengths is None or puzzle.best in weekday.lengths):
            puzzles.append(puzzle)
    return puzzles
