from collections.abc import Callable
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Position
from hanoi.play.calls import Spot

NO_RECURSION = "No recursion is known to be shortest here, so these moves come from a search of every position."


class Subject(NamedTuple):
    """What the Explain panel explains."""

    puzzle: Puzzle
    position: Position
    spot: Spot
    trail: list[tuple[Position, Position, bool]] | None  # each step, and whether it slipped; None for the solver's own
    go: Callable[[Spot], object] | None


class Withheld(NamedTuple):
    """Why the panel shows nothing yet, and perhaps the way to make it."""

    why: str
    reveal: Callable[[], object] | None = None
