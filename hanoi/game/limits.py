"""Which puzzles the window takes."""

from hanoi.core.errors import HanoiError
from hanoi.core.puzzle import Puzzle
from hanoi.core.solve.tables import MOST_SEARCHED_RINGS
from hanoi.language import tr

MOST_SHOWN_RINGS = 64


def most_playable_rings(pegs: int) -> int:
    return MOST_SEARCHED_RINGS.get(pegs, MOST_SHOWN_RINGS)


def require_watchable(puzzle: Puzzle) -> None:
    if not 1 <= puzzle.rings <= MOST_SHOWN_RINGS:
        raise HanoiError(
            tr("The window takes 1 to {most} rings, not {rings}.", most=MOST_SHOWN_RINGS, rings=puzzle.rings)
        )


def require_playable(puzzle: Puzzle) -> None:
    require_watchable(puzzle)
    puzzle.require_exact()
