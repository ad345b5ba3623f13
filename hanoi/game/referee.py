"""Decides what counts as a win and as practice. The window changes a game only through the referee.

These are the rules of the record:

1. An attempt is helped once the way has been shown: `help.py` says which are. A helped game that is opened again with
   no move on the board is restarted. Crossing a restart with Undo or Redo keeps the help from either side.
2. A win is stored once, when the player makes the last move. A game that the solver finishes is no win.
3. Whatever follows a win in the same attempt is practice. So is playing on from the demo or from a review, and a
   step of the path with leading ghosts, questions or carrying. Any other step is a real game, and its coach is no help.
4. Practice is a game apart. It never touches the player's own, and it is not kept.
5. Outside practice, no move that the player made is lost unless they play a different one in its place.

Against par, the attempts are tries: see `tries.py`. There a win is followed by another try, and not by practice.
"""

from collections.abc import Callable
from datetime import date
from enum import Enum, auto

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Peg, top_move
from hanoi.core.solve.tree import Solution
from hanoi.game import tries
from hanoi.game.help import Help
from hanoi.game.history import Attempt, Game, SolverMoves, State
from hanoi.game.kinds import Kind, has_par


class Ending(Enum):
    WIN = auto()
    PRACTICE = auto()
    BY_SOLVER = auto()
    NOTHING_TO_DO = auto()  # The start is the goal.


class Referee:
    """The keeper of the player's own game, and of the practice game that may stand in for it on the board."""

    def __init__(self, own: Game, help: Help | None = None, today: Callable[[], date] = date.today) -> None:
        """`help` is what the player has had with their own game's puzzle."""
        self.own = own
        self.practice: Game | None = None
        self.help = help or Help()
        self._today = today

    @property
    def game(self) -> Game:
        """The game on the board: the practice game if there is one, or else the player's own."""
        return self.practice or self.own

    @property
    def has_par(self) -> bool:
        """Whether the game on the board is played against par, in tries."""
        return not self.practice and has_par(self.own.kind)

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

    # Help

    @property
    def is_helped(self) -> bool:
        """Whether the player's own attempt is helped. At its ending, it is as it was won."""
        attempt = self.own.attempt
        return attempt.helped if self.own.solved else self.help.covers(attempt, self._today())

    @property
    def is_helped_for_the_day(self) -> bool:
        """Whether no attempt at the player's own puzzle can be unaided before tomorrow."""
        return self._today() in self.help.days

    @property
    def help_would_count(self) -> bool:
        """Whether being shown the way through the game on the board would cost the player anything."""
        if self.game.puzzle == self.own.puzzle and self.help.would_cost_the_day(self._today()):
            return True
        return not (self.practice or self.own.solved or self.is_helped)

    def note_help(self) -> None:
        """Mark the attempt on the board if help covers it. A win is final, and so is a try that has ended."""
        own = self.own
        has_ended = own.attempt.won or (has_par(own.kind) and own.attempt is not own.attempts[-1])
        if self.is_helped and not (has_ended or own.attempt.helped):
            own.mark_helped()

    @property
    def tries(self) -> list[Attempt]:
        """The attempts that the player may go back to, the earliest first."""
        return [attempt for attempt in self.own.attempts if attempt is self.own.attempt or not self._hides(attempt)]

    # Moves

    def play(self, source: Peg, dest: Peg) -> bool:
        """Make a move, and return whether it is a win that should be stored. Raise IllegalMove if it is illegal."""
        if self.has_par:
            return self._play_in_a_try(source, dest)
        if self.game.solved:
            self._practise_from_here()
        self.note_help()
        self.game.play(source, dest)
        return self.ending is Ending.WIN

    def let_solver_play(self, since: int, solution: Solution, done: int) -> None:
        """Record that the solver has made the first `done` moves of a solution.

        `since` is where the history's cursor stood when the solver began, and each call replaces the entries after it.
        The solver's moves are one entry, except in a try, where each is a place to go back to.
        """
        game = self.game
        while game.attempt.cursor > since:
            game.undo()
            if self.has_par:
                game.attempt.states.pop()
        if self.has_par and done:
            tries.make_way_for_a_move(game)
            del game.attempt.states[since + 1 :]
        if not self.practice and done:
            game.mark_helped()
        for made in range(1, done + 1) if self.has_par else [done]:
            game.add_solver_moves(SolverMoves(1 if self.has_par else done, solution.position_after(made)))

    @property
    def can_undo(self) -> bool:
        return self.game.attempt.can_undo or self._can_cross_to(self.game.current - 1)

    @property
    def can_redo(self) -> bool:
        return self.game.attempt.can_redo or self._can_cross_to(self.game.current + 1)

    def undo(self) -> None:
        if self.can_undo:
            if self.game.attempt.won and not self.has_par:
                self._practise_from_here()
            self._step(self.game.undo)

    def redo(self) -> None:
        if self.can_redo:
            if self.game.attempt.won and self.game.attempt.can_redo and not self.has_par:
                self._practise_from_here()
            self._step(self.game.redo)

    def go_to(self, attempt: Attempt, moves: int) -> None:
        """Put one of the tries on the board, as it stood after so many moves."""
        tries.go_to(self.own, attempt, moves)

    @property
    def can_restart(self) -> bool:
        return self.practice is not None or self.own.can_restart or self.own.attempt.id in self.help.attempts

    def restart(self) -> None:
        self.end_practice()
        if self.can_restart:
            _restart(self.own)

    def add_time(self, seconds: float) -> None:
        """Add time to the attempt's clock, which counts only from the first move until the puzzle is solved."""
        game = self.game
        begun = game.moves > 0 or game.attempt.seconds > 0
        if begun and not (game.solved or game.attempt.won):
            game.attempt.seconds += seconds

    # Practice

    def practise(self, puzzle: Puzzle, states: list[State], kind: Kind) -> None:
        """Begin a practice game that has these states as its history."""
        self.practice = Game(puzzle, kind)
        self.practice.attempts = [Attempt(states.copy(), cursor=len(states) - 1, seconds=states[-1].seconds)]

    def end_practice(self) -> None:
        self.practice = None

    def _practise_from_here(self) -> None:
        if not self.practice:
            self.practise(self.own.puzzle, self.own.attempt.states, self.own.kind)
            self.game.attempt.cursor = self.own.attempt.cursor

    def _play_in_a_try(self, source: Peg, dest: Peg) -> bool:
        game, attempt = self.own, self.own.attempt
        game.puzzle.rules.after(game.position, None, source, dest)  # An illegal move must not begin a try.
        assert not game.solved, "A try ends at the goal."
        if attempt.can_redo and attempt.states[attempt.cursor + 1].entry == top_move(game.position, source, dest):
            game.redo()
            return False
        is_helped = self.is_helped
        tries.make_way_for_a_move(game)
        if is_helped:
            game.mark_helped()
        game.play(source, dest)
        return game.solved and not tries.repeats_a_win(game, game.attempt)

    def _hides(self, attempt: Attempt) -> bool:
        return self.help.hides(attempt, self.own, self._today())

    def _can_cross_to(self, index: int) -> bool:
        """Return whether Undo or Redo may lead to the attempt with this index. Tries are reached by their list."""
        attempts = self.game.attempts
        return not self.has_par and 0 <= index < len(attempts) and not self._hides(attempts[index])

    def _step(self, undo_or_redo: Callable[[], None]) -> None:
        """Undo or redo. Across a restart, both attempts are then helped if either is, unless it is won."""
        left = self.game.attempt
        undo_or_redo()
        both = left, self.game.attempt
        if left is not self.game.attempt and any(self.help.covers(each, self._today()) for each in both):
            for attempt in both:
                attempt.helped = attempt.helped or not attempt.won


def moves_at_stake(game: Game) -> int:
    """Return how many moves the player has made since the last attempt that they won."""
    moves = 0
    for attempt in reversed(game.attempts):
        if attempt.won:
            break
        moves += attempt.moves_by_hand
    return moves


def worth_keeping(game: Game) -> bool:
    if has_par(game.kind):
        return any(attempt.has_moves or attempt.helped for attempt in game.attempts)
    return (game.moves > 0 and not game.solved) or moves_at_stake(game) > 0


def reopened(game: Game, help: Help, today: date) -> Game:
    """Make a game ready to be opened again, and return it: as it was left, at its ending, or restarted.

    A helped game with no move on the board is restarted, or the player would seem to begin afresh and yet lose a star.
    """
    if help.calls_for_a_new_start(game, today):
        if game.attempt.has_moves or help.covers(game.attempt, today):
            _restart(game)
    elif has_par(game.kind):
        _go_to_the_finest_win(game, [each for each in game.attempts if each.won and not help.hides(each, game, today)])
    elif help.covers(game.attempt, today) and game.moves == 0 and not help.lasts_the_day:
        game.restart()
    return game


def carried_on(game: Game, help: Help, today: date) -> Game:
    """Make a stored game ready for a player who has chosen its puzzle again, and return it.

    A finished game is restarted, and Undo leads back to it. But a win against par stays at its ending.
    """
    if game.attempt.won and game.solved and not has_par(game.kind):
        game.current = len(game.attempts) - 1  # There may be a later attempt, which Undo had led back from.
    if game.solved and game.moves and not (has_par(game.kind) and game.attempt.won):
        _restart(game)
    return reopened(game, help, today)


def _go_to_the_finest_win(game: Game, wins: list[Attempt]) -> None:
    """Put the try with the most stars on the board at its ending, unless the player is working on a better one."""
    if wins and (game.has_three_stars or not moves_at_stake(game)):
        finest = min(wins, key=lambda win: (-game.stars_of(win).earned, win.length))
        if (finest, finest.length) != (game.attempt, game.moves):
            tries.go_to(game, finest, finest.length)


def _restart(game: Game) -> None:
    if has_par(game.kind):
        tries.restart(game)
    else:
        game.restart()
