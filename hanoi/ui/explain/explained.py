"""The value that a screen gives to the Explain panel, and from which every tab is drawn."""

from collections.abc import Callable
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Position, Rules, is_tower
from hanoi.game.calls import CallCursor
from hanoi.ui.kit.commands import Reply


class Stride(NamedTuple):
    """One move of a player's trail."""

    before: Position
    after: Position
    slipped: bool = False


class Explained(NamedTuple):
    """The moment in a solution that the panel explains, and what a click in the panel may do."""

    puzzle: Puzzle
    position: Position
    cursor: CallCursor
    chapter: CallCursor  # The same moment, seen from a call that lasts long enough to read about.
    trail: list[Stride] | None = None  # the player's moves, or None if the solver is the one playing
    go_to: Callable[[CallCursor], Reply] | None = None  # goes to the moment just before a part
    perform: Callable[[CallCursor], Reply] | None = None  # does a part in one go


def has_beginners_program(explained: Explained) -> bool:
    """Return whether the solution moves a whole tower to another peg, on three pegs under the classic rules."""
    rules, root = explained.cursor.solution.rules, explained.cursor.solution.root
    return rules == Rules() and is_tower(root.start) and is_tower(root.goal) and root.size > 0


def tabs_for(puzzle: Puzzle) -> list[str]:
    """Return the panel's tabs that have something to say about a puzzle."""
    is_classic, has_three_pegs = puzzle.rules == Rules(), puzzle.rules.pegs == 3
    has_something = {
        "plan": True,
        "code": is_classic and is_tower(puzzle.goal),
        "tree": has_three_pegs or puzzle.classic_towers,  # Any other solution comes from a search, and has no calls.
        "counter": is_classic and puzzle.towers,
        "map": has_three_pegs,
    }
    return [tab for tab in has_something if has_something[tab]]
