"""What playing and the path both need to move rings by hand."""

from collections.abc import Callable

from hanoi.core.refusal import Cause, Refusal
from hanoi.core.rules import Peg, Position
from hanoi.game.coach import Blocked
from hanoi.game.history import Game
from hanoi.text.line import Line, said
from hanoi.ui.board.board import Board
from hanoi.ui.board.drag import BoardInput
from hanoi.ui.board.hand import Piece
from hanoi.ui.board.marks import Marks, ghost_of
from hanoi.ui.kit.commands import Command, Reply


def piece_from(game: Game, peg: Peg, rings: range) -> Piece:
    targets = frozenset(move.dest for move, _ in game.puzzle.rules.options(game.position) if move.source == peg)
    return Piece(rings, peg, targets)


def act_out(board: Board, piece: Piece, refusal: Refusal) -> Line:
    """Returns the words that go with it."""
    board.refused(piece.rings, refusal.dest, at_the_tip=refusal.cause is not Cause.TOO_LARGE)
    return said(refusal.message, "bad")


def blocked_marks(position: Position, blocked: Blocked) -> Marks:
    """The tower that is in the way, and its ghost where it belongs."""
    rings, peg = blocked.errand.rings, blocked.errand.peg
    return Marks((ghost_of(position, rings, peg),), halos=((rings, "bad"),))


def with_empty_hand(drag: BoardInput, commands: list[Command]) -> list[Command]:
    """Each of them first puts back whatever is held."""

    def after_putting_back(run: Callable[[], Reply]) -> Callable[[], Reply]:
        def both() -> Reply:
            drag.put_back()
            return run()

        return both

    return [command._replace(run=after_putting_back(command.run)) for command in commands]
