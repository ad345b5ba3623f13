"""What a puzzle is called."""

from datetime import date

from hanoi.core.errors import counted
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Position, is_tower
from hanoi.core.spec import write_place
from hanoi.text.line import Line, stressed


def title(puzzle: Puzzle, day: date | None = None) -> str:
    if day:
        return f"Daily puzzle, {day.day} {day:%B}"
    kind = "pattern"
    if is_tower(puzzle.goal):
        kind = "tower" if puzzle.towers else "scramble"
    rules = "" if puzzle.rules.name == "classic" else f"{puzzle.rules.name} "
    pegs = "" if puzzle.rules.pegs == 3 else f", {puzzle.rules.pegs} pegs"
    return f"{rules}{kind} of {puzzle.rings}{pegs}".capitalize()


def described(puzzle: Puzzle) -> str:
    """In full, for a report."""
    name, pegs = puzzle.rules
    text = f"{counted(puzzle.rings, 'ring')} from {write_place(puzzle.start, pegs)} to {write_place(puzzle.goal, pegs)}"
    if pegs != 3:
        text += f", {pegs} pegs"
    return text if name == "classic" else f"{text}, {name}"


def window_title(puzzle: Puzzle, moves: int, solved: bool) -> str:
    """Other programs read it, so its count has plain digits."""
    count = "1 move" if moves == 1 else f"{moves} moves"
    ending = " · solved" if solved else ""
    return f"Hanoi · {counted(puzzle.rings, 'ring')} · {count}{ending}"


def misplaced_tower(puzzle: Puzzle, position: Position) -> Line:
    if is_tower(position) and is_tower(puzzle.goal) and position not in (puzzle.start, puzzle.goal):
        return stressed(f"A whole tower, but on {position[0]}.", f"It belongs on {puzzle.goal[0]}.")
    return ()
