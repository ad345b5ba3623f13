"""Sets and marks the practice steps of the path. Each has a few rounds, and each round a list of tasks.

A wrong answer changes nothing on the board, so the learner is never lost: they are told why, and try again. But only
first tries count. A miss adds another round about the same thing, and the step is passed when no round is left.
"""

import random
from collections.abc import Iterator
from enum import Enum, auto
from itertools import permutations
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Move, Peg, Rules, placed, span, third, top_ring
from hanoi.core.solve.tree import Solution
from hanoi.game.history import Game
from hanoi.game.outline import Role
from hanoi.game.path import PathStep, StepKind

PEG_NAMES = ("src", "dest", "spare")
_CARRIED_IN_A_PLAN = 2  # rings


class Topic(Enum):
    # Asked, and answered with a number or a peg
    WHICH_RING = auto()
    WHERE_TO = auto()
    WHERE_TO_WAIT = auto()
    BASE_CASE = auto()
    INNER_PEG = auto()
    # Done, by moving rings
    ASIDE = auto()
    ACROSS = auto()
    ON_TOP = auto()
    FIRST_MOVE = auto()


class Task(NamedTuple):
    """One thing for the learner to do: a question to answer, or a move to make."""

    topic: Topic
    job: Move  # the move of the largest ring in the tower that the task is about
    answer: str  # a number, a peg, or the two pegs of a move
    role: Role = Role.WHOLE  # what that tower's journey does for a larger ring
    name: str = ""  # for an inner peg, which of PEG_NAMES is asked for

    @property
    def is_a_move(self) -> bool:
        return len(self.answer) == 2


class Round(NamedTuple):
    """One puzzle, and the tasks that are set about it."""

    puzzle: Puzzle
    tasks: list[Task]
    carried: int = 1  # how many of the smallest rings lift as one piece
    owed_for: Topic | None = None  # the topic that was missed, if a miss added this round


class Exercise:
    """A learner's progress through one practice step."""

    def __init__(self, step: PathStep, seed: str) -> None:
        self.step = step
        self.rounds = [_round_of(step.kind, puzzle) for puzzle in step.puzzles]  # The first is under way.
        self.rounds_done = 0
        self.asked = self.right_at_first = 0
        self._missed = False  # whether the current task has had a wrong answer or a hint
        self._draws = random.Random(seed)
        self._begin_round()

    @property
    def round(self) -> Round:
        return self.rounds[0]

    @property
    def task(self) -> Task | None:
        """The task to be done now, or None once the round is over."""
        return self.round.tasks[self.tasks_done] if self.tasks_done < len(self.round.tasks) else None

    @property
    def is_led(self) -> bool:
        """Whether ghosts show every move, so that the learner decides nothing and no miss counts."""
        return self.step.kind == "led"

    @property
    def passed(self) -> bool:
        return self.task is None and len(self.rounds) == 1

    @property
    def planned(self) -> list[Move]:
        """The moves that the learner has named and not yet made, the largest ring's first."""
        done = self.round.tasks[: self.tasks_done]
        made = [task.job for task in done if task.topic is Topic.ACROSS]
        return [task.job for task in done if task.topic is Topic.WHERE_TO and task.job not in made]

    def piece_on(self, peg: Peg) -> range:
        """Return the rings that lift together from a peg: the carried tower, or else the top ring alone."""
        top = top_ring(self.game.position, peg)
        return span(1, self.round.carried) if top == 1 else span(top, top)

    def answer(self, given: str) -> bool:
        """Mark an answer, and return whether it was right.

        A right move is also made, ring by ring through the rules.
        """
        task = self.task
        assert task is not None
        if given != task.answer:
            self._miss(task)
            self.wrong_answer = given
            return False
        if task.is_a_move:
            game = self.game
            after = placed(game.position, self.piece_on(given[0]), given[1])
            self.carries.append(Puzzle(game.puzzle.rules, game.position, after).solution())
            for move in self.carries[-1].moves():
                game.play(move.source, move.dest)
        self.was_right = not (self._missed or self.is_led)
        self.asked += 1
        if self.was_right:
            self.right_at_first += 1
        self.tasks_done += 1
        self.wrong_answer, self.hints, self._missed = "", 0, False
        return True

    def hint(self) -> None:
        """Count a request for a hint, which costs the same as a wrong answer."""
        if self.task:
            self._miss(self.task)
            self.wrong_answer = ""
            self.hints += 1

    def next_round(self) -> None:
        del self.rounds[0]
        self.rounds_done += 1
        self._begin_round()

    def _begin_round(self) -> None:
        self.game = Game(self.round.puzzle)
        self.tasks_done = 0
        self.carries: list[Solution] = []  # the single moves that each gesture stood for
        self.was_right = False  # whether the last answer was right at the first try
        # These two are about the current task.
        self.wrong_answer = ""
        self.hints = 0

    def _miss(self, task: Task) -> None:
        """Count a task's first miss, and add rounds on its topic so that one lucky guess cannot pass the step."""
        self.was_right = False
        if self._missed or self.is_led:
            return
        self._missed = True
        topic = _ASKED_AGAIN_AS[self.step.kind].get(task.topic, task.topic)
        already_owed = [each.owed_for for each in self.rounds[1:]].count(topic)
        if already_owed < 2:
            self.rounds.append(self._extra_round(topic))
        in_a_row = 3 if topic is Topic.FIRST_MOVE else 2  # A first move is one guess between two.
        while len(self.rounds) <= in_a_row:
            self.rounds.append(self._extra_round(topic))

    def _extra_round(self, topic: Topic) -> Round:
        """Return a new round on a topic, with other pegs than the round before so that the same answer will not do."""
        before = self.rounds[-1].tasks[0].job
        fresh = [pair for pair in permutations("ABC", 2) if pair[1] != before.dest and pair[0] != before.source]
        source, dest = self._draws.choice([pair for pair in fresh if set(pair) != {before.source, before.dest}])
        size = self._draws.choice([size for size in (3, 4, 5) if size != before.ring])
        job, tower = Move(size, source, dest), Puzzle(Rules(), source * size, dest * size)
        if topic is Topic.INNER_PEG:
            call = self._draws.choice((Role.ASIDE, Role.ON_TOP))
            begins_at = tower.start if call is Role.ASIDE else third(source, dest) * (size - 1) + dest
            return Round(tower._replace(start=begins_at), _inner_pegs(job, call), owed_for=topic)
        if self.step.kind == "plan":
            one_home = Puzzle(Rules(), tower.start + dest, tower.goal + dest)
            return Round(
                one_home, [each for each in _questions(job, Role.ON_TOP) if each.topic is topic], owed_for=topic
            )
        return _round_of(self.step.kind, tower)._replace(owed_for=topic)


# For each kind of step, the topic of the extra round that a miss adds. A topic that is not listed is asked as it was.
_ASKED_AGAIN_AS: dict[StepKind, dict[Topic, Topic]] = {
    "carry": {Topic.ACROSS: Topic.ASIDE, Topic.ON_TOP: Topic.ASIDE},
    "plan": {Topic.ASIDE: Topic.WHERE_TO_WAIT, Topic.ACROSS: Topic.WHERE_TO, Topic.ON_TOP: Topic.WHERE_TO},
    "first move": {},
    "base case": {Topic.BASE_CASE: Topic.INNER_PEG},
}


def _round_of(kind: StepKind, puzzle: Puzzle) -> Round:
    largest = max(ring for ring in span(1, puzzle.rings) if puzzle.start[ring - 1] != puzzle.goal[ring - 1])
    job = Move(largest, puzzle.start[largest - 1], puzzle.goal[0])
    if kind == "first move":
        _, source, dest = puzzle.solution().move(0)
        return Round(puzzle, [Task(Topic.FIRST_MOVE, job, source + dest)])
    if kind == "base case":
        return Round(puzzle, [Task(Topic.BASE_CASE, job, "1"), *_inner_pegs(job, Role.ASIDE)])
    carried = _CARRIED_IN_A_PLAN if kind == "plan" else largest - 1
    return Round(puzzle, list(_tower_tasks(job, Role.WHOLE, carried, asking=kind == "plan")), carried)


def _tower_tasks(job: Move, role: Role, carried: int, asking: bool) -> Iterator[Task]:
    """Yield the tasks that move a tower, recursing until the smaller tower is small enough to carry."""
    ring, source, dest = job
    spare = third(source, dest)
    if asking:
        yield from _questions(job, role)
    if ring - 1 > carried:
        yield from _tower_tasks(Move(ring - 1, source, spare), Role.ASIDE, carried, asking)
        yield Task(Topic.ACROSS, job, source + dest)
        yield from _tower_tasks(Move(ring - 1, spare, dest), Role.ON_TOP, carried, asking)
    else:
        yield Task(Topic.ASIDE, job, source + spare)
        yield Task(Topic.ACROSS, job, source + dest)
        yield Task(Topic.ON_TOP, job, spare + dest)


def _questions(job: Move, role: Role) -> list[Task]:
    return [
        Task(Topic.WHICH_RING, job, str(job.ring), role),
        Task(Topic.WHERE_TO, job, job.dest, role),
        Task(Topic.WHERE_TO_WAIT, job, third(job.source, job.dest), role),
    ]


def _inner_pegs(job: Move, call: Role) -> list[Task]:
    """Return the three questions that ask for the src, dest and spare of one of the job's two inner calls."""
    _, source, dest = job
    spare = third(source, dest)
    pegs = (source, spare, dest) if call is Role.ASIDE else (spare, dest, source)
    return [Task(Topic.INNER_PEG, job, peg, call, name) for name, peg in zip(PEG_NAMES, pegs, strict=True)]
