"""Gives exact answers on four and five pegs, from a table of distances that is filled on first use."""

from typing import TYPE_CHECKING

from hanoi.core.errors import HanoiError, Report, unreported
from hanoi.core.rules import Position, Rules
from hanoi.core.solve.tree import Call
from hanoi.language import tr

if TYPE_CHECKING:
    from hanoi.core.solve.search import Distances

MOST_SEARCHED_RINGS = {4: 12, 5: 10}  # by pegs
_KEPT_POSITIONS = 30_000_000  # at two bytes each: the largest table, and room for smaller ones
_KEPT_TABLES = 16
_filled: "dict[tuple[Rules, Position], Distances]" = {}


class Table:
    """The distances to one goal, which are searched for when first needed and then kept.

    Under unrestricted rules the pegs are interchangeable, so goals that differ only in their letters share one search.
    Positions are relettered on the way into the shared distances, and back on the way out.
    """

    def __init__(self, rules: Rules, goal: Position) -> None:
        order = rules.letters
        if rules.unrestricted:
            order = "".join(dict.fromkeys(goal[::-1] + rules.letters))  # as the largest rings first use them
        self._rules, self._goal = rules, goal
        self._to_shared, self._from_shared = str.maketrans(order, rules.letters), str.maketrans(rules.letters, order)
        self._key = (rules, goal.translate(self._to_shared))

    @property
    def ready(self) -> bool:
        return self._key in _filled

    def fill(self, report: Report = unreported) -> "Distances":
        """Return the distances, searching for them first if they are not kept."""
        distances = _filled.get(self._key)
        if distances is None:
            distances = _filled[self._key] = _searched(*self._key, report)
            _drop_oldest()
        return distances

    def distance(self, position: Position) -> int:
        return self.fill()[position.translate(self._to_shared)]

    def at_distance(self, distance: int, choice: int) -> Position:
        return self.fill().at_distance(distance, choice).translate(self._from_shared)

    def call_for(self, start: Position) -> Call:
        """Return a shortest solution as one call that holds only moves, since a search has no recursion to show."""
        moves, position = [], start
        for left in reversed(range(self.distance(start))):
            options = self._rules.options(position)
            move, position = next((move, after) for move, after in options if self.distance(after) == left)
            moves.append(move)
        return Call(start, self._goal, tuple(moves), len(moves))


def _searched(rules: Rules, goal: Position, report: Report) -> "Distances":
    try:
        from hanoi.core.solve.search import Distances  # numpy is slow to load

        return Distances(rules, goal, report)
    except MemoryError:
        raise HanoiError(tr("There is not enough memory for that. Close other programs, or use fewer rings.")) from None


def _drop_oldest() -> None:
    """Forget the oldest tables, until the rest are within the limits on memory."""
    positions = 0
    for age, (rules, goal) in enumerate(reversed(list(_filled))):
        positions += rules.pegs ** len(goal)
        if positions > _KEPT_POSITIONS or age >= _KEPT_TABLES:
            _filled.pop((rules, goal), None)
