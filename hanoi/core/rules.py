"""The rules engine.

A ring is a number from 1, the smallest. A peg is a letter from A. A position is a string with each ring's peg,
the smallest ring's first: "CAA" has ring 1 on C and rings 2 and 3 on A. Rings on a peg can only be in one
order, so every position is legal. A lane is a pair of pegs that a ring may move between.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import permutations
from typing import NamedTuple

from hanoi.core.errors import IllegalMove
from hanoi.core.refusal import Cause, Refusal

Peg = str
Position = str

PEGS = "ABCDE"
PEG_COUNTS = (3, 4, 5)
MOST_RINGS = 256


class Move(NamedTuple):
    """A ring, the peg it leaves and the peg it lands on."""

    ring: int
    source: str
    dest: str

    def __str__(self) -> str:
        return f"Move ring {self.ring} from peg {self.source} to peg {self.dest}."


class RuleSet(NamedTuple):
    """A variant of the game: its name, its rule in words, and a test of which lanes it allows."""

    label: str
    rule: str
    allows: Callable[[int, int, int], bool]  # takes the source's index, the dest's index and the number of pegs


RULE_SETS = {
    "classic": RuleSet("classic", "Rings move to any peg.", lambda source, dest, pegs: True),
    "cyclic": RuleSet(
        "cyclic", "Rings move only to the next peg round.", lambda source, dest, pegs: dest == (source + 1) % pegs
    ),
    "adjacent": RuleSet(
        "adjacent", "Rings move only to a neighbouring peg.", lambda source, dest, pegs: abs(dest - source) == 1
    ),
}


class Rules(NamedTuple):
    """The name of a rule set and a number of pegs, which together decide whether a move is legal."""

    name: str = "classic"
    pegs: int = 3

    @property
    def letters(self) -> str:
        return PEGS[: self.pegs]

    @property
    def unrestricted(self) -> bool:
        """Whether a ring may go from any peg to any other."""
        return len(lanes(self)) == self.pegs * (self.pegs - 1)

    def after(self, position: Position, ring: int | None, source: Peg, dest: Peg) -> Position:
        """Return the position after a move, or raise IllegalMove. If `ring` is None, the top ring moves."""
        if refusal := self.refusal(position, ring, source, dest):
            raise IllegalMove(refusal.message)
        return position.replace(source, dest, 1)  # The first ring found on a peg is its smallest.

    def refusal(self, position: Position, ring: int | None, source: Peg, dest: Peg) -> Refusal | None:
        """Return why a move is illegal, or None if it is legal."""
        top, beneath = position.find(source) + 1, position.find(dest) + 1  # top_ring, without the cost of two calls
        if ring is None:
            ring = top
        if (source, dest) not in lanes(self):
            return self._lane_refusal(ring, source, dest)
        if not top or ring != top:
            return _ring_refusal(position, ring, source, dest)
        if beneath and beneath < ring:
            return Refusal(Cause.TOO_LARGE, ring, source, dest, other=beneath)
        return None

    def options(self, position: Position) -> Iterator[tuple[Move, Position]]:
        """Yield each legal move, with the position that it leads to."""
        for source, dest in lanes(self):
            if not self.refusal(position, None, source, dest):
                yield top_move(position, source, dest), self.after(position, None, source, dest)

    def _lane_refusal(self, ring: int, source: Peg, dest: Peg) -> Refusal:
        for peg in (source, dest):
            if peg not in tuple(self.letters):
                return Refusal(Cause.NO_SUCH_PEG, ring, source, dest, other=peg, limit=self.letters[-1])
        if source == dest:
            return Refusal(Cause.SAME_PEG, ring, source, dest)
        return Refusal(Cause.FORBIDDEN_LANE, ring, source, dest, limit=RULE_SETS[self.name].rule)


@cache
def lanes(rules: Rules) -> dict[tuple[Peg, Peg], None]:
    """Return the (source, dest) pairs that the rules allow. They are the keys of a dict, which keeps their order."""
    allows = RULE_SETS[rules.name].allows
    pairs = permutations(range(rules.pegs), 2)
    return {(PEGS[source], PEGS[dest]): None for source, dest in pairs if allows(source, dest, rules.pegs)}


def _ring_refusal(position: Position, ring: int, source: Peg, dest: Peg) -> Refusal:
    """Return why a ring cannot leave a peg, given that it is not that peg's top ring."""
    if source not in position:
        return Refusal(Cause.EMPTY_PEG, ring, source, dest)
    if not 1 <= ring <= len(position):
        return Refusal(Cause.NO_SUCH_RING, ring, source, dest, limit=len(position))
    if position[ring - 1] != source:
        return Refusal(Cause.ELSEWHERE, ring, source, dest, other=position[ring - 1])
    return Refusal(Cause.BURIED, ring, source, dest, other=top_ring(position, source))


def top_ring(position: Position, peg: Peg) -> int:
    """Return the ring on top of a peg, or 0 if the peg is empty."""
    return position.find(peg) + 1


def top_move(position: Position, source: Peg, dest: Peg) -> Move:
    """Return the move of the source's top ring to the dest, without checking that it is legal."""
    return Move(top_ring(position, source), source, dest)


def stack(position: Position, peg: Peg) -> list[int]:
    """Return a peg's rings from the bottom up."""
    return [ring for ring in range(len(position), 0, -1) if position[ring - 1] == peg]


def placed(position: Position, rings: range, peg: Peg) -> Position:
    """Return the position with these rings put on a peg, without asking the rules."""
    return position[: rings.start - 1] + peg * len(rings) + position[rings.stop - 1 :]


def span(first: int, last: int) -> range:
    """Return the rings from `first` to `last`, both included."""
    return range(first, last + 1)


def is_tower(position: Position) -> bool:
    """Return whether all the rings are on one peg."""
    return not position.strip(position[:1])  # Nothing is left once the first ring's letter is stripped.


def third(one: Peg, other: Peg) -> Peg:
    """Return the peg among A, B and C that is neither of these two."""
    return "ABC".replace(one, "").replace(other, "")
