"""The help desk: every way of showing a solution passes through here, and is recorded before it is shown.

`game/help.py` says what the record then means.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from hanoi.core.puzzle import Puzzle
from hanoi.game.help import Help
from hanoi.game.history import Attempt
from hanoi.game.records import MOST_STARS, is_plain_tower
from hanoi.language import tr
from hanoi.storage.saves import SaveFolder
from hanoi.ui.app.gate import Gate
from hanoi.ui.kit.commands import Reply
from hanoi.ui.screens.shared import intents
from hanoi.ui.screens.shared.context import Context


class HelpDesk:
    def __init__(
        self, context: Context, folder: SaveFolder, gate: Gate, reveal: Callable[[intents.Revealing], Reply]
    ) -> None:
        self._context = context
        self._folder = folder
        self._gate = gate
        self._reveal = reveal

    def act(self, intent: intents.Revealing) -> Reply:
        if not isinstance(intent, intents.ShowDemo | intents.ShowReview):
            self._help_on_the_board()
        elif not is_plain_tower(intent.puzzle):  # A classic tower's way is the trick itself, and no puzzle's answer.
            then = partial(self._help_apart_from_the_board, intent)
            self._gate.wait_for(lambda _: self._look_up(intent.puzzle), lambda found: then(*found))
            return None
        return self._reveal(intent)

    def _help_on_the_board(self) -> None:
        """Record help with the game on the board. In practice, no attempt of the player's own is under way."""
        referee, puzzle = self._context.referee, self._context.referee.game.puzzle
        help = referee.help if puzzle == referee.own.puzzle else self._folder.help_with(puzzle)
        help.give([] if referee.practice else [referee.own.attempt], self._context.today)
        referee.note_help()
        if help.lasts_the_day:  # Otherwise the attempt's own mark is all that need be stored.
            self._folder.save_help(puzzle)

    def _look_up(self, puzzle: Puzzle) -> tuple[Help, list[Attempt]]:
        return self._folder.help_with(puzzle), self._folder.attempts_under_way(puzzle)

    def _help_apart_from_the_board(
        self, intent: intents.ShowDemo | intents.ShowReview, help: Help, under_way: list[Attempt]
    ) -> Reply:
        """Record a demo or a review, which may be of any puzzle. Ask first if it would cost the player a star."""
        context, puzzle = self._context, intent.puzzle
        unaided = [attempt for attempt in under_way if not (attempt.won or help.covers(attempt, context.today))]
        costs_the_day = help.would_cost_the_day(context.today) and context.achievements.stars(puzzle) < MOST_STARS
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
