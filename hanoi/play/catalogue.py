"""The puzzles on offer, and a puzzle's near relatives."""

from datetime import date
from typing import NamedTuple

from hanoi.core.naming import Naming
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import RULE_SETS, Rules, is_tower
from hanoi.core.scramble import scramble


class Offer(NamedTuple):
    heading: str
    caption: str
    puzzle: Puzzle
    name: str = ""


def daily(day: date) -> Offer:
    """The distance keeps it worth playing: between 24 and 63 moves."""
    puzzle = Naming(6, scramble=day.isoformat(), distance=24 + day.toordinal() * 17 % 40).puzzle()
    return Offer("Daily puzzle", f"{day.day} {day:%B}", puzzle, f"Daily {day.isoformat()}")


def offers(day: date, seed: str) -> list[Offer]:
    pattern = scramble(Rules(), "AAAA", seed, None)
    pattern = pattern if not is_tower(pattern) else "ABCB"
    restricted = [
        Offer(name.capitalize(), rule_set.caption, Naming(3, rules=name).puzzle())
        for name, rule_set in RULE_SETS.items()
        if name != "classic"
    ]
    return [
        Offer("Classic tower", "1 to 64 rings", Naming(4).puzzle()),
        daily(day),
        Offer("Scramble", "A random start", Naming(5, scramble=seed, distance=16 + sum(seed.encode()) % 16).puzzle()),
        Offer("Pattern", "Match the outlines", Puzzle(Rules(), scramble(Rules(), pattern, seed, 11), pattern)),
        *restricted,
        Offer("Four pegs", "Room to spare", Naming(6, pegs=4).puzzle()),
        Offer("Five pegs", "Even more room", Naming(8, pegs=5).puzzle()),
    ]


def resized(puzzle: Puzzle, rings: int) -> Puzzle:
    """A plain tower, if the rings that remain are already at their goal."""
    changed = puzzle.with_rings(rings)
    if rings and changed.start == changed.goal:
        return Naming(rings, pegs=puzzle.rules.pegs, rules=puzzle.rules.name).puzzle()
    return changed


def with_next_goal(puzzle: Puzzle) -> Puzzle:
    letters = puzzle.rules.letters
    towers = (peg * puzzle.rings for peg in (letters * 2)[letters.index(puzzle.goal[0]) + 1 :])
    return puzzle._replace(goal=next(tower for tower in towers if tower != puzzle.start))
