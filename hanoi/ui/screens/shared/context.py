"""The context: all that a screen may know of the world outside it. Only the app assigns to it."""

from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from hanoi.game.book import BookPuzzle
from hanoi.game.catalogue import tower
from hanoi.game.daily import Daily
from hanoi.game.history import Game
from hanoi.game.path import PathStep, next_step
from hanoi.game.records import MOST_STARS, Achievements, Summary
from hanoi.game.referee import Referee
from hanoi.storage.puzzles import book, path_steps
from hanoi.storage.settings import Settings
from hanoi.text import puzzles
from hanoi.ui.board.board import Board
from hanoi.ui.kit.box import Point, Viewport
from hanoi.ui.kit.clock import Clock


@dataclass
class Context:
    settings: Settings
    viewport: Viewport
    clock: Clock = field(default_factory=Clock)
    language: str = "en"  # the code of the language that the window is in
    full_screen: bool = False
    heard: bool = False  # whether something is connected that may be a screen reader. A touch screen connects too.
    by_ear: bool = False  # whether the player has shown that they listen. Only then may the window behave differently.
    waits_for_speech: bool = False  # whether they have asked that a playback does
    today: date = field(default_factory=date.today)
    pointer: Point | None = None
    referee: Referee = field(default_factory=lambda: Referee(Game(tower(3))))  # of the game in hand
    achievements: Achievements = field(default_factory=Achievements)
    kept_games: list[Summary] = field(default_factory=list)  # with moves that are in no win, the newest first
    newcomer: bool = False  # The wins have been read, and there are none.

    @cached_property
    def board(self) -> Board:
        """The one board, which every screen shares so that rings can glide from one screen to the next."""
        return Board(self.clock)

    @property
    def path(self) -> list[PathStep]:
        return path_steps()

    @property
    def passed(self) -> set[str]:
        """The ids of the steps that the player has passed."""
        return {step.id for step in self.path if self.achievements.passes(step)}

    @property
    def next_step(self) -> PathStep:
        """The step to offer next. The search begins at the step last opened or, failing that, the furthest one done."""
        won, practised = self.achievements.steps_won, self.achievements.practised
        done = [step.id for step in self.path if step.id in (won if step.kind == "game" else practised)]
        return next_step(self.path, self.settings.step or (done[-1] if done else ""), self.passed)

    @property
    def game_title(self) -> str:
        """The window's title for the game in hand."""
        game = self.referee.game
        return puzzles.window_title(game.puzzle, game.moves, game.solved)

    @property
    def next_in_the_book(self) -> BookPuzzle:
        """The puzzle in hand or under way; or the first unsolved one after the one last won; or one not yet at par."""
        game = self.referee.own
        is_won = any(attempt.won for attempt in game.attempts)
        if isinstance(game.kind, BookPuzzle) and (not is_won or self.under_way(game.kind)):
            return game.kind
        under_way = [each.kind for each in self.unfinished if isinstance(each.kind, BookPuzzle)]
        if under_way and not isinstance(game.kind, BookPuzzle):
            return under_way[0]
        won = [each for each in book() if self.achievements.stars(each.puzzle)]
        latest = max(won, key=lambda each: self.achievements.wins_of(each.puzzle)[0].saved).number if won else 0
        in_turn = book()[latest:] + book()[:latest]
        unsolved = [each for each in in_turn if not self.achievements.stars(each.puzzle)]
        over_par = [each for each in in_turn if not self.achievements.has_fewest(each.puzzle)]
        return (unsolved or over_par or in_turn)[0]

    @property
    def unfinished(self) -> list[Summary]:
        """The games that are under way, the newest first. A puzzle with par is finished once it has three stars."""
        return [game for game in self.kept_games if self._stars_against_par(game) < MOST_STARS]

    def under_way(self, puzzle: BookPuzzle) -> Summary | None:
        return next((game for game in self.unfinished if game.kind == puzzle), None)

    def daily_under_way(self, day: date) -> Summary | None:
        return next((game for game in self.unfinished if isinstance(game.kind, Daily) and game.kind.day == day), None)

    def _stars_against_par(self, game: Summary) -> int:
        if isinstance(game.kind, Daily):
            return self.achievements.stars_on(game.kind.day)
        return self.achievements.stars(game.puzzle) if isinstance(game.kind, BookPuzzle) else 0
