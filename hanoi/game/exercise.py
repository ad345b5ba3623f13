"""Marks a learner's answers in a practice step of the path, and decides when the step is passed.

A wrong answer changes nothing on the board, so the learner is never lost: they are told why, and try again. But only
first tries count. After the step's own rounds, more are drawn until enough answers in a row were right.

In Plan it yourself, the prompts fade as the answers come right, and only decisions with no prompt count.
"""

from random import Random

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Move, Peg, placed, span, top_ring
from hanoi.core.solve.tree import Solution
from hanoi.game.history import Game
from hanoi.game.path import PathStep
from hanoi.game.program import Carry
from hanoi.game.rounds import Round, Task, Topic, drawn_round, round_of

_RIGHT_TO_LOSE_THE_LABELS, _RIGHT_TO_LOSE_THE_PEG = 2, 3  # decisions
_MISSES_WHEN_STRUGGLING = 3


class Exercise:
    """A learner's progress through one practice step."""

    def __init__(self, step: PathStep, seed: str) -> None:
        self.step = step
        self.rounds_done = 0
        self.asked = self.misses = self.in_a_row = 0
        self._right_decisions = self._right_since_a_miss = 0
        self._missed = False  # whether the current task has had a wrong answer or a hint
        self._draws = Random(seed)
        self._begin(round_of(step.kind, step.puzzle))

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
        is_last_round = self.rounds_done + 1 >= len(self.step.puzzles)
        return self.task is None and is_last_round and (self.is_led or self.in_a_row >= self.step.in_a_row)

    @property
    def shows_the_plan(self) -> bool:
        """Whether the plan so far is written out, and the peg to keep free is labelled."""
        return self.step.kind != "plan" or self._right_decisions < _RIGHT_TO_LOSE_THE_LABELS

    @property
    def names_the_peg(self) -> bool:
        """Whether a question says which peg the larger ring needs."""
        return self.step.kind != "plan" or self._right_decisions < _RIGHT_TO_LOSE_THE_PEG

    @property
    def is_struggling(self) -> bool:
        """Whether the learner has missed several times, and has had nothing right since the last miss."""
        return self.misses >= _MISSES_WHEN_STRUGGLING and self._right_since_a_miss == 0

    @property
    def planned(self) -> list[Move]:
        """The moves that the learner has planned for and not yet made, the largest ring's first."""
        done = self.round.tasks[: self.tasks_done]
        made = [task.job for task in done if task.topic is Topic.ACROSS]
        return [task.job for task in done if task.topic is Topic.WHERE_TO_WAIT and task.job not in made]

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
            self._miss()
            self.wrong_answer = given
            return False
        if task.is_a_move:
            self._carry(self.piece_on(given[0]), given[1])
        self.was_right = not (self._missed or self.is_led)
        self.asked += 1
        self._right_since_a_miss += self.was_right
        if self.was_right and (self.step.kind != "plan" or (task.is_a_decision and not self.names_the_peg)):
            self.in_a_row += 1
        if self.was_right and task.is_a_decision:
            self._right_decisions += 1
        self.tasks_done += 1
        self.wrong_answer, self.hints, self._missed = "", 0, False
        self.played_on: list[Carry] = []  # by the toy, after this answer
        if self.round.is_only_planned:
            self._play_on()
        return True

    def hint(self) -> None:
        """Count a request for a hint, which costs the same as a wrong answer."""
        if self.task:
            self._miss()
            self.wrong_answer = ""
            self.hints += 1

    def next_round(self) -> None:
        self.rounds_done += 1
        kind, puzzles = self.step.kind, self.step.puzzles
        if self.rounds_done < len(puzzles):
            self._begin(round_of(kind, puzzles[self.rounds_done]))
        else:
            self._begin(drawn_round(kind, self.round, self.rounds_done, self._draws))

    def _begin(self, new: Round) -> None:
        self.round = new
        self.game = Game(new.puzzle)
        self.tasks_done = 0
        self.carries: list[Solution] = []  # the single moves that each gesture stood for
        self.played_on = []
        self.was_right = False  # whether the last answer was right at the first try
        # These two are about the current task.
        self.wrong_answer = ""
        self.hints = 0

    def _carry(self, rings: range, peg: Peg) -> None:
        game = self.game
        self.carries.append(Puzzle(game.puzzle.rules, game.position, placed(game.position, rings, peg)).solution())
        for move in self.carries[-1].moves():
            game.play(move.source, move.dest)

    def _play_on(self) -> None:
        """Make the moves up to the next question or, once the run of answers is long enough, all that are left."""
        while (task := self.task) and (task.is_a_move or self.in_a_row >= self.step.in_a_row):
            if task.is_a_move:
                ring = task.job.ring
                rings = span(ring, ring) if task.topic is Topic.ACROSS else span(1, ring - 1)
                self._carry(rings, task.answer[1])
                self.played_on.append(Carry(rings, self.game.position))
            self.tasks_done += 1

    def _miss(self) -> None:
        self.was_right = False
        if not (self._missed or self.is_led):
            self._missed = True
            self.misses += 1
            self.in_a_row = self._right_since_a_miss = 0
