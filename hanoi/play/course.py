"""The course's levels, and their stars. Par is always asked of the solver."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from hanoi.core.naming import read_puzzle_line
from hanoi.core.puzzle import Puzzle
from hanoi.play.records import Summary


class Level(NamedTuple):
    chapter: str
    name: str
    lesson: str
    puzzle: Puzzle


def read_course(chapters: Any) -> list[Level]:
    return [
        Level(chapter["chapter"], level["name"], level["lesson"], read_puzzle_line(level["puzzle"]).puzzle())
        for chapter in chapters
        for level in chapter["levels"]
    ]


def stars(moves: int, helped: bool, par: int) -> int:
    """One for finishing, two if unaided, three if also in par."""
    return 1 if helped else 2 if moves > par else 3


def stars_won(level: Level, wins: Iterable[Summary]) -> int:
    return max(
        (stars(win.moves, win.helped, level.puzzle.best) for win in wins if win.puzzle == level.puzzle), default=0
    )
