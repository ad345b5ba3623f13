"""The game on the board: every way that it changes by hand, and what is shown and said after each."""

from typing import NamedTuple

from hanoi.core.rules import Move, Peg, span, top_ring
from hanoi.game import coach
from hanoi.game.coach import Advice
from hanoi.game.history import Game, SolverMoves
from hanoi.game.records import Record, record_broken
from hanoi.game.referee import Ending
from hanoi.game.review import Review
from hanoi.text import playing
from hanoi.text.line import Line
from hanoi.text.plans import Link
from hanoi.ui.board.board import Board
from hanoi.ui.board.drag import BoardInput
from hanoi.ui.board.hand import Piece
from hanoi.ui.board.marks import Marks, ghost_of
from hanoi.ui.kit.commands import Reply
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import StoreWin
from hanoi.ui.screens.shared.moving import act_out, blocked_marks, piece_from

_MOST_MOVES_COUNTED = 1000
_LONG_STILLNESS = 25  # seconds


class Cheer(NamedTuple):
    """For a game just finished by hand."""

    record: Record | None
    first_win: bool
    slips: int | None  # None where counting them would keep the window waiting
    landed: bool = False  # It waits for the last ring.


class Turns:
    def __init__(self, context: Context, board: Board) -> None:
        self.context = context
        self.board = board
        self.drag = BoardInput(board, self._pick, self._drop)
        self.step = context.step_named(self.game.name)
        # Each of these lasts only until the game next changes, but for advice that is being followed.
        self.remark: Line = ()
        self.advice: Advice | None = None
        self.noticed: coach.Freed | coach.Settled | coach.Blocked | None = None
        self.cheer: Cheer | None = None
        self.asking_about_review = False
        self.questioned = False  # by a hint, which has not yet shown its move
        self.hint_appears = context.clock.motion(0)
        self._changed_at = context.clock.now

    @property
    def game(self) -> Game:
        return self.context.referee.game

    @property
    def hinted_move(self) -> Move | None:
        return self.advice.plan.move if self.advice and self.advice.pending else None

    @property
    def ending(self) -> Ending | None:
        """Once the last ring has landed."""
        landed = self.cheer is None or self.cheer.landed
        return self.context.referee.ending if landed and self.game.puzzle.ready else None

    @property
    def is_coached(self) -> bool:
        return self.step is not None and self.step.chapter.coached

    @property
    def is_stuck(self) -> bool:
        """On a coached step, after a long stillness."""
        return self.is_coached and not self.game.solved and self.context.clock.now - self._changed_at > _LONG_STILLNESS

    def clear(self) -> None:
        self.remark = ()
        self.advice = self.noticed = self.cheer = None
        self.asking_about_review = self.questioned = False
        self._changed_at = self.context.clock.now

    def play(self, source: Peg, dest: Peg) -> Reply:
        """The one way from the window to a move, which must be legal."""
        context, advice, ring = self.context, self.advice, top_ring(self.game.position, source)
        won = context.referee.play(source, dest)
        game = self.game
        self.board.moved(span(ring, ring), game.position)
        self.clear()
        if advice and advice.outlives(Move(ring, source, dest)):
            self.advice = advice
        if self.step and game.puzzle.ready:
            self.noticed = coach.notice(game)
        if not game.solved:
            return None
        self.drag.gesture.by_keys = False
        best = context.achievements.best(game.puzzle) if won and not game.attempt.helped else None
        quick_to_count = game.puzzle.ready and game.attempt.cursor <= _MOST_MOVES_COUNTED
        slips = len(Review(game.puzzle, game.attempt.path()).mistakes()) if quick_to_count else None
        self.cheer = Cheer(record_broken(game.moves, game.attempt.seconds, best), won and context.newcomer, slips)
        return StoreWin() if won else None

    def undo(self) -> None:
        undone = self.game.state.entry
        self.context.referee.undo()
        self._ease(undone)

    def redo(self) -> None:
        within_this_attempt = self.game.attempt.can_redo
        self.context.referee.redo()
        self._ease(self.game.state.entry if within_this_attempt else None)

    def go_back(self) -> None:
        """To before the latest slip."""
        for _ in range(coach.moves_astray(self.game)):
            self.context.referee.undo()
        self.clear()

    def advise(self) -> None:
        asks_first = self.is_coached and not self.questioned
        self.clear()
        self.context.referee.mark_helped()
        if asks_first:
            self.questioned = True
            return
        self.advice = Advice(self.game)
        self.hint_appears = self.context.clock.motion(0.25)

    def choose_link(self, link: Link) -> Reply:
        """An errand is shown as a ghost. The last link is the move itself, and is made."""
        self.drag.put_back()
        if self.advice and link.errand:
            self.advice.errand, self.advice.is_chosen = link.errand, True
        elif move := self.hinted_move:
            return self.play(move.source, move.dest)
        return None

    def marks(self) -> Marks:
        position, move = self.game.position, self.hinted_move
        marks = Marks(halos=((span(move.ring, move.ring), "accent"),), arrows=((move, "accent"),)) if move else Marks()
        marks = marks._replace(drawn=self.hint_appears.share)
        if self.drag.holding:
            return Marks(self.drag.ghosts, arrows=marks.arrows)
        if isinstance(self.noticed, coach.Blocked):
            return blocked_marks(position, self.noticed)
        if self.advice and (errand := self.advice.errand_shown):
            return marks._replace(ghosts=(ghost_of(position, errand.rings, errand.peg, faint=move is None),))
        return marks._replace(ghosts=(ghost_of(position, span(move.ring, move.ring), move.dest),)) if move else marks

    def _ease(self, entry: Move | SolverMoves | None) -> None:
        self.clear()
        if isinstance(entry, Move):
            self.board.moved(span(entry.ring, entry.ring), self.game.position)

    def _pick(self, peg: Peg, touched: int) -> Piece | None:
        top = top_ring(self.game.position, peg)
        if not top:
            self.remark = playing.empty_peg(peg)
            return None
        self.remark = playing.only_the_top(top, touched) if touched > top else ()
        return piece_from(self.game, peg, span(top, top))

    def _drop(self, piece: Piece, dest: Peg) -> Reply:
        game = self.game
        if refusal := game.puzzle.rules.refusal(game.position, None, piece.source, dest):
            self.remark = act_out(self.board, piece, refusal)
            return None
        return self.play(piece.source, dest)
