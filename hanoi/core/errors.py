"""How the core answers its caller, other than with a result: its errors, and reports of slow work.

A message names the cause and, if it can, the fix.
"""

from collections.abc import Callable

Report = Callable[[float], None]  # Told the share of the work that is done. It may raise to stop the work.


class HanoiError(ValueError):
    """Input that cannot be used: unreadable, out of range, or beyond a stated limit."""


class IllegalMove(HanoiError):
    """A move that was understood and breaks the rules."""


def counted(number: int, noun: str) -> str:
    return f"1 {noun}" if number == 1 else f"{number:,} {noun}s"


def printable(text: str) -> str:
    """Outside text with nothing left that a terminal would obey or a font would choke on."""
    return "".join(map(_printable_character, text))


def quoted(text: str, most: int = 60) -> str:
    text = text.strip()
    rest = "..." if len(text) > most else ""
    return f'"{printable(text[:most])}{rest}"'


def _printable_character(character: str) -> str:
    if character.isprintable():
        return character
    return " " if character.isspace() else "?"


def unreported(share: float) -> None:
    """The report for work that nobody watches."""
