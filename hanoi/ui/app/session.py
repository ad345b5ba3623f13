"""Keeps the context and the save folder in step: the player's game, their wins and their settings."""

from functools import cache
from typing import NamedTuple

from hanoi.core.errors import Report
from hanoi.core.puzzle import Puzzle
from hanoi.game.history import Game
from hanoi.game.records import Achievements, Summary
from hanoi.game.referee import Referee
from hanoi.storage.saves import SaveFolder
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import OpenGame


class Kept(NamedTuple):
    achievements: Achievements
    unfinished: list[Summary]


class Session:
    def __init__(self, folder: SaveFolder, context: Context) -> None:
        self.folder = folder
        self._context = context
        self._game: Game | None = None  # None while one is being opened
        # These are kept apart, for when the disk refuses them or was read just before they came.
        self._won_here: list[Summary] = []
        self._passed_here: set[str] = set()

    def leave_game(self) -> None:
        if self._game:
            self.folder.leave(self._game)
        self._game = None

    def find_game(self, asked: OpenGame, report: Report) -> Game:
        """Slow for a long game."""
        if asked.puzzle is None:
            return self.folder.last_game()
        return self.folder.game_of(asked.puzzle, asked.name, asked.key)

    def take_game(self, game: Game) -> None:
        self._game = game
        self._context.referee = Referee(game)

    def store_win(self) -> None:
        self._won_here.append(self.folder.add_win(self._context.referee.own))
        self.autosave()
        self._take(self._context.achievements)

    def store_pass(self, step_id: str) -> None:
        self.folder.add_pass(step_id)
        self._passed_here.add(step_id)
        self._context.achievements.practised.add(step_id)

    def read_kept(self, report: Report) -> Kept:
        """Read every win, pass and unfinished game. This is slow, and may fill a table for an older win's stars."""
        wins = self.folder.summaries("wins")
        wins = [win._replace(fewest=_fewest(win.puzzle)) if win.fewest is None else win for win in wins]
        unfinished = [game for game in self.folder.summaries("games") if game.unfinished]
        return Kept(Achievements(wins, self.folder.passes()), unfinished)

    def take_kept(self, kept: Kept) -> None:
        self._context.unfinished = kept.unfinished
        self._take(kept.achievements)

    def autosave(self) -> None:
        if self._game:
            self.folder.autosave(self._game)
        self.folder.save_settings(self._context.settings)

    def save_now(self) -> bool:
        """Even unchanged: another window may have taken its file over. Returns whether all is on disk."""
        if self._game:
            self.folder.save(self._game)
        self.folder.save_settings(self._context.settings)
        return self.folder.flush()

    def _take(self, achievements: Achievements) -> None:
        for win in self._won_here:
            achievements.add(win._replace(fewest=_fewest(win.puzzle)))
        achievements.practised |= self._passed_here
        self._context.achievements, self._context.newcomer = achievements, not achievements.has_won


@cache  # Tables are dropped, but their answers need not be.
def _fewest(puzzle: Puzzle) -> int:
    return puzzle.best
