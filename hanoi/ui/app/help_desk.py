"""The help desk: every way of showing a solution passes through here, and is recorded before it is shown.

`game/help.py` says what the record then means.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from hanoi.core.puzzle import Puzzle
from hanoi.game.help import Help
from hanoi.game.history import Attempt
from hanoi.game.kinds import has_par
from hanoi.game.records import is_plain_tower
from hanoi.language import tr
from hanoi.storage.saves import SaveFolder
from hanoi.ui.kit.commands import Reply
from hanoi.ui.screens.shared import intents
from hanoi.ui.screens.shared.context import Context


class HelpDesk:
    def __init__(self, context: Context, folder: SaveFolder, reveal: Callable[[intents.Revealing], Reply]) -> None:
        self._context = context
        self._folder = folder
        self._reveal = reveal

    def act(self, intent: intents.Revealing) -> Reply:
        referee = self._context.referee
        if isinstance(intent, intents.ShowDemo | intents.ShowReview):
            if is_plain_tower(intent.puzzle):  # Its way is the trick itself, and no puzzle's answer.
                return self._reveal(intent)
            return self._look_up(intent.puzzle, partial(self._ask_or_give, intent))
        if referee.game.puzzle != referee.own.puzzle or referee.help.would_cost_the_day(self._context.today):
            return self._look_up(referee.game.puzzle, partial(self._give_on_the_board, intent))
        return self._give_on_the_board(intent, referee.help, [])

    def _look_up(self, puzzle: Puzzle, then: Callable[[Help, list[Attempt]], Reply]) -> Reply:
        """Return the intent that reads a puzzle's help and its attempts under way, and hands them to `then`."""
        folder = self._folder
        return intents.WaitFor(
            lambda _: (folder.help_with(puzzle), folder.attempts_under_way(puzzle)), lambda found: then(*found)
        )

    def _give_on_the_board(self, intent: intents.Revealing, help: Help, elsewhere: list[Attempt]) -> Reply:
        """Record help with the game on the board. Other games of its puzzle share that only if it lasts the day."""
        referee = self._context.referee
        help.give([] if referee.practice else [referee.own.attempt], self._context.today)
        referee.note_help()
        if help.lasts_the_day:  # Otherwise the attempt's own mark is all that need be stored.
            help.give(elsewhere, self._context.today)
            self._folder.save_help(referee.game.puzzle)
        return self._reveal(intent)

    def _ask_or_give(
        self, intent: intents.ShowDemo | intents.ShowReview, help: Help, under_way: list[Attempt]
    ) -> Reply:
        """Record a demo or a review, which may be of any puzzle. Ask first if it would cost the player a star."""
        context, puzzle = self._context, intent.puzzle
        unaided = [attempt for attempt in under_way if not (attempt.won or help.covers(attempt, context.today))]
        has_every_star = any(has_par(win.kind) and all(win.stars) for win in context.achievements.wins_of(puzzle))
        costs_the_day = help.would_cost_the_day(context.today) and not has_every_star
        if not intent.agreed and (unaided or costs_the_day):
            return _question(intent, costs_the_day)
        help.give(under_way, context.today)
        context.referee.note_help()
        if unaided or help.lasts_the_day:
            self._folder.save_help(puzzle)
        return self._reveal(intent)


def _question(intent: intents.ShowDemo | intents.ShowReview, costs_the_day: bool) -> intents.Ask:
    cost = tr("You have a game of this puzzle under way, and it would count as helped.")
    if costs_the_day:
        cost = tr("This is a puzzle of the book or a daily. Any win of it today would count as helped.")
    return intents.Ask(tr("Show the way?"), cost, tr("Show me"), replace(intent, agreed=True))
