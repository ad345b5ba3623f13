"""The errors that the core raises, helpers for wording them, and the way that slow work reports its progress.

An error's message names the cause and, if it can, the fix.
"""

from collections.abc import Callable

Report = Callable[[float], None]  # Called with the share of the work done, 0 to 1. It may raise to stop the work.


class HanoiError(ValueError):
    """Input that cannot be used: unreadable, out of range, or beyond a stated limit."""


class IllegalMove(HanoiError):
    """A move that was understood and breaks the rules."""


def counted(number: int, noun: str) -> str:
    """Return a number with its noun, such as "1 ring" or "3 rings"."""
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def printable(text: str) -> str:
    """Return the text with every unprintable character replaced, so that it is safe in a terminal or a font."""
    return "".join(map(_printable_character, text))


def quoted(text: str, most: int = 60) -> str:
    """Return a user's text in quotes, made printable and cut to `most` characters, for use in a message."""
    text = text.strip()
    rest = "..." if len(text) > most else ""
    return f'"{printable(text[:most])}{rest}"'


def _printable_character(character: str) -> str:
    if character.isprintable():
        return character
    return " " if character.isspace() else "?"


def unreported(share: float) -> None:
    """Ignore a report of progress. This is the default `Report`, for work that nobody watches."""
