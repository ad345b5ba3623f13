"""Helpers for the screens on which rings are moved by hand."""

from hanoi.core.refusal import Cause, Refusal
from hanoi.core.rules import Peg, Position
from hanoi.game.coach import Blocked
from hanoi.game.history import Game
from hanoi.ui.board.board import Board
from hanoi.ui.board.drag import BoardInput
from hanoi.ui.board.hand import Piece
from hanoi.ui.board.marks import Marks, ghost_of
from hanoi.ui.kit.commands import Action, Command, Reply


def piece_from(game: Game, peg: Peg, rings: range) -> Piece:
    """Return these rings as a piece for the hand to lift, with the pegs that the rules let it land on."""
    targets = frozenset(move.dest for move, _ in game.puzzle.rules.options(game.position) if move.source == peg)
    return Piece(rings, peg, targets)


def act_out(board: Board, piece: Piece, refusal: Refusal) -> None:
    """Show a refusal: the piece bumps on the smaller ring or on the forbidden peg, and goes back."""
    board.refused(piece.rings, refusal.dest, at_the_tip=refusal.cause is not Cause.TOO_LARGE)


def blocked_marks(position: Position, blocked: Blocked) -> Marks:
    """Return marks for a tower that is in the way: a red halo round it, and its ghost where it belongs."""
    rings, peg = blocked.errand.rings, blocked.errand.peg
    return Marks((ghost_of(position, rings, peg),), halos=((rings, "bad"),))


def with_empty_hand(hand: BoardInput, commands: list[Command]) -> list[Command]:
    """Return the commands, changed so that each first puts back the ring that is held."""

    def after_putting_back(run: Action) -> Action:
        def both() -> Reply:
            hand.put_back()
            return run()

        return both

    if not hand.holding:
        return commands
    return [command._replace(run=after_putting_back(command.run)) for command in commands]
