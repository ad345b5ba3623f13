"""Keeps the context and the save folder in step: the player's game, their wins and their settings."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from hanoi.core.errors import Report
from hanoi.core.puzzle import Puzzle
from hanoi.game.history import Game
from hanoi.game.records import Achievements, Summary
from hanoi.game.referee import Referee
from hanoi.storage.saves import SaveFolder
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import OpenGame


class SavedRecords(NamedTuple):
    """All that the save folder holds, apart from the settings and the games' histories."""

    names_of_wins: set[str]
    achievements: Achievements | None  # None if the wins are as they were when they were last read
    passes: set[str]
    unfinished: list[Summary]


class Session:
    def __init__(self, folder: SaveFolder, context: Context) -> None:
        self.folder = folder
        self._context = context
        self._game: Game | None = None  # None while one is being opened
        # These are kept apart, for when the disk refuses them or was read just before they came.
        self._won_here: list[Summary] = []
        self._passed: set[str] = set()
        self._wins_read: set[str] = set()  # the names of their files

    @property
    def has_a_game(self) -> bool:
        return self._game is not None

    def leave_game(self) -> None:
        if self._game:
            self.folder.leave(self._game)
        self._game = None

    def find_game(self, asked: OpenGame, report: Report) -> Game:
        """Return the unfinished game that is asked for, or a new one. This is slow for a long game."""
        return self.folder.game_of(asked.puzzle, asked.name, asked.key)

    def take_game(self, game: Game) -> None:
        self._game = game
        self._context.referee = Referee(game)

    def store_win(self) -> None:
        self._won_here.append(self.folder.add_win(self._context.referee.own))
        self._wins_read.add(Path(self._won_here[-1].key).name)
        self.autosave()
        self._take(self._context.achievements)

    def store_pass(self, step_id: str) -> None:
        self.folder.add_pass(step_id)
        self._passed.add(step_id)
        self._context.achievements.practised.add(step_id)

    def load_records(self, report: Report) -> SavedRecords:
        """Read the passes, the unfinished games and, if there are new ones, the wins. This can be slow."""
        names, achievements = self.folder.names_of_wins(), None
        if names != self._wins_read:
            wins = self.folder.summaries("wins")
            achievements = Achievements([_with_fewest(win) for win in wins])
        return SavedRecords(names, achievements, self.folder.passes(), self.read_unfinished(report))

    def read_unfinished(self, report: Report) -> list[Summary]:
        return [game for game in self.folder.summaries("games") if game.unfinished]

    def take_records(self, records: SavedRecords) -> None:
        self._wins_read, self._context.unfinished = records.names_of_wins, records.unfinished
        self._passed |= records.passes
        self._take(records.achievements or self._context.achievements)

    def forget(self) -> None:
        """Forget the game in hand and all that was won, once their files have been moved aside."""
        self.folder.forget_records()
        self._game, self._won_here, self._passed, self._wins_read = None, [], set(), set()
        self._context.settings, self._context.unfinished = self._context.settings._replace(step=""), []
        self._take(Achievements())

    def autosave(self) -> None:
        if self._game:
            self.folder.autosave(self._game)
        self.folder.save_settings(self._context.settings)

    def save_now(self) -> bool:
        """Save, wait, and return whether all is on disk. The game is saved even unchanged, lest its file has gone."""
        if self._game:
            self.folder.save(self._game)
        self.folder.save_settings(self._context.settings)
        return self.folder.flush()

    def _take(self, achievements: Achievements) -> None:
        for win in self._won_here:
            achievements.add(_with_fewest(win))
        achievements.practised |= self._passed
        self._context.achievements, self._context.newcomer = achievements, not achievements.has_won


def _with_fewest(win: Summary) -> Summary:
    """Return a win that knows its puzzle's fewest moves. An older release did not store them."""
    return win._replace(fewest=_fewest(win.puzzle)) if win.fewest is None else win


@cache  # Tables are dropped, but their answers need not be.
def _fewest(puzzle: Puzzle) -> int:
    return puzzle.best
