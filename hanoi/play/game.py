"""A game is a puzzle and a history: a list of steps, and a cursor that Undo and Redo move."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from hanoi.core import tables
from hanoi.core.errors import HanoiError
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Move, Peg, Position, top_move

MOST_RINGS = 64
_WORTH_KEEPING = 20  # moves by hand


class Run(NamedTuple):
    """One run of the solver, however long."""

    moves: int
    position: Position


@dataclass(eq=False)
class Attempt:
    """The entry that begins a game or restarts it. It holds what Undo does not take back."""

    seconds: float = 0.0
    helped: bool = False


class Step(NamedTuple):
    entry: Move | Run | Attempt
    position: Position
    moves: int
    seconds: float
    began: int  # the index of its attempt's step


Mark = tuple[int, list[Step]]


def most_rings(pegs: int) -> int:
    """That can be played."""
    return tables.MOST_RINGS.get(pegs, MOST_RINGS)


def require_watchable(puzzle: Puzzle) -> None:
    if not 1 <= puzzle.rings <= MOST_RINGS:
        raise HanoiError(f"The window takes 1 to {MOST_RINGS} rings, not {puzzle.rings}.")


def require_playable(puzzle: Puzzle) -> None:
    require_watchable(puzzle)
    puzzle.require_exact()


class Game:
    def __init__(self, puzzle: Puzzle, name: str = "") -> None:
        require_playable(puzzle)
        self.puzzle, self.name = puzzle, name
        self.steps = [Step(Attempt(), puzzle.start, 0, 0.0, 0)]
        self.cursor = 0
        self._studied: Attempt | None = None  # whose win was looked into afterwards

    @property
    def step(self) -> Step:
        return self.steps[self.cursor]

    @property
    def position(self) -> Position:
        return self.step.position

    @property
    def moves(self) -> int:
        return self.step.moves

    @property
    def attempt(self) -> Attempt:
        entry = self.steps[self.step.began].entry
        assert isinstance(entry, Attempt)
        return entry

    @property
    def solved(self) -> bool:
        return self.position == self.puzzle.goal

    @property
    def under_way(self) -> bool:
        """Whether the clock runs."""
        return not self.solved and (self.moves > 0 or self.attempt.seconds > 0)

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor + 1 < len(self.steps)

    @property
    def can_restart(self) -> bool:
        return self.moves > 0 or self.attempt.seconds > 0 or self.attempt.helped

    def play(self, source: Peg, dest: Peg) -> None:
        """The one way that a move is made, by mouse, key, hint or file. Raises IllegalMove."""
        after = self.puzzle.rules.after(self.position, None, source, dest)
        self._append(top_move(self.position, source, dest), after, 1)

    def show_the_way(self) -> None:
        """Every kind of help comes through here. After a win it counts only if the win is then undone."""
        if self.solved:
            self._studied = self.attempt
        else:
            self.attempt.helped = True

    def run(self, run: Run) -> None:
        self.show_the_way()
        if run.moves:
            self._append(run, run.position, run.moves)

    def restart(self) -> None:
        if self.can_restart:
            self.begin(Attempt())

    def begin(self, attempt: Attempt) -> None:
        self.steps[self.cursor + 1 :] = [Step(attempt, self.puzzle.start, 0, 0.0, self.cursor + 1)]
        self.cursor += 1

    def mark(self) -> Mark:
        return self.cursor, self.steps[self.cursor + 1 :]

    def return_to(self, mark: Mark) -> None:
        """Forget what was done since the mark, and have back what could be redone then."""
        self.cursor, self.steps[mark[0] + 1 :] = mark

    def keep_unfinished(self) -> bool:
        """Whether there is anything to carry on with.

        If the solver finished this game, a longer attempt by hand may lie behind a restart: the game goes back to it.
        """
        if not self.solved:
            return len(self.steps) > 1
        by_hand = Counter(step.began for step in self.steps[: self.cursor + 1] if isinstance(step.entry, Move))
        least, end = max(_WORTH_KEEPING, by_hand[self.step.began] + 1), self.step.began
        while end and self.attempt.helped:
            last = self.steps[end - 1]
            if by_hand[last.began] >= least and last.position != self.puzzle.goal:
                self.return_to((end - 1, []))
                return True
            end = last.began
        return False

    def undo(self) -> None:
        if self._studied is self.attempt:
            self.attempt.helped = True
        self.cursor -= self.can_undo

    def redo(self) -> None:
        self.cursor += self.can_redo

    def path(self, most: int | None = None) -> list[Step]:
        """The steps of this attempt up to the cursor, or the last few of them."""
        first = self.step.began if most is None else max(self.step.began, self.cursor - most)
        return self.steps[first : self.cursor + 1]

    def retrace(self, steps: list[Step]) -> None:
        """Begin again and follow another game's path, as Take over and Retry from here do. That is help."""
        self.restart()
        self.show_the_way()
        for step in steps:
            if not isinstance(step.entry, Attempt):
                self.attempt.seconds = step.seconds
                self._append(step.entry, step.position, step.moves - self.moves)

    def _append(self, entry: Move | Run, position: Position, moves: int) -> None:
        step = Step(entry, position, self.moves + moves, self.attempt.seconds, self.step.began)
        self.steps[self.cursor + 1 :] = [step]
        self.cursor += 1
