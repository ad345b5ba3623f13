"""Sets the rounds of the path's practice steps. A round is one puzzle, and a list of tasks about it."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import permutations, takewhile
from random import Random
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Move, Rules, span, third
from hanoi.game.path import StepKind

_CARRIED_IN_A_PLAN = 2  # rings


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


class Round(NamedTuple):
    puzzle: Puzzle
    tasks: list[Task]
    carried: int = 1  # how many of the smallest rings lift as one piece


def round_of(kind: StepKind, puzzle: Puzzle) -> Round:
    """Return the round that a step of this kind makes of a puzzle."""
    job = _job_of(puzzle)
    if kind == "first move":
        _, source, dest = puzzle.solution().move(0)
        return Round(puzzle, [Task(Topic.FIRST_MOVE, job, source + dest)])
    if kind != "plan":
        return Round(puzzle, list(_three_moves(job)), carried=job.ring - 1)
    tasks = list(_planned_tower(job, is_going_home=True))
    if job.ring < puzzle.rings:  # The large ring has landed. To keep the round short, the rest is only planned.
        tasks = list(takewhile(lambda task: not task.is_a_move, tasks))
    return Round(puzzle, tasks, _CARRIED_IN_A_PLAN)


def drawn_round(kind: StepKind, before: Round, number: int, draws: Random) -> Round:
    """Return a step's round of this number, drawn at random. Its pegs differ from those of the round before it."""
    last = before.tasks[0].job
    source, dest = draws.choice([(a, b) for a, b in permutations("ABC", 2) if a != last.source and b != last.dest])
    if kind == "first move":
        # The answer goes to each of these pegs in turn, so no habit such as "to the spare peg" is right for long.
        towards = (dest, third(source, dest), source)[number % 3]
        return round_of(kind, _scramble(Move(draws.choice((3, 4)), source, dest), towards, draws))
    size = draws.choice((4, 5))
    landed = dest if kind == "plan" else ""  # With a ring home, a tower must wait on a peg that is not empty.
    return round_of(kind, Puzzle(Rules(), source * size + landed, dest * size + landed))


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


def _planned_tower(job: Move, is_going_home: bool) -> Iterator[Task]:
    """Yield the questions and moves that take a tower across, recursing until the smaller tower can be carried."""
    ring, source, dest = job
    spare = third(source, dest)
    if is_going_home:
        yield Task(Topic.WHICH_RING, job, str(ring))
    yield Task(Topic.WHERE_TO_WAIT, job, spare)
    if ring - 1 > _CARRIED_IN_A_PLAN:
        yield from _planned_tower(Move(ring - 1, source, spare), is_going_home=False)
        yield Task(Topic.ACROSS, job, source + dest)
        yield from _planned_tower(Move(ring - 1, spare, dest), is_going_home)
    else:
        yield from _three_moves(job)


def _three_moves(job: Move) -> Iterator[Task]:
    _, source, dest = job
    spare = third(source, dest)
    yield Task(Topic.ASIDE, job, source + spare)
    yield Task(Topic.ACROSS, job, source + dest)
    yield Task(Topic.ON_TOP, job, spare + dest)
