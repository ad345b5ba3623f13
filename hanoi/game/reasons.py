"""Reasons about a puzzle with a par: a nudge while par is in reach, why a move lost it, and the key move of a win.

They rest on the count, which a player can do by eye. A stray ring owes the moves of its way home, and a ring in a
larger one's way owes more, for stepping aside. The count cannot always say which ring will pay. So whatever is said of
a ring is first checked against every shortest way.
"""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Move, Peg, Position, lanes, span
from hanoi.game.tries import move_between
from hanoi.game.ways import lanes_between, largest_stray, obvious_steps, shortest_steps, times_moved

# The count


def way_home(puzzle: Puzzle, position: Position, ring: int) -> int:
    """Return the moves that a ring would need to get home if it were alone."""
    return lanes_between(puzzle.rules, position[ring - 1], puzzle.goal[ring - 1]) or 0


def owed(puzzle: Puzzle, position: Position, ring: int) -> int:
    """Return the moves that a ring owes by the count. The sum for all the rings is never more than the fewest moves."""
    rules, peg, home = puzzle.rules, position[ring - 1], puzzle.goal[ring - 1]
    if peg == home:
        out_and_back = min(1 + (lanes_between(rules, to, peg) or 0) for at, to in lanes(rules) if at == peg)
        return out_and_back if _trips_that_use(peg, puzzle, position, ring) else 0
    shares_its_trip = any({trip.source, trip.dest} == {peg, home} for trip in _larger_trips(puzzle, position, ring))
    return 2 if rules.unrestricted and shares_its_trip else way_home(puzzle, position, ring)


def _larger_trips(puzzle: Puzzle, position: Position, ring: int) -> list[Move]:
    """Return the whole trip, from where it is to its home, of each stray ring that is larger than this one."""
    trips = (Move(each, position[each - 1], puzzle.goal[each - 1]) for each in span(ring + 1, puzzle.rings))
    return [trip for trip in trips if trip.source != trip.dest]


def _trips_that_use(peg: Peg, puzzle: Puzzle, position: Position, ring: int) -> list[Move]:
    """Return the trips of the larger rings that must leave, pass or reach a peg."""
    trips = _larger_trips(puzzle, position, ring)
    return [trip for trip in trips if lanes_between(puzzle.rules, trip.source, trip.dest, avoiding=peg) is None]


# While par is in reach


class Busy(NamedTuple):
    """A ring that moves more often than the count shows."""

    ring: int
    times: int
    or_more: bool


class Nudge(NamedTuple):
    """Facts that are true of every shortest way from a position."""

    aside: tuple[int, ...]  # the rings that must step aside for larger ones
    spare: int  # the moves beyond those, and beyond each ring's way home
    busy: Busy | None  # the largest ring that takes some of the spare moves
    last: int  # the ring that makes the last move, or 0 if that can differ

    @property
    def rings(self) -> tuple[int, ...]:
        """The rings that must do more than go home."""
        return (*self.aside, self.busy.ring) if self.busy else self.aside


def nudge_at(puzzle: Puzzle, position: Position) -> Nudge:
    times, rings = times_moved(puzzle, position), span(1, puzzle.rings)
    counted = {ring: way_home(puzzle, position, ring) for ring in rings}
    aside = tuple(ring for ring in rings if counted[ring] < owed(puzzle, position, ring) <= min(times[ring]))
    counted |= {ring: owed(puzzle, position, ring) for ring in aside}
    ring = max((ring for ring in rings if min(times[ring]) > counted[ring]), default=0)
    busy = Busy(ring, min(times[ring]), or_more=len(times[ring]) > 1) if ring else None
    lasts = {move_between(*step).ring for step in shortest_steps(puzzle, position) if step[1] == puzzle.goal}
    return Nudge(aside, puzzle.distance(position) - sum(counted.values()), busy, min(lasts) if len(lasts) == 1 else 0)


# When par is lost


class Need(Enum):
    """What a larger ring must do at the peg where a smaller one has landed."""

    REACH = auto()
    LEAVE = auto()
    PASS = auto()


class InTheWay(NamedTuple):
    """The cause that the ring which moved has landed where a larger ring must go."""

    trip: Move
    need: Need
    is_home: bool
    is_the_whole_reason: bool  # Making way again is just what the ring pays for, so no cost need be told.


class Needless(Enum):
    """The cause that the ring which moved had no need to go where it did."""

    LEFT_HOME = auto()
    WRONG_WAY = auto()  # It is further from home than it was.
    STOPOVER = auto()  # It can go home in one move, when the time comes.


class Cost(NamedTuple):
    """A ring that makes at least so many more moves, on the best ways after a slip, than on any best way before it."""

    ring: int
    moves: int


class Slip(NamedTuple):
    """A move that lost ground: its cause, which can be seen on the toy, and its cost. Either may not be known."""

    number: int  # of the move, from 1
    move: Move
    after: Position
    lost: int  # moves
    cause: InTheWay | Needless | None
    cost: Cost | None

    def is_true_of(self, position: Position) -> bool:
        """Return whether the cause can still be seen in a later position."""
        if isinstance(self.cause, InTheWay) and self.cause.is_home:
            return all(position[ring - 1] == self.after[ring - 1] for ring in (self.move.ring, self.cause.trip.ring))
        return position == self.after


def right_moves(puzzle: Puzzle, positions: Sequence[Position]) -> int:
    """Return how many moves of a try kept to par, given its positions from the start."""
    par = puzzle.best
    slips = (made for made, position in enumerate(positions) if made + puzzle.distance(position) > par)
    return next(slips, len(positions)) - 1


def first_slip(puzzle: Puzzle, positions: Sequence[Position]) -> Slip | None:
    """Return the move that lost par, given a try's positions from the start, or None if par is in reach."""
    right = right_moves(puzzle, positions)
    return slip_between(puzzle, positions[right], positions[right + 1], right + 1) if positions[right + 1 :] else None


def slip_between(puzzle: Puzzle, before: Position, after: Position, number: int) -> Slip:
    """Return the slip that leads from one position to the next, with the cause that is easiest to check by eye."""
    move = move_between(before, after)
    at_most = {ring: max(times) for ring, times in times_moved(puzzle, before).items()}
    extra = {ring: min(times) - at_most[ring] for ring, times in times_moved(puzzle, after).items()}
    extra[move.ring] += 1
    paying = [Cost(ring, moves) for ring, moves in extra.items() if moves > 0]
    cost = max(paying, key=lambda each: (each.ring == move.ring, each.moves, each.ring), default=None)
    was_away, is_away = way_home(puzzle, before, move.ring), way_home(puzzle, after, move.ring)
    cause: InTheWay | Needless | None
    if at_most[move.ring] == 0:
        cause = Needless.LEFT_HOME
    elif extra[move.ring] > 0 and is_away > was_away > 0:
        cause = Needless.WRONG_WAY
    elif at_most[move.ring] == was_away == 1 and is_away:
        cause = Needless.STOPOVER
    else:
        cause = _in_the_way(puzzle, before, move, after, pays=extra[move.ring] > 0)
    return Slip(number, move, after, 1 + puzzle.distance(after) - puzzle.distance(before), cause, cost)


def _in_the_way(puzzle: Puzzle, before: Position, move: Move, after: Position, pays: bool) -> InTheWay | None:
    """Return the larger ring's trip that a move has blocked, if any. `pays` says if its own ring moves more for it.

    Where that is not the whole reason, it counts as a cause only if no best move would have gone to the same peg.
    """
    ring, _, peg = move
    trips, is_home = _trips_that_use(peg, puzzle, after, ring), peg == puzzle.goal[ring - 1]
    rest = list(puzzle.solution(after).moves())
    own_moves = [index for index, each in enumerate(rest) if each.ring == ring]
    until_it_is_home = rest[: own_moves[-1]] if own_moves else []
    users = [each.ring for each in until_it_is_home if each.ring > ring and peg in (each.source, each.dest)]
    blocked = [trip for user in users for trip in trips if trip.ring == user]
    steps_aside = min(times_moved(puzzle, after)[ring]) > way_home(puzzle, after, ring)
    is_the_whole_reason = pays and steps_aside and (is_home or puzzle.rules.unrestricted)
    best_pegs = {move_between(*step).dest for step in shortest_steps(puzzle, before) if step[0] == before}
    if not blocked or (peg in best_pegs and not is_the_whole_reason):
        return None
    trip = next((each for each in blocked if is_home and each.dest == peg), blocked[0])  # A home is the easiest to see.
    need = {trip.dest: Need.REACH, trip.source: Need.LEAVE}.get(peg, Need.PASS)
    return InTheWay(trip, need, is_home, is_the_whole_reason)


# At par


class KeyMove(NamedTuple):
    """A move of a win at par that the obvious plan would not have made."""

    number: int  # from 1
    move: Move
    rests_on: Peg  # where its ring stops, which may be some moves on
    lets_by: Move | None  # the first move of a larger ring to or from the peg that it left, while it rests
    meanwhile: Move | None  # the largest ring's last move while it rests; None if it is then home for good
    largest: int  # the ring that the obvious plan would have taken home
    hurried: int  # the fewest moves in all, had that ring then gone home by the quickest way


def key_move(puzzle: Puzzle, positions: Sequence[Position]) -> KeyMove | None:
    """Return the key move of a win at par, given its positions from the start, or None if it kept to the obvious plan.

    That is the first move to leave the plan where the plan would have lost par or, failing that, the first to leave it.
    """
    moves = list(map(move_between, positions, positions[1:]))
    departures: list[KeyMove] = []
    obvious = obvious_steps(puzzle, positions[0])
    for made, here in enumerate(positions[:-1]):
        if all(before != here for before, _ in obvious):
            obvious = obvious_steps(puzzle, here)
        if (here, positions[made + 1]) not in obvious:
            departures.append(_departure(puzzle, here, moves, made))
            if departures[-1].hurried > len(moves):
                return departures[-1]
    return departures[0] if departures else None


def _departure(puzzle: Puzzle, here: Position, moves: list[Move], made: int) -> KeyMove:
    """Return the facts about the move that is made from a position, after so many of these moves."""
    move, later = moves[made], moves[made + 1 :]
    rests_on = move.dest
    while later and later[0].ring == move.ring:
        rests_on = later.pop(0).dest
    moves_again = next((index for index, each in enumerate(later) if each.ring == move.ring), 0)
    made_way_for = (each for each in later[:moves_again] if each.ring > move.ring)
    lets_by = next((each for each in made_way_for if move.source in (each.source, each.dest)), None)
    meanwhile = max(reversed(later[:moves_again]), key=lambda each: each.ring, default=None)
    obvious, reached, hurried = obvious_steps(puzzle, here), {here}, made
    while onward := {after for before, after in obvious if before in reached}:
        reached, hurried = onward, hurried + 1
    hurried += min(map(puzzle.distance, reached))
    return KeyMove(made + 1, move, rests_on, lets_by, meanwhile, largest_stray(here, puzzle.goal), hurried)
