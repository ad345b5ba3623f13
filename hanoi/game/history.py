"""The history of what a player has done to a puzzle.

A game is a list of attempts: Restart begins another. An attempt is a list of states and a cursor, which Undo and Redo
move. A state is reached by one move of the player's, or by any number of the solver's. The referee decides what counts
as a win, as help or as practice.
"""

import os
import time
from dataclasses import dataclass, field
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Move, Peg, Position, top_move
from hanoi.game.catalogue import require_playable
from hanoi.game.kinds import FREE_PLAY, Kind
from hanoi.game.records import Stars, stars


class SolverMoves(NamedTuple):
    """Moves that the solver made in a row. They are one entry in a history, so one Undo takes them all back."""

    moves: int
    position: Position  # where they led


class State(NamedTuple):
    """A point in an attempt: the position, and the moves and time that it took to get there."""

    entry: Move | SolverMoves | None  # what led here; None at the start
    position: Position
    moves: int
    seconds: float


class SetAside(NamedTuple):
    """The player's moves that could have been redone when the solver began. Undoing the solver brings them back."""

    cursor: int
    states: list[State]


@dataclass(eq=False)
class Attempt:
    """The play since a restart: its states from the start, and a cursor at the one that is on the board."""

    states: list[State]
    cursor: int = 0
    set_aside: SetAside | None = None
    # Undo does not take these back.
    seconds: float = 0.0
    helped: bool = False
    won: bool = False
    goes_on_from_its_slip: bool = False  # The player was told where par was lost, and played on. It is not stored.
    # A win is stored under this id, so it counts once even if a crash makes the player repeat the last move.
    id: str = field(default_factory=lambda: f"{time.time_ns()}-{os.urandom(3).hex()}")

    @property
    def can_undo(self) -> bool:
        return self.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.cursor + 1 < len(self.states)

    @property
    def length(self) -> int:
        """The number of its moves, including those that are undone."""
        return self.states[-1].moves

    @property
    def has_moves(self) -> bool:
        return len(self.states) > 1

    @property
    def moves_by_hand(self) -> int:
        """The number of the player's own moves, including those that are undone or set aside."""
        states = self.states + self.set_aside.states if self.set_aside else self.states
        return sum(1 for state in states if isinstance(state.entry, Move))

    def path(self, most: int | None = None) -> list[State]:
        """Return the states up to and including the cursor's, going back at most `most` entries if that is given."""
        first = 0 if most is None else max(0, self.cursor - most)
        return self.states[first : self.cursor + 1]


class Game:
    """A puzzle, and all of the player's attempts at it."""

    def __init__(self, puzzle: Puzzle, kind: Kind = FREE_PLAY) -> None:
        require_playable(puzzle)
        self.puzzle = puzzle
        self.kind = kind
        self.attempts = [self.new_attempt()]
        self.current = 0  # the index of the attempt on the board
        self.revision = 0  # rises with every change but the clock's

    @property
    def attempt(self) -> Attempt:
        return self.attempts[self.current]

    @property
    def state(self) -> State:
        return self.attempt.states[self.attempt.cursor]

    @property
    def position(self) -> Position:
        return self.state.position

    @property
    def moves(self) -> int:
        return self.state.moves

    @property
    def solved(self) -> bool:
        return self.position == self.puzzle.goal

    @property
    def has_three_stars(self) -> bool:
        """Whether one of its attempts was won unaided, in the fewest moves."""
        return any(attempt.won and all(self.stars_of(attempt)) for attempt in self.attempts)

    @property
    def can_restart(self) -> bool:
        return self.attempt.has_moves or self.attempt.helped or self.attempt.seconds > 0

    def stars_of(self, won: Attempt) -> Stars:
        return stars(won.length, won.helped, self.puzzle.best)

    def play(self, source: Peg, dest: Peg) -> None:
        """Move the top ring of one peg to another, or raise IllegalMove.

        Every move of the player's comes through here, whether from the mouse, a key, a hint or a file.
        """
        after = self.puzzle.rules.after(self.position, None, source, dest)
        move = top_move(self.position, source, dest)
        attempt = self.attempt
        if attempt.can_redo and attempt.states[attempt.cursor + 1].entry == move:
            self.redo()  # Only a different move gives up those that were undone.
        else:
            self._add(move, after, moves=1)
            attempt.set_aside = None
            del self.attempts[self.current + 1 :]
        if self.solved:
            attempt.won = True

    def add_solver_moves(self, solver_moves: SolverMoves) -> None:
        """Add the solver's moves as one entry, setting aside any moves of the player's that could be redone."""
        if not solver_moves.moves:
            return
        attempt = self.attempt
        later = attempt.states[attempt.cursor + 1 :]
        if any(isinstance(state.entry, Move) for state in later):
            attempt.set_aside = SetAside(attempt.cursor, later)
        self._add(solver_moves, solver_moves.position, solver_moves.moves)

    def mark_helped(self) -> None:
        self.attempt.helped = True
        self.revision += 1

    def undo(self) -> None:
        """Go back one entry, or from the start of an attempt to the attempt before."""
        if self.attempt.can_undo:
            self.attempt.cursor -= 1
            self._put_moves_back()
        elif self.current > 0:
            self.current -= 1
        self.revision += 1

    def redo(self) -> None:
        """Go forward one entry, or from the end of an attempt to the attempt after."""
        if self.attempt.can_redo:
            self.attempt.cursor += 1
        elif self.current + 1 < len(self.attempts):
            self.current += 1
        self.revision += 1

    def restart(self) -> None:
        self.current += 1
        self.attempts.insert(self.current, self.new_attempt())
        self.revision += 1

    def new_attempt(self) -> Attempt:
        return Attempt([State(None, self.puzzle.start, 0, 0.0)])

    def _put_moves_back(self) -> None:
        attempt = self.attempt
        if attempt.set_aside and attempt.set_aside.cursor == attempt.cursor:
            attempt.states[attempt.cursor + 1 :] = attempt.set_aside.states
            attempt.set_aside = None

    def _add(self, entry: Move | SolverMoves, position: Position, moves: int) -> None:
        attempt = self.attempt
        state = State(entry, position, self.moves + moves, attempt.seconds)
        attempt.cursor += 1
        attempt.states[attempt.cursor :] = [state]
        self.revision += 1


def states_after_solver(puzzle: Puzzle, solver_moves: SolverMoves) -> list[State]:
    """Return the states of a new game in which the solver has made these moves."""
    game = Game(puzzle)
    game.add_solver_moves(solver_moves)
    return game.attempt.path()
