"""Facts about the ways through a puzzle, found by search. That suits puzzles of up to some 20,000 positions.

The obvious plan takes the largest stray ring home by the quickest way, and repeats.
"""

from collections import defaultdict
from functools import lru_cache

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Peg, Position, Rules, lanes, span
from hanoi.game.tries import move_between

Step = tuple[Position, Position]  # before and after one move


@lru_cache(maxsize=4)
def shortest_steps(puzzle: Puzzle, position: Position) -> list[Step]:
    """Return every step that is part of some shortest way from a position to the goal, the earliest first."""
    steps: list[Step] = []
    layer = [position]
    for left in reversed(range(puzzle.distance(position))):
        options = [(here, after) for here in layer for after in _neighbours(puzzle.rules, here)]
        nearer = {after for after in {after for _, after in options} if puzzle.distance(after) == left}
        steps += [(here, after) for here, after in options if after in nearer]
        layer = sorted(nearer)
    return steps


def times_moved(puzzle: Puzzle, position: Position) -> dict[int, set[int]]:
    """Return, for each ring, every number of times that it moves on the shortest ways from a position."""
    steps = [(before, after, move_between(before, after).ring) for before, after in shortest_steps(puzzle, position)]
    times = {}
    for ring in span(1, puzzle.rings):
        so_far: dict[Position, set[int]] = defaultdict(set, {position: {0}})
        for before, after, moved in steps:
            so_far[after] |= {count + 1 for count in so_far[before]} if moved == ring else so_far[before]
        times[ring] = so_far[puzzle.goal]
    return times


def largest_stray(position: Position, goal: Position) -> int:
    """Return the largest ring that is not on its goal's peg, or 0 if all are."""
    return next((ring for ring in range(len(goal), 0, -1) if position[ring - 1] != goal[ring - 1]), 0)


def obvious_steps(puzzle: Puzzle, position: Position) -> set[Step]:
    """Return every step on a quickest way of taking the largest stray ring home."""
    ring = largest_stray(position, puzzle.goal)
    start, settled, home = position[:ring], position[ring:], puzzle.goal[ring - 1]
    layers, seen = [{start}], {start}
    while not (ends := {each for each in layers[-1] if each[-1] == home}):
        layers.append({after for here in layers[-1] for after in _neighbours(puzzle.rules, here)} - seen)
        seen |= layers[-1]
    steps: set[Step] = set()
    for layer in reversed(layers[:-1]):
        onward = {(here, after) for here in layer for after in _neighbours(puzzle.rules, here) if after in ends}
        steps |= {(here + settled, after + settled) for here, after in onward}
        ends = {here for here, _ in onward}
    return steps


def lanes_between(rules: Rules, source: Peg, dest: Peg, avoiding: Peg = "") -> int | None:
    """Return the moves that a lone ring needs from one peg to another, or None if it cannot keep off `avoiding`."""
    reached = {source} - {avoiding}
    for moves in range(rules.pegs):
        if dest in reached:
            return moves
        reached = {to for at, to in lanes(rules) if at in reached and to != avoiding}
    return None


@lru_cache(maxsize=1 << 14)
def _neighbours(rules: Rules, position: Position) -> list[Position]:
    """Return the positions that are one move away. `Rules.options` is too slow, as it explains each refusal."""
    top = (position + rules.letters).find  # An empty peg gets a top that is larger than any ring.
    return [
        position.replace(source, dest, 1)
        for source, dest in lanes(rules)
        if source in position and top(source) < top(dest)
    ]
