"""Loads the book and the daily puzzles, and looks up the one that `--book` or `--daily` names.

Their files are written by .scripts/find_puzzles.py.
"""

import re
from contextlib import suppress
from datetime import date
from functools import cache

from hanoi.core.errors import HanoiError, Report, quoted, unreported
from hanoi.core.puzzle import Puzzle
from hanoi.core.spec import PuzzleLine, PuzzleSpec, parse_puzzle_line, spec_for
from hanoi.game.book import BookChapter, BookPuzzle
from hanoi.language import tr
from hanoi.storage.assets import asset_data

FIRST_DAY = date(2026, 12, 1)


@cache
def book() -> list[BookPuzzle]:
    puzzles: list[BookPuzzle] = []
    for stored in asset_data("book.json"):
        chapter = BookChapter(stored["name"], stored["idea"])
        for text, par in stored["pars"].items():
            puzzles.append(BookPuzzle(len(puzzles) + 1, chapter, read_stored(text), par))
    return puzzles


def daily_puzzle(day: date) -> Puzzle:
    """Return a day's puzzle. Each weekday has a pool of puzzles, which starts again when it runs out."""
    pool = _pools()[day.weekday()]
    week = (day - FIRST_DAY).days // 7
    return read_stored(pool[week % len(pool)])


def read_day(text: str, today: date) -> date:
    """Return the date that follows `--daily`, or today if there is none. Raise HanoiError if it has no puzzle."""
    day = _written_date(text) if text else today
    if day < FIRST_DAY:
        raise HanoiError(tr("The daily puzzles begin on {date}: choose that day or a later one.", date=FIRST_DAY))
    return day


def require_day_has_come(line: PuzzleLine, today: date) -> None:
    """Refuse a future daily, which the window must not show."""
    if line.daily is not None and (day := read_day(line.daily, today)) > today:
        raise HanoiError(tr("The puzzle of {date} is not out yet: choose today or an earlier day.", date=day))


def looked_up(line: PuzzleLine, today: date) -> PuzzleSpec:
    """Return the line's options, with a puzzle of the book or a daily spelt out, or raise HanoiError."""
    spec, number, daily = line
    ways_named = (spec != PuzzleSpec()) + (number is not None) + (daily is not None)
    if ways_named > 1:
        raise HanoiError(tr("--book and --daily each name a whole puzzle: give one, and no other puzzle option."))
    if daily is not None:
        return spec_for(daily_puzzle(read_day(daily, today)))
    if number is None:
        return spec
    if not 1 <= number <= len(book()):
        raise HanoiError(tr("The book has no such puzzle: choose 1 to {last}.", last=len(book())))
    return spec_for(book()[number - 1].puzzle)


def pasted_puzzle(text: str, today: date, report: Report = unreported) -> Puzzle:
    """Return the puzzle of a line that was pasted into the window, or raise HanoiError."""
    line = parse_puzzle_line(text)
    require_day_has_come(line, today)
    return looked_up(line, today).puzzle(3, report)


def _written_date(text: str) -> date:
    # From Python 3.11, fromisoformat reads other forms too. The pattern keeps every version alike.
    if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        with suppress(ValueError):
            return date.fromisoformat(text)
    raise HanoiError(tr("{text} is not a date. One looks like: {example}", text=quoted(text), example=FIRST_DAY))


@cache
def _pools() -> list[list[str]]:
    """Return each weekday's puzzles as text, Monday's first."""
    return list(asset_data("daily.json").values())


def read_stored(text: str) -> Puzzle:
    """Return the puzzle that is stored as its start, its goal and its rules: "3/2,1/ 2,1/3/ classic"."""
    start, goal, rules = text.split()
    return PuzzleSpec(start=start, goal=goal, rules=rules).puzzle()
