"""The rule of help: which attempts count as helped, once the way through a puzzle has been shown.

Help always covers the attempts that were under way. With most puzzles that is all, since their method is meant to be
learned, and Restart begins an unaided attempt. But a puzzle of the book or a daily has an answer that could be copied.
So help with one lasts the day, whatever kind of game it is played in, and afterwards its helped moves are out of reach.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import date

from hanoi.game.history import Attempt, Game


@dataclass
class Help:
    """The help that the player has had with one puzzle."""

    lasts_the_day: bool = False
    days: set[date] = field(default_factory=set)  # on which the way was shown, if help lasts the day
    attempts: set[str] = field(default_factory=set)  # the ids of those that were under way

    def give(self, under_way: Iterable[Attempt], today: date) -> None:
        """Record that the way is being shown now."""
        self.attempts |= {attempt.id for attempt in under_way}
        if self.lasts_the_day:
            self.days.add(today)

    def covers(self, attempt: Attempt, today: date) -> bool:
        """Return whether a move that was added to an attempt now would be a helped one."""
        was_under_way = attempt.id in self.attempts and not attempt.won  # Help that comes after a win takes nothing.
        return attempt.helped or was_under_way or today in self.days

    def would_cost_the_day(self, today: date) -> bool:
        """Return whether showing the way now would put an unaided win off until tomorrow."""
        return self.lasts_the_day and today not in self.days

    def hides(self, attempt: Attempt, game: Game, today: date) -> bool:
        """Return whether an attempt is out of reach, because its helped moves could be copied into an unaided win."""
        return attempt.helped and self._can_be_won_unaided(game, today)

    def calls_for_a_new_start(self, game: Game, today: date) -> bool:
        """Return whether a game should open at its start, because it was last played with an earlier day's help."""
        played = [attempt for attempt in game.attempts if attempt.has_moves]
        was_helped = any(attempt.helped or attempt.id in self.attempts for attempt in [game.attempt, *played[-1:]])
        return was_helped and self._can_be_won_unaided(game, today)

    def _can_be_won_unaided(self, game: Game, today: date) -> bool:
        """Return whether help lasts the day, none has been given today, and three stars are still to be won."""
        return self.lasts_the_day and today not in self.days and not game.has_three_stars
