"""Decides what counts as a win, as help and as practice. The window changes a game only through the referee.

These are the rules of the record:

1. An attempt is helped once the player has asked to be shown the way. Only Restart clears that, and a
   helped game that is opened again with no move on the board is restarted. Crossing a restart with Undo or Redo keeps
   the help from either side.
2. A win is stored once, when the player makes the last move. A game that the solver finishes is no win.
3. Whatever follows a win in the same attempt is practice. So is playing on from the demo or from a review, and a
   step of the path with leading ghosts, questions or carrying. Any other step is a real game, and its coach is no help.
4. Practice is a game apart. It never touches the player's own, and it is not kept.
5. Outside practice, no move that the player made is lost unless they play a different one in its place.
"""

from enum import Enum, auto

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Peg
from hanoi.core.solve.tree import Solution
from hanoi.game.history import Attempt, Game, SolverMoves, State


class Ending(Enum):
    WIN = auto()
    PRACTICE = auto()
    BY_SOLVER = auto()
    NOTHING_TO_DO = auto()  # The start is the goal.


class Referee:
    """The keeper of the player's own game, and of the practice game that may stand in for it on the board."""

    def __init__(self, own: Game) -> None:
        self.own = own
        self.practice: Game | None = None

    @property
    def game(self) -> Game:
        """The game on the board: the practice game if there is one, or else the player's own."""
        return self.practice or self.own

    @property
    def ending(self) -> Ending | None:
        """The way that the game on the board ended, or None if it is not solved."""
        game = self.game
        if not game.solved:
            return None
        if game.state.entry is None:
            return Ending.NOTHING_TO_DO
        if isinstance(game.state.entry, SolverMoves):
            return Ending.BY_SOLVER
        return Ending.PRACTICE if self.practice else Ending.WIN

    @property
    def help_would_count(self) -> bool:
        """Whether being shown the way would cost the player anything."""
        return not (self.practice or self.own.attempt.helped or self.own.solved)

    def play(self, source: Peg, dest: Peg) -> bool:
        """Make a move, and return whether it is a win that should be stored. Raise IllegalMove if it is illegal."""
        if self.game.solved:
            self._practise_from_here()
        self.game.play(source, dest)
        return self.ending is Ending.WIN

    def mark_helped(self) -> None:
        if self.help_would_count:
            self.own.mark_helped()

    def let_solver_play(self, since: int, solution: Solution, done: int) -> None:
        """Record that the solver has made the first `done` moves of a solution.

        `since` is where the history's cursor stood when the solver began. Each call replaces the entry after it, so
        that all the solver's moves stay one entry.
        """
        self.mark_helped()
        if self.game.attempt.cursor > since:
            self.game.undo()
        self.game.add_solver_moves(SolverMoves(done, solution.position_after(done)))

    def undo(self) -> None:
        if self.game.attempt.won:
            self._practise_from_here()
        left = self.game.attempt
        self.game.undo()
        _share_help(left, self.game.attempt)

    def redo(self) -> None:
        if self.game.attempt.won and self.game.attempt.can_redo:
            self._practise_from_here()
        left = self.game.attempt
        self.game.redo()
        _share_help(left, self.game.attempt)

    def restart(self) -> None:
        self.end_practice()
        if self.own.can_restart:
            self.own.restart()

    def add_time(self, seconds: float) -> None:
        """Add time to the attempt's clock, which counts only from the first move until the puzzle is solved."""
        game = self.game
        begun = game.moves > 0 or game.attempt.seconds > 0
        if begun and not game.solved:
            game.attempt.seconds += seconds

    def practise(self, puzzle: Puzzle, states: list[State], name: str) -> None:
        """Begin a practice game that has these states as its history."""
        self.practice = Game(puzzle, name)
        self.practice.attempts = [Attempt(states.copy(), cursor=len(states) - 1, seconds=states[-1].seconds)]

    def end_practice(self) -> None:
        self.practice = None

    def _practise_from_here(self) -> None:
        if not self.practice:
            self.practise(self.own.puzzle, self.own.attempt.states, self.own.name)
            self.game.attempt.cursor = self.own.attempt.cursor


def _share_help(one: Attempt, other: Attempt) -> None:
    """Mark both attempts as helped if either is. An attempt that is won stays as it was, since a win is final."""
    if one.helped or other.helped:
        for attempt in (one, other):
            if not attempt.won:
                attempt.helped = True


def moves_at_stake(game: Game) -> int:
    """Return how many moves the player has made since the last attempt that they won."""
    moves = 0
    for attempt in reversed(game.attempts):
        if attempt.won:
            break
        moves += attempt.moves_by_hand
    return moves


def worth_keeping(game: Game) -> bool:
    return (game.moves > 0 and not game.solved) or moves_at_stake(game) > 0


def reopened(game: Game) -> Game:
    """Return a game that is being opened again, restarted if it was helped and has no move on the board.

    Otherwise the player would seem to begin afresh, and still lose the star for playing without help.
    """
    if game.attempt.helped and game.moves == 0:
        game.restart()
    return game


def carried_on(game: Game) -> Game:
    """Return a stored game, ready for a player who comes back to its puzzle.

    A finished game is restarted, and Undo leads back to it.
    """
    if game.attempt.won and game.solved:
        game.current = len(game.attempts) - 1  # There may be a later attempt, which Undo had led back from.
    if game.solved and game.moves:
        game.restart()
    return reopened(game)
