"""The book: numbered puzzles in chapters, each chapter with one idea."""

from typing import NamedTuple

from hanoi.core.puzzle import Puzzle


class BookChapter(NamedTuple):
    """A chapter's name and its idea in one line, both in English. The window translates them."""

    name: str
    idea: str


class BookPuzzle(NamedTuple):
    number: int  # from 1, through the whole book
    chapter: BookChapter
    puzzle: Puzzle
    par: int  # the fewest moves, stored so that no table has to be filled to show it
