"""The solvers as a textbook writes them."""

from collections.abc import Iterator
from typing import TypeVar

Label = TypeVar("Label")


def hanoi(n: int, source: Label, dest: Label, spare: Label) -> Iterator[tuple[int, Label, Label]]:
    """Yield (ring, from, to) for each move that takes a tower of n rings from source to dest."""
    if n == 1:
        yield n, source, dest
    elif n > 1:
        yield from hanoi(n - 1, source, spare, dest)
        yield n, source, dest
        yield from hanoi(n - 1, spare, dest, source)


def circuit(n: int, ring: int, source: Label, dest: Label, spare: Label) -> tuple[Label, Label, Label]:
    """Return the three pegs in the order that a ring goes round them."""
    return (source, dest, spare) if (n - ring) % 2 == 0 else (source, spare, dest)


def numbered_move(m: int, n: int, source: Label, dest: Label, spare: Label) -> tuple[int, Label, Label]:
    """Return move m, counted from 1, worked out from its number alone.

    In binary, the lowest 1 bit of m picks the ring, and the bits above it count the moves that this ring has made.
    """
    ring = (m & -m).bit_length()
    made = m >> ring
    pegs = circuit(n, ring, source, dest, spare)
    return ring, pegs[made % 3], pegs[(made + 1) % 3]


def iterative(n: int, source: Label, dest: Label, spare: Label, skip: int = 0) -> Iterator[tuple[int, Label, Label]]:
    """Yield the same moves as `hanoi` without recursion, leaving out the first `skip`."""
    for m in range(skip + 1, 2**n):
        yield numbered_move(m, n, source, dest, spare)


def halving(n: int, source: Label, dest: Label, spare: Label) -> Iterator[tuple[int, Label, Label]]:
    """Yield the same moves as `hanoi` by the loop that Code shows, which halves a move's number to read its bits."""
    for number in range(1, 2**n):
        ring, rest = 1, number
        while rest % 2 == 0:
            ring, rest = ring + 1, rest // 2
        route = (source, dest, spare) if (n - ring) % 2 == 0 else (source, spare, dest)
        place = rest // 2 % 3
        yield ring, route[place], route[(place + 1) % 3]


def scanning(n: int, source: Label, dest: Label, spare: Label) -> Iterator[tuple[int, Label, Label]]:
    """Yield the same moves as `hanoi`, slowly: O(4^n). It finds each move by scanning every ring's move numbers."""
    for m in range(1, 2**n):
        for ring in range(1, n + 1):
            for made, number in enumerate(range(2 ** (ring - 1), 2**n, 2**ring)):
                if number == m:
                    pegs = circuit(n, ring, source, dest, spare)
                    yield ring, pegs[made % 3], pegs[(made + 1) % 3]
