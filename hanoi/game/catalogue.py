"""The kinds of puzzle on offer, and a puzzle's near relatives."""

from itertools import count

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import RULE_SETS, Rules, is_tower
from hanoi.core.scramble import scramble
from hanoi.core.spec import PuzzleSpec


def tower(rings: int) -> Puzzle:
    return PuzzleSpec(rings).puzzle()


def new_scramble(seed: str) -> Puzzle:
    return PuzzleSpec(5, scramble=seed, distance=16 + sum(seed.encode()) % 16).puzzle()


def new_pattern(seed: str) -> Puzzle:
    """A goal that is no tower, and a start that is a fair way from it."""
    goals = (scramble(Rules(), "AAAA", f"{seed} {attempt}", None) for attempt in count())
    goal = next(goal for goal in goals if not is_tower(goal))
    return Puzzle(Rules(), scramble(Rules(), goal, seed, 11), goal)


def other_rules() -> list[Puzzle]:
    restricted = [PuzzleSpec(3, rules=name).puzzle() for name in RULE_SETS if name != Rules().name]
    return [*restricted, PuzzleSpec(6, pegs=4).puzzle(), PuzzleSpec(8, pegs=5).puzzle()]


def kind_of(puzzle: Puzzle) -> str:
    """Whatever its rules."""
    if not is_tower(puzzle.goal):
        return "pattern"
    return "tower" if is_tower(puzzle.start) else "scramble"


def resized(puzzle: Puzzle, rings: int) -> Puzzle:
    """A plain tower, if the rings that remain are already at their goal."""
    changed = puzzle.with_rings(rings)
    if rings and changed.start == changed.goal:
        return PuzzleSpec(rings, pegs=puzzle.rules.pegs, rules=puzzle.rules.name).puzzle()
    return changed


def with_next_goal(puzzle: Puzzle) -> Puzzle:
    letters = puzzle.rules.letters
    after = letters.index(puzzle.goal[0]) + 1
    towers = (peg * puzzle.rings for peg in letters[after:] + letters[:after])
    return puzzle._replace(goal=next(goal for goal in towers if goal != puzzle.start))
