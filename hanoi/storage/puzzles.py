"""Loads the path, the book and the daily puzzles, and looks up the one that `--book` or `--daily` names.

The files of the book and the dailies are written by .scripts/find_puzzles.py.
"""

import re
from contextlib import suppress
from datetime import date
from functools import cache

from hanoi.core.errors import HanoiError, Report, quoted, unreported
from hanoi.core.notation import write_position
from hanoi.core.puzzle import Puzzle
from hanoi.core.spec import PuzzleLine, PuzzleSpec, spec_for
from hanoi.game.book import BookChapter, BookPuzzle
from hanoi.game.path import PathStep, read_path
from hanoi.language import tr
from hanoi.storage.assets import asset_data

FIRST_DAY = date(2026, 12, 1)
Asked = Puzzle | BookPuzzle | date


@cache
def path_steps() -> list[PathStep]:
    return read_path(asset_data("path.json"))


@cache
def book() -> list[BookPuzzle]:
    puzzles: list[BookPuzzle] = []
    for stored in asset_data("book.json"):
        chapter = BookChapter(stored["name"], stored["idea"], tuple(stored["lessons"]))
        for text, par in stored["pars"].items():
            puzzles.append(BookPuzzle(len(puzzles) + 1, chapter, read_stored(text), par))
    return puzzles


def daily_puzzle(day: date) -> Puzzle:
    """Return a day's puzzle. Each weekday has a pool of puzzles, which starts again when it runs out."""
    pool = _pools()[day.weekday()]
    week = (day - FIRST_DAY).days // 7
    return read_stored(pool[week % len(pool)])


def is_book_or_daily(puzzle: Puzzle) -> bool:
    """Return whether a puzzle is one of the book's or a daily, however the player came by it."""
    (rules, pegs), start, goal = puzzle
    stored = f"{write_position(start, pegs)} {write_position(goal, pegs)} {rules}"
    return not puzzle.towers and stored in _stored_puzzles()  # None is a tower, so a tower opens without their files.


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


def asked_for(line: PuzzleLine, today: date, report: Report = unreported) -> Asked:
    """Return what a line asks the window to open: a puzzle, one of the book, or a day's. Or raise HanoiError."""
    require_day_has_come(line, today)
    spec = looked_up(line, today)
    if line.daily is not None:
        return read_day(line.daily, today)
    return spec.puzzle(3, report) if line.book is None else book()[line.book - 1]


def _written_date(text: str) -> date:
    # From Python 3.11, fromisoformat reads other forms too. The pattern keeps every version alike.
    if re.fullmatch("[0-9]{4}-[0-9]{2}-[0-9]{2}", text):
        with suppress(ValueError):
            return date.fromisoformat(text)
    raise HanoiError(tr("{text} is not a date. One looks like: {example}", text=quoted(text), example=FIRST_DAY))


@cache
def _stored_puzzles() -> set[str]:
    return set().union(*_pools(), *(chapter["pars"] for chapter in asset_data("book.json")))


@cache
def _pools() -> list[list[str]]:
    """Return each weekday's puzzles as text, Monday's first."""
    return list(asset_data("daily.json").values())


def read_stored(text: str) -> Puzzle:
    """Return the puzzle that is stored as its start, its goal and its rules: "3/2,1/ 2,1/3/ classic"."""
    start, goal, rules = text.split()
    return PuzzleSpec(start=start, goal=goal, rules=rules).puzzle()
