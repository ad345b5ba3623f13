"""Judging one run: its moves are put through the rules, in the puzzle that was named or inferred."""

from bisect import bisect_left
from dataclasses import dataclass
from itertools import islice
from typing import Literal, NamedTuple

from hanoi.core.errors import IllegalMove, Report
from hanoi.core.notation import names_position, read_peg, read_position
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import MOST_RINGS, Move, Position, is_tower, top_move
from hanoi.core.spec import PuzzleSpec
from hanoi.game.history import State
from hanoi.game.review import Fault, Review
from hanoi.homework.bugs import Bug, bug_in
from hanoi.homework.runs import ListedRun
from hanoi.homework.source import Unreadable

_BATCH = 2000  # moves


class Slip(NamedTuple):
    """The first move that did not bring the goal nearer."""

    line: int
    number: int
    move: Move
    position: Position  # before it


@dataclass(frozen=True)
class Judgement:
    """What one run achieved, and where it first went wrong."""

    run: ListedRun
    puzzle: Puzzle
    moves: int  # the legal ones
    position: Position  # after them
    fault: Fault | None
    slip: Slip | None
    bug: Bug | None

    @property
    def verdict(self) -> Literal["optimal", "solved", "unfinished", "illegal"]:
        if self.fault:
            return "illegal"
        if self.position != self.puzzle.goal:
            return "unfinished"
        return "optimal" if self.moves <= self.puzzle.best else "solved"


def judge(run: ListedRun, spec: PuzzleSpec, report: Report, leap: int | None = None) -> Judgement:
    """Return the judgement on a run, inferring whatever `spec` leaves open.

    `leap` is the line of a picture in which several rings have moved at once, which is a fault.
    """
    puzzle = _with_start_and_rings(spec, run).puzzle(report=report)
    moves, position, fault = _replay(puzzle, run, leap)
    if spec.goal is None and spec.scramble is None:
        puzzle = _with_goal(puzzle, position)
    puzzle.solution(report=report)
    slip, bug = None, None
    may_have_slipped = puzzle.exact and not (position == puzzle.goal and moves == puzzle.best)
    if may_have_slipped:
        puzzle.prepare(report)
        if moves + puzzle.distance(position) > puzzle.best:
            slip = _first_slip(puzzle, run, moves)
    if (fault or position != puzzle.goal) and puzzle.classic_towers and puzzle.rules.pegs == 3:
        bug = bug_in(run, spec.rings, puzzle.start[:1] if spec.start else "", _goal_peg(spec))
    return Judgement(run, puzzle, moves, position, fault, slip, bug)


def _with_start_and_rings(spec: PuzzleSpec, run: ListedRun) -> PuzzleSpec:
    """Return the spec with its start and its ring count inferred from the run, where they were not given."""
    if spec.start is None and spec.scramble is None and run:
        # A list that begins by taking from the goal, or from no peg at all, is wrong; it is not another puzzle.
        starts = (next(iter(run))[1], *spec.rule_set().letters)
        possible = set(spec.rule_set().letters) - {_goal_peg(spec)}
        spec = spec._replace(start=next(peg for peg in starts if peg in possible))
    if spec.rings is not None:
        return spec
    named = {ring for ring, _, _ in set(run)}
    unnamed = _rings_taken(run) if None in named else 0
    if spec.rule_set().pegs == 3:  # Ring n cannot move before move 2^(n-1), so more than that is the list's fault.
        unnamed = min(unnamed, len(run).bit_length())
    rings = max(1, unnamed, *(ring or 0 for ring in named))
    if rings > MOST_RINGS:
        raise Unreadable(
            f"The list seems to have more rings than the limit of {MOST_RINGS}. "
            "Give --rings, or --lead step if its numbers count the moves."
        )
    return spec._replace(rings=rings)


def _goal_peg(spec: PuzzleSpec) -> str:
    """Return the goal's peg if the goal was named and is a tower, or else an empty string."""
    if spec.goal is None:
        return ""
    goal = read_position(spec.goal)[0] if names_position(spec.goal) else read_peg(spec.goal, spec.rule_set().pegs)
    return goal[:1] if is_tower(goal) else ""


def _rings_taken(run: ListedRun) -> int:
    """Return how many rings the first peg must have held, to give up all that the run takes from it."""
    start = next(iter(run))[1]
    taken = most = 0
    for _, source, dest in run:
        if dest == start:
            taken -= 1
        if source == start:
            taken += 1
            if taken > most:
                most = taken
    return most


def _with_goal(puzzle: Puzzle, reached: Position) -> Puzzle:
    """Return the puzzle with the tower that the run built, or came nearest to, as its goal. The start never counts."""
    if not puzzle.rings:
        return puzzle
    towers = [puzzle.goal, *(peg * puzzle.rings for peg in puzzle.rules.letters)]
    goals = [goal for goal in towers if goal != puzzle.start]
    if puzzle.rules.pegs > 3 or not puzzle.rules.unrestricted:  # Nearness says little here; the largest ring does.
        return Puzzle(puzzle.rules, puzzle.start, next((goal for goal in goals if goal[-1] == reached[-1]), goals[0]))
    return min((Puzzle(puzzle.rules, puzzle.start, goal) for goal in goals), key=lambda each: each.distance(reached))


def _replay(puzzle: Puzzle, run: ListedRun, leap: int | None) -> tuple[int, Position, Fault | None]:
    """Return how many moves are legal, the position after them, and the fault that stops the run, if any."""
    after, position = puzzle.rules.after, puzzle.start
    stop = len(run) if leap is None else bisect_left(range(len(run)), leap, key=run.line)
    for made, (ring, source, dest) in enumerate(run):
        try:
            if made == stop and run.line(made) == leap:
                raise IllegalMove("More than one ring has moved since the last picture.")
            position = after(position, ring, source, dest)
        except IllegalMove as error:
            move = top_move(position, source, dest) if ring is None else Move(ring, source, dest)
            return made, position, Fault(run.line(made), move, str(error))
    return len(run), position, None


def _first_slip(puzzle: Puzzle, run: ListedRun, legal: int) -> Slip | None:
    """Return the first of the legal moves that did not bring the goal nearer, if there is one.

    The moves are taken a batch at a time, so that a million need little memory.
    """
    moves, made, positions = islice(run, legal), 0, [puzzle.start]
    while batch := list(islice(moves, _BATCH)):
        del positions[:-1]
        for move in batch:
            positions.append(puzzle.rules.after(positions[-1], *move))
        at = Review(puzzle, [State(None, position, k, 0) for k, position in enumerate(positions)]).first_slip(0)
        if at is not None:
            before, (_, source, dest) = positions[at], batch[at]
            return Slip(run.line(made + at), made + at + 1, top_move(before, source, dest), before)
        made += len(batch)
    return None
