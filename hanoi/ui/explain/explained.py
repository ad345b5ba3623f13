"""What the panel is given."""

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
    puzzle: Puzzle
    position: Position
    cursor: CallCursor
    chapter: CallCursor  # The same moment, seen from a call that lasts long enough to read about.
    trail: list[Stride] | None = None  # None for the solver's own
    go_to: Callable[[CallCursor], Reply] | None = None  # stops just before a part
    perform: Callable[[CallCursor], Reply] | None = None  # does a part in one go


def has_beginners_program(explained: Explained) -> bool:
    """Whether it takes a tower to another, on three classic pegs."""
    rules, root = explained.cursor.solution.rules, explained.cursor.solution.root
    return rules == Rules() and is_tower(root.start) and is_tower(root.goal) and root.size > 0
