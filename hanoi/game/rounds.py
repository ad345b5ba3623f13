"""Sets the rounds of the path's practice steps. A round is one puzzle, and a list of tasks about it."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import permutations
from random import Random
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Move, Rules, span, third
from hanoi.game.path import StepKind

_CARRIED_IN_A_PLAN = 2  # rings
_MOST_MOVED_BY_HAND, _ONLY_PLANNED = 4, 6  # rings. A taller tower's first half has seven questions within its first.
_CARRIED_SIZES = (4, 7)  # The moves for five or six rings would give away the step that predicts them.


class Topic(Enum):
    # Asked, and answered with a ring or a peg
    WHICH_RING = auto()
    WHERE_TO_WAIT = auto()
    # Done, by moving rings
    ASIDE = auto()
    ACROSS = auto()
    ON_TOP = auto()
    FIRST_MOVE = auto()


class Task(NamedTuple):
    """One thing for the learner to do: a question to answer, or a move to make."""

    topic: Topic
    job: Move  # the move of the largest ring in the tower that the task is about
    answer: str  # a ring's number, a peg, or the two pegs of a move

    @property
    def is_a_move(self) -> bool:
        return len(self.answer) == 2

    @property
    def is_a_decision(self) -> bool:
        """Whether it takes choosing where a tower waits. Every other task of a plan follows from those choices."""
        return self.topic in (Topic.WHERE_TO_WAIT, Topic.ASIDE)


class Round(NamedTuple):
    puzzle: Puzzle
    tasks: list[Task]
    carried: int = 1  # how many of the smallest rings lift as one piece
    is_only_planned: bool = False  # The learner answers its questions, and the toy makes its moves.


def round_of(kind: StepKind, puzzle: Puzzle) -> Round:
    """Return the round that a step of this kind makes of a puzzle."""
    job = _job_of(puzzle)
    if kind == "first move":
        _, source, dest = puzzle.solution().move(0)
        return Round(puzzle, [Task(Topic.FIRST_MOVE, job, source + dest)])
    if kind != "plan":
        return Round(puzzle, list(_three_moves(job)), carried=job.ring - 1)
    if puzzle.rings <= _MOST_MOVED_BY_HAND:
        return Round(puzzle, list(_tower_by_hand(job, is_going_home=True)), _CARRIED_IN_A_PLAN)
    # Once the largest ring is home, the rest is carried on top, since its questions would be the easy ones.
    ring, source, dest = job
    spare, (_, across, on_top) = third(source, dest), _three_moves(job)
    tasks = [Task(Topic.WHERE_TO_WAIT, job, spare), *_tower_in_questions(Move(ring - 1, source, spare)), across, on_top]
    return Round(puzzle, tasks, _CARRIED_IN_A_PLAN, is_only_planned=True)


def drawn_round(kind: StepKind, before: Round, number: int, draws: Random) -> Round:
    """Return a step's round of this number, drawn at random. Its pegs differ from those of the round before it."""
    last = before.tasks[0].job
    source, dest = draws.choice([(a, b) for a, b in permutations("ABC", 2) if a != last.source and b != last.dest])
    if kind == "first move":
        # The answer goes to each of these pegs in turn, so no habit such as "to the spare peg" is right for long.
        towards = (dest, third(source, dest), source)[number % 3]
        return round_of(kind, _scramble(Move(draws.choice((3, 4)), source, dest), towards, draws))
    size = _ONLY_PLANNED if kind == "plan" else draws.choice(_CARRIED_SIZES)
    return round_of(kind, Puzzle(Rules(), source * size, dest * size))


def _scramble(job: Move, towards: str, draws: Random) -> Puzzle:
    """Return a puzzle whose largest ring has this job but is not yet free, and whose first move ends on `towards`."""
    while True:
        start = "".join(draws.choices("ABC", k=job.ring - 1)) + job.source
        puzzle = Puzzle(Rules(), start, job.dest * job.ring)
        first = puzzle.solution().move(0)
        if first != job and first.dest == towards:
            return puzzle


def _job_of(puzzle: Puzzle) -> Move:
    """Return the move that takes home the largest ring that is out of place."""
    ring = max(ring for ring in span(1, puzzle.rings) if puzzle.start[ring - 1] != puzzle.goal[ring - 1])
    return Move(ring, puzzle.start[ring - 1], puzzle.goal[ring - 1])


def _tower_by_hand(job: Move, is_going_home: bool) -> Iterator[Task]:
    """Yield the questions and moves that take a tower across. The smallest tower is carried, with no question."""
    ring, source, dest = job
    spare = third(source, dest)
    if is_going_home:
        yield Task(Topic.WHICH_RING, job, str(ring))
    if ring - 1 > _CARRIED_IN_A_PLAN:
        yield Task(Topic.WHERE_TO_WAIT, job, spare)
        yield from _tower_by_hand(Move(ring - 1, source, spare), is_going_home=False)
        yield Task(Topic.ACROSS, job, source + dest)
        yield from _tower_by_hand(Move(ring - 1, spare, dest), is_going_home)
    else:
        yield from _three_moves(job)


def _tower_in_questions(job: Move) -> Iterator[Task]:
    """Yield a question for each tower that must wait somewhere, and after each the moves that follow from it."""
    ring, source, dest = job
    spare = third(source, dest)
    yield Task(Topic.WHERE_TO_WAIT, job, spare)
    if ring - 1 > _CARRIED_IN_A_PLAN:
        yield from _tower_in_questions(Move(ring - 1, source, spare))
        yield Task(Topic.ACROSS, job, source + dest)
        yield from _tower_in_questions(Move(ring - 1, spare, dest))
    else:
        yield from _three_moves(job)


def _three_moves(job: Move) -> Iterator[Task]:
    _, source, dest = job
    spare = third(source, dest)
    yield Task(Topic.ASIDE, job, source + spare)
    yield Task(Topic.ACROSS, job, source + dest)
    yield Task(Topic.ON_TOP, job, spare + dest)
