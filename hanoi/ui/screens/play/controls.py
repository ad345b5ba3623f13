"""The commands that both play screens have: the history, Explain, the solver and the review."""

from functools import partial
from itertools import pairwise

from hanoi.game.calls import CallCursor, cursor_at
from hanoi.game.review import Review
from hanoi.language import tr
from hanoi.text import playing
from hanoi.ui.explain.explained import Explained, Stride
from hanoi.ui.explain.panel import Withheld
from hanoi.ui.kit.commands import Action, Command, Reply
from hanoi.ui.screens.play.turns import HelpWarning, Turns, Words
from hanoi.ui.screens.shared import intents
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.explaining import Explain

_TRAIL = 200  # moves that the Map shows


class Controls:
    def __init__(self, context: Context, turns: Turns, tab: str | None) -> None:
        """Given a tab, Explain begins open on it."""
        self._referee = context.referee
        self._turns = turns
        self.explain = Explain(context, turns.game.puzzle, self._explained, tab)

    def commands(self, restart: Action) -> list[Command]:
        """Return Undo, Redo, Restart, Explain and Review. Held down, the first two repeat only as far as a restart."""
        referee, turns, attempt = self._referee, self._turns, self._turns.game.attempt
        undo = Command("undo", tr("Undo"), turns.undo, ("u", "ctrl+z"), "undo", referee.can_undo)
        redo = Command("redo", tr("Redo"), turns.redo, ("r", "ctrl+y", "ctrl+shift+z"), "redo", referee.can_redo)
        return [
            undo._replace(repeats=attempt.can_undo, is_echoed=True),
            redo._replace(repeats=attempt.can_redo, is_echoed=True),
            Command("restart", tr("Restart"), restart, ("n",), enabled=referee.can_restart),
            *self.explain.commands(),
            Command("review", tr("Review"), self.review, ("v",), enabled=turns.game.moves > 0),
        ]

    def while_explain_waits(self) -> list[Command]:
        """Return the command that accepts help, if Explain is open and waiting for that. It takes Hint's key."""
        return [self._accept_help()] if self.explain.panel.is_open and self._referee.help_would_count else []

    def solve(self, paused_after: int | None = None) -> Reply:
        if self._turns.game.solved:
            self._turns.remark(playing.nothing_to_move)
            return None
        return intents.ShowSolver(self.explain.panel.open_tab, paused_after)

    def review(self) -> Reply:
        if self._referee.help_would_count and self.warns_first(self.cost(playing.review_is_help), "review"):
            return None
        game = self._turns.game
        states = game.attempt.states.copy() if self._referee.has_par else game.attempt.path()  # A try is seen whole.
        review = Review(game.puzzle, states)
        return intents.TakeHelp(partial(intents.ShowReview, review, kind=game.kind, agreed=True))

    def warns_first(self, words: Words, command_id: str) -> bool:
        """Warn of what a command would do, unless that has just been done. Return whether it warned."""
        topic = self._turns.topic
        if isinstance(topic, HelpWarning) and topic.command_id == command_id:
            return False
        self._turns.say(HelpWarning(words, command_id))
        return True

    def cost(self, words: Words) -> Words:
        """Return a warning of help, which also says so if that help would last the day."""
        return partial(playing.for_the_day, words) if self._referee.help.lasts_the_day else words

    def _accept_help(self) -> Command:
        return Command("show me", tr("Show me"), intents.TakeHelp, ("h",))

    def _explained(self) -> Explained | Withheld:
        """Return what the Explain panel shows: the way on from here, unless the player has yet to accept help."""
        if self._referee.help_would_count:
            return Withheld(self.cost(playing.explain_is_help)(), self._accept_help())
        game = self._turns.game
        cursor = cursor_at(game.puzzle, game.position)
        trail = [Stride(before.position, after.position) for before, after in pairwise(game.attempt.path(_TRAIL))]

        if self._turns.step:  # There is no solver in a step.
            return Explained(game.puzzle, game.position, cursor, cursor, trail)

        def solve_up_to(part: CallCursor) -> Reply:
            return self.solve(max(0, part.done - cursor.done))

        def solve_through(part: CallCursor) -> Reply:
            return solve_up_to(part.over())

        return Explained(game.puzzle, game.position, cursor, cursor, trail, solve_up_to, solve_through)
