"""The rules engine.

A ring is a number from 1, the smallest. A peg is a letter from A. A position is a string with each ring's peg,
the smallest ring's first: "CAA" has ring 1 on C and rings 2 and 3 on A. Rings on a peg can only be in one
order, so every position is legal.
"""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import permutations
from typing import NamedTuple

from hanoi.core.errors import IllegalMove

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
    allows: Callable[[int, int, int], bool]  # from this peg, to that one, among so many
    wording: str
    caption: str


RULE_SETS = {
    "classic": RuleSet(lambda source, dest, pegs: True, "rings move to any peg", "Any peg to any"),
    "cyclic": RuleSet(
        lambda source, dest, pegs: dest == (source + 1) % pegs, "rings move only to the next peg round", "One way round"
    ),
    "adjacent": RuleSet(
        lambda source, dest, pegs: abs(dest - source) == 1, "rings move only to a neighbouring peg", "Next door only"
    ),
}


class Rules(NamedTuple):
    name: str = "classic"
    pegs: int = 3

    @property
    def letters(self) -> str:
        return PEGS[: self.pegs]

    @property
    def wording(self) -> str:
        return RULE_SETS[self.name].wording

    @property
    def unrestricted(self) -> bool:
        return len(steps(self)) == self.pegs * (self.pegs - 1)

    def after(self, position: Position, ring: int | None, source: Peg, dest: Peg) -> Position:
        """The position after a move, or IllegalMove with the reason. With no ring named, the top one moves."""
        top = position.find(source) + 1
        if (source, dest) not in steps(self):
            raise IllegalMove(self._why_no_step(source, dest))
        if not top or (ring is not None and ring != top):
            raise IllegalMove(_why_not_on_top(position, ring, source))
        if 0 <= position.find(dest) < top:
            raise IllegalMove(f"Ring {top} can't go on ring {top_ring(position, dest)}: it is larger.")
        return f"{position[: top - 1]}{dest}{position[top:]}"

    def options(self, position: Position) -> Iterator[tuple[Move, Position]]:
        """Each legal move, and where it leads."""
        for source, dest in steps(self):
            try:
                yield top_move(position, source, dest), self.after(position, None, source, dest)
            except IllegalMove:
                continue

    def _why_no_step(self, source: Peg, dest: Peg) -> str:
        for peg in (source, dest):
            if peg not in tuple(self.letters):
                return f"There is no peg {peg}: the pegs are A to {self.letters[-1]}."
        if source == dest:
            return f"A ring must move to another peg, not from {source} to {dest}."
        allowed = " or ".join(b for a, b in steps(self) if a == source)
        return f"From {source} a ring can go only to {allowed}: {self.wording}."


@cache
def steps(rules: Rules) -> dict[tuple[Peg, Peg], None]:
    """The (source, dest) pairs that the rules allow, as an ordered set."""
    allows = RULE_SETS[rules.name].allows
    return {(PEGS[a], PEGS[b]): None for a, b in permutations(range(rules.pegs), 2) if allows(a, b, rules.pegs)}


def _why_not_on_top(position: Position, ring: int | None, source: Peg) -> str:
    if ring is None or source not in position:
        return f"Peg {source} is empty: there is no ring to move."
    if not 1 <= ring <= len(position):
        return f"There is no ring {ring}: the largest is ring {len(position)}."
    if position[ring - 1] != source:
        return f"Ring {ring} is on {position[ring - 1]}, not on {source}."
    return f"Ring {ring} is under ring {top_ring(position, source)}: only a top ring can move."


def top_ring(position: Position, peg: Peg) -> int:
    """The ring on top of a peg; 0 if it is empty."""
    return position.find(peg) + 1


def top_move(position: Position, source: Peg, dest: Peg) -> Move:
    return Move(top_ring(position, source), source, dest)


def stack(position: Position, peg: Peg) -> list[int]:
    """A peg's rings from the bottom up."""
    return [ring for ring in range(len(position), 0, -1) if position[ring - 1] == peg]


def is_tower(position: Position) -> bool:
    return not position.strip(position[:1])


def third(one: Peg, other: Peg) -> Peg:
    """The one of three pegs that is neither of these."""
    return "ABC".replace(one, "").replace(other, "")
