"""The player's turns: every way that the game changes by hand, and what is said after each."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from hanoi.core.rules import Move, Peg, placed, span, top_ring
from hanoi.game import coach
from hanoi.game.coach import Advice
from hanoi.game.history import Attempt, Game, SolverMoves, State
from hanoi.game.path import PathStep
from hanoi.game.reasons import Slip
from hanoi.game.records import Record, record_broken
from hanoi.game.referee import Ending
from hanoi.game.review import Review
from hanoi.game.tries import move_between
from hanoi.text import playing
from hanoi.text.line import Line
from hanoi.text.plans import Link
from hanoi.ui.board.drag import BoardInput
from hanoi.ui.board.hand import Piece
from hanoi.ui.kit.commands import Reply
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import PlaySound, StoreWin, TakeHelp
from hanoi.ui.screens.shared.moving import act_out, piece_from

_MOST_MOVES_REVIEWED = 1000  # at the ending, to count the slips. More would keep the window waiting.

Words = Callable[[], Line]  # They are worded each time that they are shown, and so follow a change of language.


class HintQuestion(NamedTuple):
    """A hint that has asked the player to think, and has not yet shown its move."""

    words: Words
    rings: tuple[int, ...] = ()  # those that it is about, to be given halos


class SecondChance(NamedTuple):
    """A hint that has taken the player back to just before their slip."""

    slip: Slip


class HelpWarning(NamedTuple):
    """A warning that a command would show the way. Giving that command again goes through with it."""

    words: Words
    command_id: str


class Finish(NamedTuple):
    """What is known of a game that has just been finished by hand."""

    record: Record | None
    is_first_win: bool
    slips: int | None  # None in a game too long to count them
    landed: bool = False  # The ending waits for the last ring to land.


class Remark(NamedTuple):
    """A passing word, such as a refusal. What it interrupts comes back when a ring is next lifted."""

    words: Words
    interrupts: "Saying" = None


Hint = Advice | HintQuestion | Slip | SecondChance
Saying = Hint | HelpWarning | coach.Freed | coach.Settled | coach.Blocked | Finish | Remark | None


class Turns:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._board = context.board
        self.referee = context.referee
        self.hand = BoardInput(context.board, self._pick, self._drop)
        self.step = self.game.kind if isinstance(self.game.kind, PathStep) else None
        self.saying: Saying = None  # It lasts until the game next changes. Advice lasts while it is being followed.
        self.said_at = context.clock.now
        self.hint_appears = context.clock.motion(0)
        self._slip_told_at: State | None = None  # where the player stood when a hint told of their slip

    @property
    def game(self) -> Game:
        return self.referee.game

    @property
    def topic(self) -> Saying:
        """What is being said, leaving aside any passing remark."""
        return self.saying.interrupts if isinstance(self.saying, Remark) else self.saying

    @property
    def hinted_move(self) -> Move | None:
        """The move that a hint has shown, until it is made."""
        topic = self.topic
        return topic.plan.move if isinstance(topic, Advice) and topic.pending else None

    @property
    def finish(self) -> Finish | None:
        return self.topic if isinstance(self.topic, Finish) else None

    @property
    def ending(self) -> Ending | None:
        """How the game has ended, once its last ring has landed."""
        return self.referee.ending if self.finish is None or self.finish.landed else None

    @property
    def is_coached(self) -> bool:
        return self.step is not None and self.step.chapter.coached

    @property
    def can_be_dismissed(self) -> bool:
        return self.topic is not None and self.finish is None

    def say(self, saying: Saying) -> None:
        self.saying, self.said_at = saying, self._context.clock.now

    def remark(self, words: Words) -> None:
        self.saying = Remark(words, self.topic)

    def update(self, seconds: float) -> Reply:
        """Let the hand follow the pointer, and celebrate once the last ring has landed."""
        self.hand.update(seconds, self._context.pointer)
        if self.finish is None or self.finish.landed or self._board.in_flight:
            return None
        self.say(self.finish._replace(landed=True))
        self._board.celebrate()
        return PlaySound("win" if self.game.moves <= self.game.puzzle.best else "solved")

    def play(self, source: Peg, dest: Peg) -> Reply:
        """Make a legal move. The hand, the keys and the hint all move rings through here."""
        topic, move = self.topic, Move(top_ring(self.game.position, source), source, dest)
        plays_on_from_a_slip = self.game.state is self._slip_told_at
        is_a_win = self.referee.play(source, dest)
        if plays_on_from_a_slip:
            self.game.attempt.goes_on_from_its_slip = True
        self._board.moved(span(move.ring, move.ring), self.game.position)
        if self.game.solved:
            self.hand.gesture.by_keys = False
            self.say(self._finished(is_a_win))
            return StoreWin() if is_a_win else None
        noticed = coach.notice(self.game) if self.step else None
        still_followed = topic if isinstance(topic, Advice) and topic.follow(move) else None
        self.say(noticed or still_followed)
        return None

    def undo(self) -> None:
        undone = self.game.state.entry
        self.referee.undo()
        self._show_crossing(undone)

    def redo(self) -> None:
        within_this_attempt = self.game.attempt.can_redo
        self.referee.redo()
        self._show_crossing(self.game.state.entry if within_this_attempt else None)

    def go_back(self) -> None:
        """Undo to just before the latest slip."""
        for _ in range(coach.moves_astray(self.game)):
            self.referee.undo()
        self.say(None)

    def go_to(self, attempt: Attempt, moves: int) -> None:
        """Put one of the tries on the board, as it stood after so many moves."""
        self.hand.put_back()
        before, is_one_move = self.game.position, attempt is self.game.attempt and abs(moves - self.game.moves) == 1
        self.referee.go_to(attempt, moves)
        self._show_crossing(move_between(before, self.game.position) if is_one_move else None)

    def hint(self, give: Callable[[], None]) -> Reply:
        """Make the move that a hint has shown, or else ask for help, which `give` will then say."""
        if move := self.hinted_move:
            return self.play(move.source, move.dest)
        if self.game.solved:
            self.remark(playing.nothing_to_move)
            return None
        return TakeHelp(give)

    def advise(self) -> None:
        """Show the best move, and the plan that leads to it."""
        self.say(Advice(self.game))
        self.hint_appears = self._context.clock.motion(0.25)

    def tell_of(self, slip: Slip) -> None:
        self.say(slip)
        self._slip_told_at = self.game.state
        self.hint_appears = self._context.clock.motion(0.25)

    def choose_link(self, link: Link) -> Reply:
        """Show the errand of one link of a hint's chain as a ghost. The last link is the move itself, and is made."""
        self.hand.put_back()
        topic = self.topic
        if isinstance(topic, Advice) and link.errand:
            topic.errand, topic.is_chosen = link.errand, True
        elif move := self.hinted_move:
            return self.play(move.source, move.dest)
        return None

    def _finished(self, is_a_win: bool) -> Finish:
        game, attempt = self.game, self.game.attempt
        best = self._context.achievements.best(game.puzzle) if is_a_win and not attempt.helped else None
        slips = len(Review(game.puzzle, attempt.path()).mistakes()) if attempt.cursor <= _MOST_MOVES_REVIEWED else None
        return Finish(record_broken(game.moves, attempt.seconds, best), is_a_win and self._context.newcomer, slips)

    def _show_crossing(self, entry: Move | SolverMoves | None) -> None:
        """Animate the entry that Undo or Redo has crossed, if it is one move. After any other, the rings glide."""
        self.say(None)
        if isinstance(entry, Move):
            others = placed(self._board.position, span(entry.ring, entry.ring), self.game.position[entry.ring - 1])
            if others == self.game.position:  # At an ending, the toy may have been showing the key move.
                self._board.moved(span(entry.ring, entry.ring), self.game.position)

    def _pick(self, peg: Peg, touched: int) -> Piece | None:
        top = top_ring(self.game.position, peg)
        if self.referee.has_par and self.game.solved:  # A try ends at the goal.
            return None
        if not top:
            self.remark(partial(playing.empty_peg, peg))
            return None
        self.saying = None if isinstance(self.topic, HelpWarning) else self.topic
        if touched > top:
            self.remark(partial(playing.only_the_top, top, touched))
        return piece_from(self.game, peg, span(top, top))

    def _drop(self, piece: Piece, dest: Peg) -> Reply:
        if refusal := self.game.puzzle.rules.refusal(self.game.position, None, piece.source, dest):
            act_out(self._board, piece, refusal)
            self.remark(partial(playing.refused, refusal))
            return None
        return self.play(piece.source, dest)
