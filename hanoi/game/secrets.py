"""Works out a puzzle's trap: as a nudge while it is played, and as its secret once it is solved.

The obvious plan takes the largest stray ring home by the quickest way, and repeats. A trap is where that loses moves.
Everything here is found by search, so it suits puzzles of up to some 20,000 positions.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Move, Peg, Position, Rules, lanes


class Moves(NamedTuple):
    """The nudge that a ring moves this many times."""

    ring: int
    times: int
    or_more: bool = False


class Stands(NamedTuple):
    """The nudge that a ring is on this peg when a larger one goes home."""

    ring: int
    peg: Peg
    larger: int


class NoHurry(NamedTuple):
    """The nudge that a ring goes home later than it could."""

    ring: int


class OnceEach(NamedTuple):
    """The nudge that every stray ring moves once, and no other ring moves."""

    ring: int = 0


class Detour(NamedTuple):
    """The secret that a ring first went out of its way."""

    ring: int
    peg: Peg
    obvious: int  # the moves that the obvious plan takes, at its best


class Waited(NamedTuple):
    """The secret that a ring went home later than it could have."""

    ring: int
    let_by: int  # the largest smaller ring that went home for good meanwhile, or 0
    was_last: bool  # whether its move was the last of all
    obvious: int


class Straight(NamedTuple):
    """The secret that there was no trap."""

    at_worst: int  # the moves that the obvious plan takes if its ties fall badly, or 0 if they make no difference
    ring: int = 0


Nudge = Moves | Stands | NoHurry | OnceEach
Secret = Detour | Waited | Straight
_Way = tuple[Position, ...]  # the position after each move
_Step = tuple[Position, Position]  # before and after one move


def nudge_at(puzzle: Puzzle, position: Position) -> Nudge:
    """Return something that is true of every shortest solution from an unsolved position.

    If the obvious plan can go wrong from here, it is something that the plan gets wrong.
    """
    steps = _shortest_steps(puzzle, position)
    counts = {ring: _counts(ring, steps) for ring in range(puzzle.rings, 0, -1)}
    movers = [Moves(ring, min(times), or_more=len(times) > 1) for ring, times in counts.items() if min(times)]
    fixed = [count for count in movers if not count.or_more]
    waiting = [count for count in movers if count.times > _lanes_home(puzzle, count.ring, position)]
    largest, fewest = movers[0].ring, puzzle.distance(position)
    if movers[0] in waiting:
        return movers[0]
    best, worst = _obvious_ways(puzzle, position)
    places = list(_places(puzzle, position, steps))
    if len(worst) > fewest:
        failure = best if len(best) > fewest else worst
        wrong = list(zip((position, *failure), failure, strict=False))
        for place in places:
            if _pegs_at_homecoming(puzzle, place.larger, wrong)[place.ring - 1] != {place.peg}:
                return place
        if all(len(way) + puzzle.distance(way[-1]) > fewest for way in _quickest_ways(puzzle, position)):
            return NoHurry(largest)
        for count in fixed:
            if _counts(count.ring, wrong) != {count.times}:
                return count
    if fewest == sum(here != home for here, home in zip(position, puzzle.goal, strict=True)):
        return OnceEach()
    exactly = [count for count in waiting if count in fixed]
    most_useful_first: list[Nudge] = [*exactly, *places, *waiting, *fixed, *movers]
    return most_useful_first[0]


def secret_of(puzzle: Puzzle, moves: Sequence[Move]) -> Secret:
    """Return what made a shortest solution from the puzzle's start shorter than the obvious plan, if anything did."""
    best, worst = _obvious_ways(puzzle, puzzle.start)
    if len(best) == len(moves):
        return Straight(len(worst) if len(worst) > len(best) else 0)
    positions = [puzzle.start]
    for move in moves:
        positions.append(puzzle.rules.after(positions[-1], *move))
    strays = [_largest_stray(position, puzzle.goal) for position in positions]
    # A ring's turn begins when it becomes the largest stray. The trap is in the last turn that the plan would spoil.
    turns = [strays.index(ring) for ring in sorted(set(strays))]
    begin = next(turn for turn in turns if len(_obvious_ways(puzzle, positions[turn])[0]) > len(moves) - turn)
    ring = strays[begin]
    end = begin + strays.count(ring)
    first = next(index for index, move in enumerate(moves) if move.ring == ring)
    if first >= begin and _lanes_home(puzzle, ring, positions[first + 1]) >= _lanes_home(puzzle, ring, puzzle.start):
        return Detour(ring, moves[first].dest, len(best))
    let_by = {move.ring for move in moves[begin : end - 1]} - {move.ring for move in moves[end - 1 :]}
    return Waited(ring, max(let_by, default=0), end == len(moves), len(best))


def _shortest_steps(puzzle: Puzzle, position: Position) -> list[_Step]:
    """Return every step that is part of some shortest solution, the earliest first."""
    steps: list[_Step] = []
    layer = [position]
    for left in reversed(range(puzzle.distance(position))):
        options = ((here, after) for here in layer for after in _neighbours(puzzle.rules, here))
        onward = [(here, after) for here, after in options if puzzle.distance(after) == left]
        steps += onward
        layer = list(dict.fromkeys(after for _, after in onward))
    return steps


def _counts(ring: int, steps: Sequence[_Step]) -> set[int]:
    """Return each number of times that a ring can move, on the ways that these steps make up."""
    so_far: dict[Position, set[int]] = defaultdict(set, {steps[0][0]: {0}})
    for before, after in steps:
        so_far[after] |= {times + (before[ring - 1] != after[ring - 1]) for times in so_far[before]}
    return so_far[steps[-1][1]]


def _places(puzzle: Puzzle, position: Position, steps: Sequence[_Step]) -> Iterator[Stands]:
    """Yield where rings always stand when a larger stray goes home, for the largest rings first.

    A ring's present peg is no news, and a peg that it could go to now might give the next move away.
    """
    now_or_next = [position, *(after for before, after in steps if before == position)]
    telling = {place for each in now_or_next for place in enumerate(each, 1)}
    for larger in range(puzzle.rings, 1, -1):
        if position[larger - 1] != puzzle.goal[larger - 1]:
            for ring, pegs in reversed(list(enumerate(_pegs_at_homecoming(puzzle, larger, steps), 1))):
                if len(pegs) == 1 and (ring, min(pegs)) not in telling:
                    yield Stands(ring, min(pegs), larger)


def _pegs_at_homecoming(puzzle: Puzzle, larger: int, steps: Iterable[_Step]) -> list[set[Peg]]:
    """Return, for each smaller ring, the pegs that it is on in the steps that take this ring home."""
    home = puzzle.goal[larger - 1]
    arrivals = [after for before, after in steps if before[larger - 1] != home == after[larger - 1]]
    return [{position[index] for position in arrivals} for index in range(larger - 1)]


@lru_cache(maxsize=1024)  # Ways that tie soon meet again.
def _obvious_ways(puzzle: Puzzle, position: Position) -> tuple[_Way, _Way]:
    """Return the shortest and the longest way that the obvious plan can take to the goal."""
    if position == puzzle.goal:
        return (), ()
    ways = [way + rest for way in _quickest_ways(puzzle, position) for rest in _obvious_ways(puzzle, way[-1])]
    return min(ways, key=len), max(ways, key=len)


@lru_cache(maxsize=16)
def _quickest_ways(puzzle: Puzzle, position: Position) -> list[_Way]:
    """Return a way to each position in which the largest stray ring is home as soon as it can be."""
    ring = _largest_stray(position, puzzle.goal)
    start, settled, home = position[:ring], position[ring:], puzzle.goal[ring - 1]
    came_from, layer = {start: start}, [start]
    while not (ends := [each for each in layer if each[-1] == home]):
        earlier, layer = layer, []
        for here in earlier:
            for after in _neighbours(puzzle.rules, here):
                if after not in came_from:
                    came_from[after] = here
                    layer.append(after)
    ways = []
    for here in ends:
        backwards = []
        while here != start:
            backwards.append(here + settled)
            here = came_from[here]
        ways.append(tuple(reversed(backwards)))
    return ways


@lru_cache(maxsize=1 << 13)
def _neighbours(rules: Rules, position: Position) -> list[Position]:
    """Return the positions that are one move away. `Rules.options` is too slow, as it explains each refusal."""
    top = (position + rules.letters).find  # An empty peg gets a top that is larger than any ring.
    return [
        position.replace(source, dest, 1)
        for source, dest in lanes(rules)
        if source in position and top(source) < top(dest)
    ]


def _lanes_home(puzzle: Puzzle, ring: int, position: Position) -> int:
    """Return the moves that a ring would need to get home if it were alone."""
    reached, moves = {position[ring - 1]}, 0
    while puzzle.goal[ring - 1] not in reached:
        reached, moves = {dest for source, dest in lanes(puzzle.rules) if source in reached}, moves + 1
    return moves


def _largest_stray(position: Position, goal: Position) -> int:
    return next((ring for ring in range(len(goal), 0, -1) if position[ring - 1] != goal[ring - 1]), 0)
