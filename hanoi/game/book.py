"""The book: numbered puzzles in chapters, each chapter with one idea."""

from typing import NamedTuple

from hanoi.core.puzzle import Puzzle


class BookChapter(NamedTuple):
    """A chapter's words, in English. The window translates them."""

    name: str
    idea: str
    lessons: tuple[str, ...] = ()  # one for each of its first puzzles


class BookPuzzle(NamedTuple):
    number: int  # from 1, through the whole book
    chapter: BookChapter
    puzzle: Puzzle
    par: int  # the fewest moves, stored so that no table has to be filled to show it
