"""Makes random starts from a seed.

A seed must name the same puzzle in every release. So every choice comes from SHA-256 and from true distances, and none
from `random` or from the way that a solver breaks ties.
"""

from collections.abc import Iterator
from itertools import count, islice, permutations

from hanoi.core.errors import HanoiError, Report, unreported
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Position, Rules
from hanoi.language import tr


def scramble(rules: Rules, goal: Position, seed: str, distance: int | None, report: Report = unreported) -> Position:
    """Return a random position other than the goal. If a distance is given, it is exactly that many moves away."""
    if not goal:
        raise HanoiError("A scramble needs at least 1 ring.")
    draws = _draws(seed)
    if distance is None:
        start = goal
        while start == goal:
            start = "".join(rules.letters[draw % rules.pegs] for draw in islice(draws, len(goal)))
        return start
    puzzle = Puzzle(rules, goal, goal)
    puzzle.prepare(report)
    most = _farthest(puzzle)
    if not 1 <= distance <= most:
        raise HanoiError(
            tr(
                "No scramble of this puzzle is {distance} moves from the goal: choose 1 to {most}.",
                distance=distance,
                most=most,
            )
        )
    if rules.pegs > 3:
        return puzzle.table.at_distance(distance, next(draws))
    larger = ""  # Rings are placed from the largest down, each where the distance can still be reached.
    for draw in islice(draws, len(goal)):
        order = list(permutations(rules.letters))[draw % 6]
        larger = next(peg + larger for peg in order if distance in _distances(puzzle, peg + larger))
    return larger


def _farthest(puzzle: Puzzle) -> int:
    """Return the greatest distance that any position has from the goal."""
    return _distances(puzzle, "")[-1] if puzzle.rules.pegs == 3 else puzzle.table.fill().farthest


def _distances(puzzle: Puzzle, larger: Position) -> range:
    """Return the distances from the goal that are still possible once the larger rings are placed, on three pegs.

    The nearest and the farthest positions have the smaller rings in a tower or at their goal. A move changes the
    distance gradually, so every value between those two occurs.
    """
    smaller = puzzle.rings - len(larger)
    extremes = [peg * smaller for peg in puzzle.rules.letters] + [puzzle.goal[:smaller]]
    distances = [puzzle.distance(position + larger) for position in extremes]
    return range(min(distances), max(distances) + 1)


def _draws(seed: str) -> Iterator[int]:
    """Yield an endless series of random numbers that depends only on the seed."""
    from hashlib import sha256  # Loading OpenSSL would slow every command's start.

    for number in count():
        yield int.from_bytes(sha256(f"{number}:{seed}".encode(errors="backslashreplace")).digest(), "big")
