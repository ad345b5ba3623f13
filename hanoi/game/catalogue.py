"""Makes the puzzles that the window offers, and checks the window's limits on size."""

from itertools import count

from hanoi.core.errors import HanoiError, Report
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import is_tower
from hanoi.core.scramble import scramble
from hanoi.core.solve.tables import MOST_SEARCHED_RINGS
from hanoi.core.spec import PuzzleSpec
from hanoi.language import tr

MOST_SHOWN_RINGS = 64
_CANDIDATES = 30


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


def tower(rings: int) -> Puzzle:
    return PuzzleSpec(rings).puzzle()


def with_a_pattern(puzzle: Puzzle, seed: str) -> Puzzle:
    """Return the puzzle with a new goal, drawn at random, that is not a tower. It must have two rings or more."""
    goals = (scramble(puzzle.rules, puzzle.goal, f"{seed} goal {attempt}", None) for attempt in count())
    return puzzle._replace(goal=next(goal for goal in goals if not is_tower(goal) and goal != puzzle.start))


def another(puzzle: Puzzle, seed: str, report: Report) -> Puzzle:
    """Return a new scramble or pattern like this one: the same rules and rings, and about as many moves."""
    rules, length = puzzle.rules, puzzle.solution(report=report).length
    goal = puzzle.goal if is_tower(puzzle.goal) else with_a_pattern(puzzle, seed).goal
    candidates = [Puzzle(rules, scramble(rules, goal, f"{seed} {each}", None), goal) for each in range(_CANDIDATES)]
    return min(
        candidates, key=lambda each: (each == puzzle, each.towers, abs(each.solution(report=report).length - length))
    )


def shape_of(puzzle: Puzzle) -> str:
    """Return "tower", "scramble" or "pattern", by the shapes of a puzzle's start and goal."""
    if not is_tower(puzzle.goal):
        return "pattern"
    return "tower" if is_tower(puzzle.start) else "scramble"


def resized(puzzle: Puzzle, rings: int) -> Puzzle:
    """Return the puzzle with this many rings, or a tower under its rules if that would leave nothing to do."""
    changed = puzzle.with_rings(rings)
    if rings and changed.start == changed.goal:
        return PuzzleSpec(rings, pegs=puzzle.rules.pegs, rules=puzzle.rules.name).puzzle()
    return changed


def with_next_goal(puzzle: Puzzle) -> Puzzle:
    """Return the puzzle with its goal changed to a tower on the next peg, skipping a goal that equals the start."""
    letters = puzzle.rules.letters
    after = letters.index(puzzle.goal[0]) + 1
    towers = (peg * puzzle.rings for peg in letters[after:] + letters[:after])
    return puzzle._replace(goal=next(goal for goal in towers if goal != puzzle.start))
