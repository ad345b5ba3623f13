"""Turns the help that a player has had with a puzzle into a stored document, and back."""

from datetime import date
from pathlib import Path

from hanoi.core.puzzle import Puzzle
from hanoi.core.spec import write_puzzle_line
from hanoi.game.help import Help
from hanoi.storage.documents import FileFormat, checked, checked_day, encoded, field, read_document

FORMAT = FileFormat("hanoi-help", 1)


def encoded_help(puzzle: Puzzle, help: Help) -> bytes:
    days = sorted(map(date.isoformat, help.days))
    return encoded(FORMAT, {"puzzle": write_puzzle_line(puzzle), "days": days, "attempts": sorted(help.attempts)})


def read_help(puzzle: Puzzle, path: Path) -> Help:
    """Return the help in a file, or none if it is another puzzle's: a file's name is only a checksum."""
    document = read_document(path, FORMAT)
    if field(document, "puzzle", str) != write_puzzle_line(puzzle):
        return Help()
    days = {checked_day(day, "days") for day in field(document, "days", list)}
    return Help(days=days, attempts={checked(each, "attempts", str) for each in field(document, "attempts", list)})
