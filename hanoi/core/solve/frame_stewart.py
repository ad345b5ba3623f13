"""The Frame-Stewart method, which moves a tower on four or five pegs.

It parks some small rings on a spare peg, moves the rest with one peg fewer, and brings the small rings back on top.
"""

from functools import cache

from hanoi.core.rules import Move, Peg, Rules
from hanoi.core.solve.tree import Call, Parts, size


def call_for(rules: Rules, rings: int, source: Peg, dest: Peg) -> Call:
    """Return the call that moves a tower of this many rings from source to dest."""
    splits = _best_splits(rules.pegs, rings)

    @cache
    def tower(first: int, count: int, source: Peg, dest: Peg, pegs: str) -> Call:
        """Return the call that moves `count` rings, from ring `first` up, using only these pegs."""
        parts: Parts = ()
        if count == 1 and source != dest:
            parts = (Move(first, source, dest),)
        elif count and source != dest:
            parked = splits[len(pegs)][count]
            park = next(peg for peg in pegs if peg not in (source, dest))
            rest = tower(first + parked, count - parked, source, dest, pegs.replace(park, ""))
            parking = tower(first, parked, source, park, pegs)
            fetching = tower(first, parked, park, dest, pegs)
            parts = (parking, rest.parts[0] if rest.size == 1 else rest, fetching)
        return Call(source * count, dest * count, parts, sum(map(size, parts)), first)

    return tower(1, rings, source, dest, rules.letters)


def _best_splits(most_pegs: int, rings: int) -> dict[int, list[int]]:
    """Return how many rings it is best to park, as a table indexed by the number of pegs and then of rings.

    Parking k rings costs their moves twice, plus the moves of the other rings with one peg fewer. Every k is tried.
    """
    splits = {3: [count - 1 for count in range(rings + 1)]}
    with_one_peg_fewer = [2**count - 1 for count in range(rings + 1)]
    for pegs in range(4, most_pegs + 1):
        moves, splits[pegs] = [0, 1], [0, 0]
        for count in range(2, rings + 1):
            fewest, parked = min((2 * moves[k] + with_one_peg_fewer[count - k], k) for k in range(1, count))
            moves.append(fewest)
            splits[pegs].append(parked)
        with_one_peg_fewer = moves
    return splits
