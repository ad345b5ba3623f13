"""Keeps the context and the save folder in step: the player's game, their wins and their settings."""

from functools import cache
from typing import NamedTuple

from hanoi.core.errors import Report
from hanoi.core.puzzle import Puzzle
from hanoi.game.catalogue import tower
from hanoi.game.history import Game
from hanoi.game.records import Achievements, Summary
from hanoi.game.referee import Referee
from hanoi.storage.saves import SaveFolder
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import OpenGame


class Kept(NamedTuple):
    wins: list[Summary]
    unfinished: list[Summary]


class Session:
    def __init__(self, folder: SaveFolder, context: Context) -> None:
        self.folder = folder
        self._context = context
        self._game: Game | None = None  # None while one is being opened
        self._won_here: list[Summary] = []  # kept apart, for when the disk refuses them

    def leave_game(self) -> None:
        if self._game:
            self.folder.leave(self._game)
        self._game = None

    def find_game(self, asked: OpenGame, report: Report) -> Game:
        """Slow for a long game."""
        if asked.puzzle is None:
            return self.folder.last_game() or Game(tower(3))
        return self.folder.game_of(asked.puzzle, asked.name, asked.key)

    def take_game(self, game: Game) -> None:
        self._game = game
        self._context.referee = Referee(game)

    def store_win(self) -> None:
        win = self.folder.add_win(self._context.referee.own)
        self._won_here = [win, *(each for each in self._won_here if each.key != win.key)]
        self.autosave()
        self._take_wins(self._context.achievements.wins)

    def read_kept(self, report: Report) -> Kept:
        """Slow: it reads every kept game, and fills any table that an older win's stars need."""
        wins = self.folder.summaries("wins")
        wins = [win._replace(fewest=_fewest(win.puzzle)) if win.fewest is None else win for win in wins]
        return Kept(wins, [game for game in self.folder.summaries("games") if game.unfinished])

    def take_kept(self, kept: Kept) -> None:
        self._context.unfinished = kept.unfinished
        self._take_wins(kept.wins)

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

    def _take_wins(self, wins: list[Summary]) -> None:
        known = {win.key for win in wins}
        self._context.achievements = Achievements([win for win in self._won_here if win.key not in known] + wins)
        self._context.newcomer = not self._context.achievements.wins


@cache  # Tables are dropped, but their answers need not be.
def _fewest(puzzle: Puzzle) -> int:
    return puzzle.best
