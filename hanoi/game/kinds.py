"""What a game is played as: a step of the path, a puzzle of the book, a day's puzzle, or free play.

One puzzle can have a game of each kind, and they are kept apart.
"""

from dataclasses import dataclass

from hanoi.game.book import BookPuzzle
from hanoi.game.daily import Daily
from hanoi.game.path import PathStep


@dataclass(frozen=True)
class FreePlay:
    """The kind of a game whose puzzle the player chose, and may change."""


Kind = PathStep | BookPuzzle | Daily | FreePlay
FREE_PLAY = FreePlay()


def has_par(kind: Kind) -> bool:
    """Return whether a game of this kind is played against par, in tries that are all kept."""
    return kind.has_par if isinstance(kind, Daily) else isinstance(kind, BookPuzzle)
