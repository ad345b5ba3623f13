"""A tower's fewest moves, as a question to predict and as the three stages that answer it."""

from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Peg, Position, placed, span, third


class Stage(NamedTuple):
    """Some rings that go to a peg together."""

    rings: range
    peg: Peg
    moves: int  # how many single moves that takes
    after: Position


def stages_of(tower: Puzzle) -> list[Stage]:
    """Return the three stages that move a tower: the smaller tower aside, the largest ring across, the rest on top."""
    source, dest = tower.start[0], tower.goal[0]
    small, large = span(1, tower.rings - 1), span(tower.rings, tower.rings)
    stages, position = [], tower.start
    for rings, peg in (small, third(source, dest)), (large, dest), (small, dest):
        before, position = position, placed(position, rings, peg)
        stages.append(Stage(rings, peg, Puzzle(tower.rules, before, position).solution().length, position))
    return stages


def predictions_for(tower: Puzzle) -> list[int]:
    """Return the counts to choose from: the true one, and four likely guesses from the smaller tower's count."""
    smaller = stages_of(tower)[0].moves
    return [smaller + 1, smaller + tower.rings, 2 * smaller, 2 * smaller + 1, 3 * smaller]
