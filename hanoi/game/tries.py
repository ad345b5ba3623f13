"""Tries: the attempts of a game that is played against par. All of them are kept, and the player may go back to any.

Only the last try can change. It ends when the player restarts, or takes back two moves or more and plays another.
A new move from anywhere else begins a new try, which starts with the moves that led there.
"""

from hanoi.core.rules import Move, Position
from hanoi.game.history import Attempt, Game

_FORGIVEN = 1  # move that may be taken back and replaced within one try


def make_way_for_a_move(game: Game) -> None:
    """Begin a new try at the position on the board, unless a new move can join the try that is there."""
    attempt = game.attempt
    taken_back = len(attempt.states) - 1 - attempt.cursor
    if attempt is game.attempts[-1] and not attempt.won and taken_back <= _FORGIVEN:
        return
    _begin(game, Attempt(attempt.path(), attempt.cursor, seconds=attempt.seconds, helped=attempt.helped))


def restart(game: Game) -> None:
    _begin(game, game.new_attempt())


def go_to(game: Game, attempt: Attempt, moves: int) -> None:
    """Put a try on the board, as it stood after so many moves."""
    game.current, attempt.cursor = game.attempts.index(attempt), moves
    game.revision += 1


def moves_of(attempt: Attempt) -> list[Move]:
    """Return all the moves of a try, with the solver's and those that are taken back."""
    positions = [state.position for state in attempt.states]
    return list(map(move_between, positions, positions[1:]))


def move_between(before: Position, after: Position) -> Move:
    """Return the move that leads from one position to another, which must be one move away."""
    index = next(index for index, peg in enumerate(before) if peg != after[index])
    return Move(index + 1, before[index], after[index])


def repeats_a_win(game: Game, won: Attempt) -> bool:
    """Return whether another try has won with the same moves. Doing without the help that it had is a new win."""
    others = (other for other in game.attempts if other.won and other is not won)
    return any(moves_of(other) == moves_of(won) and (won.helped or not other.helped) for other in others)


def _begin(game: Game, attempt: Attempt) -> None:
    if not game.attempts[-1].has_moves:  # A try with no move is not worth a row.
        game.attempts.pop()
    game.attempts.append(attempt)
    go_to(game, attempt, attempt.cursor)
