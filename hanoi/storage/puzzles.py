"""Loads the book and the daily puzzles from the files that .scripts/find_puzzles.py writes."""

from datetime import date
from functools import cache

from hanoi.core.puzzle import Puzzle
from hanoi.core.spec import PuzzleSpec
from hanoi.game.book import BookChapter, BookPuzzle
from hanoi.storage.assets import asset_data

FIRST_DAY = date(2026, 12, 1)


@cache
def book() -> list[BookPuzzle]:
    puzzles: list[BookPuzzle] = []
    for stored in asset_data("book.json"):
        chapter = BookChapter(stored["name"], stored["idea"])
        for text, par in stored["pars"].items():
            puzzles.append(BookPuzzle(len(puzzles) + 1, chapter, _read(text), par))
    return puzzles


def daily_puzzle(day: date) -> Puzzle:
    """Return a day's puzzle. Each weekday has a pool of puzzles, which starts again when it runs out."""
    pool = _pools()[day.weekday()]
    week = (day - FIRST_DAY).days // 7
    return _read(pool[week % len(pool)])


@cache
def _pools() -> list[list[str]]:
    """Return each weekday's puzzles as text, Monday's first."""
    return list(asset_data("daily.json").values())


def _read(text: str) -> Puzzle:
    """Return the puzzle that is stored as its start, its goal and its rules: "3/2,1/ 2,1/3/ classic"."""
    start, goal, rules = text.split()
    return PuzzleSpec(start=start, goal=goal, rules=rules).puzzle()
