"""An exercise on the board: the learner's gestures and answers, and the single moves that a carry stands for."""

from typing import NamedTuple

from hanoi.core.rules import Peg, Position, span, top_ring
from hanoi.core.solve.tree import Solution
from hanoi.game import coach
from hanoi.game.lesson import Exercise, Kind
from hanoi.game.playback import Playback
from hanoi.text import lessons, playing
from hanoi.text.line import Line
from hanoi.ui.board.board import Board
from hanoi.ui.board.drag import Drag
from hanoi.ui.board.hold import Load
from hanoi.ui.board.marks import Ghost
from hanoi.ui.kit.commands import Reply
from hanoi.ui.screens.shared.intents import PlaySound
from hanoi.ui.screens.shared.moving import act_out, load_from
from hanoi.ui.screens.shared.replay import QUICKEST_EASED

_LONGEST_PLAYING_OUT = 4  # seconds
_SLOWEST_PLAYING_OUT = 3.2  # moves a second


class PlayingOut(NamedTuple):
    singles: Solution
    playback: Playback
    ghost: Ghost  # where the tower was dropped


class Bench:
    def __init__(self, exercise: Exercise, board: Board) -> None:
        self.exercise = exercise
        self.board = board
        self.drag = Drag(board, self._pick, self._drop)
        self.playing_out: PlayingOut | None = None
        self.remark: Line = ()
        self.blocked: coach.Blocked | None = None
        self._hinted_at: int | None = None  # the game's revision

    @property
    def position(self) -> Position:
        """What the board shows, which lags while a carry plays out."""
        if self.playing_out:
            return self.playing_out.singles.position_after(self.playing_out.playback.done)
        return self.exercise.game.position

    @property
    def at_rest(self) -> bool:
        return not self.playing_out and not self.board.in_flight

    @property
    def hinted(self) -> bool:
        return self._hinted_at == self.exercise.game.revision

    def hint(self) -> None:
        self._hinted_at = self.exercise.game.revision

    def tick(self, seconds: float) -> None:
        if self.playing_out is None:
            return
        singles, playback, _ = self.playing_out
        before = playback.done
        playback.tick(seconds)
        if playback.done == before + 1 and playback.speed <= QUICKEST_EASED:
            ring = singles.move(before).ring
            self.board.moved(span(ring, ring), self.position, 1 / playback.speed)
        elif playback.done != before:
            self.board.jump_to(self.position)
        if playback.finished and not self.board.in_flight:
            self.playing_out = None

    def catch_up(self) -> None:
        """The hand is never kept waiting."""
        if self.playing_out:
            self.playing_out = None
            self.board.jump_to(self.position)

    def undo(self, gestures: int = 1) -> None:
        for _ in range(gestures):
            self.exercise.undo()
        self.remark, self.blocked, self.playing_out = (), None, None

    def answer(self, peg: Peg) -> Reply:
        question = self.exercise.question
        if question is None:
            return None
        if peg == question.waiting.source:
            self.remark = lessons.not_an_answer(question)
            return None
        self.remark = ()
        if not self.exercise.answer(peg):
            return PlaySound("bump")
        if len(question.rings) > 1:
            self.remark = lessons.RIGHT
            return PlaySound("land")
        self.exercise.move(self.position[0], peg)  # Where one ring must wait is where it goes.
        self.board.moved(question.rings, self.position)
        return None

    def _pick(self, peg: Peg, touched: int) -> Load | None:
        self.catch_up()
        game = self.exercise.game
        if game.solved:
            return None
        if not top_ring(game.position, peg):
            self.remark = playing.empty_peg(peg)
            return None
        self.remark = ()
        return load_from(game, peg, self.exercise.piece_on(peg))

    def _drop(self, load: Load, dest: Peg) -> None:
        exercise = self.exercise
        if refusal := exercise.refusal(load.source, dest):
            self.remark = act_out(self.board, load, refusal)
            return
        ghost = self.board.landing_ghost(dest)
        singles = exercise.move(load.source, dest)
        if singles.length > 1 and ghost:
            speed = max(_SLOWEST_PLAYING_OUT + singles.length / 4, singles.length / _LONGEST_PLAYING_OUT)
            self.playing_out = PlayingOut(singles, Playback(singles.length, speed, lead_in=0.3), ghost)
            self.board.glide_to(self.position)  # Its rings are back where they were, to go one at a time.
        else:
            self.board.moved(load.rings, self.position)
        noticed = coach.notice(exercise.game) if exercise.page.kind is Kind.ALONE else None
        self.blocked = noticed if isinstance(noticed, coach.Blocked) else None
