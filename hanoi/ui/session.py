"""What outlives any scene: the game, the settings and the records, and keeping them."""

from functools import cached_property

from hanoi.core.puzzle import Puzzle
from hanoi.core.tables import Report
from hanoi.play.course import Level, read_course, stars_won
from hanoi.play.draft import Draft
from hanoi.play.game import Game, require_playable
from hanoi.play.records import Summary, record_broken
from hanoi.storage.assets import asset_data
from hanoi.storage.keeper import Keeper
from hanoi.storage.settings import Settings

Progress = tuple[list[Summary], list[Summary], dict[str, int]]


class Session:
    def __init__(self, keeper: Keeper, settings: Settings, game: Game) -> None:
        self.keeper, self.settings, self.game = keeper, settings, game
        self.wins: list[Summary] = []
        self.unfinished: list[Summary] = []
        self.stars: dict[str, int] = {}  # by a level's name
        self._won_here: list[Summary] = []  # kept apart, for when the disk refuses them
        self._last_win: object = None
        self._draft: Draft | None = None

    @cached_property
    def course(self) -> list[Level]:
        return read_course(asset_data("course.json"))

    @property
    def level(self) -> Level | None:
        game = self.game
        return next((each for each in self.course if each.name == game.name), None) if game.name else None

    def draft(self) -> Draft:
        """What is being set up waits until another game is opened."""
        self._draft = self._draft or Draft(self.game.puzzle)
        return self._draft

    def switch_to(self, puzzle: Puzzle, name: str | None = None, key: str = "") -> None:
        """The game that is left is kept, and an unfinished game of the new puzzle carries on."""
        require_playable(puzzle)
        left = self.game
        if puzzle != left.puzzle or left.solved or key:
            self.keeper.leave(left)
            self.game, self._draft = self.keeper.game_of(puzzle, key), None
        if name is not None:
            self.game.name = name
        elif puzzle == left.puzzle:
            self.game.name = left.name

    def record_win(self) -> str:
        """Returns the record that it broke, in words, if any."""
        if self._last_win == (self.game.attempt, self.game.moves):  # The last move, undone and made again.
            return ""
        self._last_win = self.game.attempt, self.game.moves
        win = self.keeper.add_win(self.game)
        broken = record_broken(win, self.wins)
        self.wins.insert(0, win)
        self._won_here.insert(0, win)
        return broken

    def save(self) -> None:
        self.keeper.save(self.game)
        self.keeper.save_settings(self.settings)

    def close(self) -> None:
        self.keeper.save(self.game, even_if_unchanged=True)  # Another window may have taken its file over.
        self.keeper.save_settings(self.settings)
        self.keeper.close()

    def read_progress(self, report: Report) -> Progress:
        """Slow: it reads every kept game, and may fill small tables to learn a level's par."""
        wins = self._with_own(self.keeper.summaries("wins"))
        unfinished = [each for each in self.keeper.summaries("games") if each.moves and not each.solved]
        return wins, unfinished, {level.name: stars_won(level, wins) for level in self.course} if wins else {}

    def take_progress(self, progress: Progress) -> None:
        wins, self.unfinished, self.stars = progress
        self.wins = self._with_own(wins)

    def _with_own(self, wins: list[Summary]) -> list[Summary]:
        known = {win.key for win in wins}
        return [win for win in self._won_here if win.key not in known] + wins
