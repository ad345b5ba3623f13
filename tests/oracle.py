"""A brute-force search to check the solvers against. It shares no code with the product.

Here a state is a tuple with a stack of rings for each peg, and a stack lists its bottom ring first.
"""

from collections import deque
from functools import cache

ALLOWED = {
    "classic": lambda a, b, pegs: a != b,
    "cyclic": lambda a, b, pegs: (b - a) % pegs == 1,
    "adjacent": lambda a, b, pegs: b in (a - 1, a + 1),
}


def to_stacks(position, pegs):
    return tuple(tuple(r for r in range(len(position), 0, -1) if position[r - 1] == peg) for peg in "ABCDE"[:pegs])


def to_position(stacks):
    return "".join(peg for _, peg in sorted((r, "ABCDE"[at]) for at, rings in enumerate(stacks) for r in rings))


def shifts(stacks, allowed):
    """Yield each legal move from these stacks, with the stacks that it leaves."""
    for a, source in enumerate(stacks):
        for b, dest in enumerate(stacks):
            if allowed(a, b, len(stacks)) and source and (not dest or dest[-1] > source[-1]):
                after = list(stacks)
                after[a], after[b] = source[:-1], (*dest, source[-1])
                yield (source[-1], "ABCDE"[a], "ABCDE"[b]), tuple(after)


def legal(position, rules="classic", pegs=3):
    """Return a dict from each legal move to the position that it leads to."""
    return {move: to_position(after) for move, after in shifts(to_stacks(position, pegs), ALLOWED[rules])}


def replay(position, moves, rules="classic", pegs=3):
    """Return the position after these moves. An illegal move raises KeyError."""
    for move in moves:
        position = legal(position, rules, pegs)[tuple(move)]
    return position


@cache
def distances(goal, rules="classic", pegs=3):
    """Return a dict from every position to its fewest moves to the goal, found by searching back from the goal."""
    found = {to_stacks(goal, pegs): 0}
    queue = deque(found)
    while queue:
        here = queue.popleft()
        for _, before in shifts(here, lambda a, b, count: ALLOWED[rules](b, a, count)):
            if before not in found:
                found[before] = found[here] + 1
                queue.append(before)
    return {to_position(stacks): distance for stacks, distance in found.items()}
