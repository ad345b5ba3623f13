"""A puzzle is rules, a start and a goal. It picks the solver that finds its shortest solution."""

from functools import lru_cache
from typing import NamedTuple

from hanoi.core.errors import HanoiError, Report, unreported
from hanoi.core.rules import Position, Rules, is_tower
from hanoi.core.solve import frame_stewart, recursion, tables
from hanoi.core.solve.tree import Solution
from hanoi.language import tr

_table = lru_cache(maxsize=8)(tables.Table)


class Puzzle(NamedTuple):
    rules: Rules
    start: Position
    goal: Position

    @property
    def rings(self) -> int:
        return len(self.start)

    @property
    def towers(self) -> bool:
        """Whether the start and the goal are both single towers."""
        return is_tower(self.start) and is_tower(self.goal)

    @property
    def classic_towers(self) -> bool:
        """Whether the puzzle takes a tower to a tower, with every lane allowed."""
        return self.towers and self.rules.unrestricted

    @property
    def exact(self) -> bool:
        """Whether the distance to the goal can be found from every position. Only such a puzzle can be played."""
        return self.rules.pegs == 3 or self.rings <= tables.MOST_SEARCHED_RINGS[self.rules.pegs]

    @property
    def ready(self) -> bool:
        """Whether the puzzle has no table left to fill. If it has, `prepare` does that slow work."""
        return self.rules.pegs == 3 or not self.exact or self.table.ready

    @property
    def table(self) -> tables.Table:
        """The table of distances to the goal, which four and five pegs need. It may not be filled yet."""
        self.require_exact()
        return _table(self.rules, self.goal)

    @property
    def best(self) -> int:
        """The number of moves in a shortest solution."""
        return self.solution().length

    def with_rings(self, rings: int) -> "Puzzle":
        """Return the puzzle with this many rings, by taking the largest away or adding larger ones beneath."""
        start = self.start[:rings].ljust(rings, self.start[-1])
        goal = self.goal[:rings].ljust(rings, self.goal[-1])
        return Puzzle(self.rules, start, goal)

    def prepare(self, report: Report) -> None:
        """Fill the table of distances, if the puzzle needs one, so that later answers come at once."""
        if not self.ready:
            self.table.fill(report)

    def require_exact(self) -> None:
        if not self.exact:
            limit = tr(
                "On {pegs} pegs the limit is {most} rings.",
                pegs=self.rules.pegs,
                most=tables.MOST_SEARCHED_RINGS[self.rules.pegs],
            )
            beyond = tr("With more, only a classic tower can be listed, counted and demonstrated.")
            raise HanoiError(f"{limit} {beyond}")

    def distance(self, position: Position) -> int:
        """Return the fewest moves that lead from a position to the goal."""
        if self.rules.pegs == 3:
            return recursion.call_for(self.rules, position, self.goal).size
        return self.table.distance(position)

    def solution(self, position: Position | None = None, report: Report = unreported) -> Solution:
        """Return a shortest solution from this position, or from the start if none is given."""
        start = self.start if position is None else position
        if self.rules.pegs == 3:
            return Solution(self.rules, recursion.call_for(self.rules, start, self.goal), "recursion")
        rest = self._replace(start=start)
        if not rest.classic_towers:
            self.table.fill(report)
        return _many_peg_solution(rest)


@lru_cache(maxsize=8)  # A panel asks again on every frame.
def _many_peg_solution(puzzle: Puzzle) -> Solution:
    rules, start = puzzle.rules, puzzle.start
    if puzzle.classic_towers:
        # Proven shortest on four pegs (Bousch, 2014); on five, only as far as a search reaches.
        root = frame_stewart.call_for(rules, puzzle.rings, start[:1], puzzle.goal[:1])
        proven = rules.pegs == 4 or puzzle.exact or root.size == 0
        return Solution(rules, root, "frame-stewart", proven)
    return Solution(rules, puzzle.table.call_for(start), "search")
