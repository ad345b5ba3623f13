"""The context: all that a screen may know of the world outside it. Only the app assigns to it."""

from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from hanoi.core.puzzle import Puzzle
from hanoi.game.book import BookPuzzle
from hanoi.game.catalogue import BOOK, tower
from hanoi.game.daily import day_named
from hanoi.game.history import Game
from hanoi.game.path import PathStep, next_step, read_path
from hanoi.game.records import Achievements, Summary
from hanoi.game.referee import Referee
from hanoi.language import tr
from hanoi.storage.assets import asset_data
from hanoi.storage.puzzles import book, daily_puzzle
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
    heard: bool = False  # whether a screen reader is listening
    today: date = field(default_factory=date.today)
    pointer: Point | None = None
    referee: Referee = field(default_factory=lambda: Referee(Game(tower(3))))  # of the game in hand
    achievements: Achievements = field(default_factory=Achievements)
    unfinished: list[Summary] = field(default_factory=list)
    newcomer: bool = False  # The wins have been read, and there are none.

    @cached_property
    def board(self) -> Board:
        """The one board, which every screen shares so that rings can glide from one screen to the next."""
        return Board(self.clock)

    @cached_property
    def path(self) -> list[PathStep]:
        return read_path(asset_data("path.json"))

    @property
    def passed(self) -> set[str]:
        """The ids of the steps that the player has passed."""
        return {step.id for step in self.path if self.achievements.passes(step)}

    @property
    def next_step(self) -> PathStep:
        """The step to offer next.

        The search begins at the step last opened. A player of an older release has opened none, so for them it begins
        at the furthest step whose game they have won.
        """
        won = [step.id for step in self.path if step.id in self.achievements.names_won]
        return next_step(self.path, self.settings.step or (won[-1] if won else ""), self.passed)

    @property
    def game_title(self) -> str:
        """The window's title for the game in hand."""
        game = self.referee.game
        return puzzles.window_title(game.puzzle, game.moves, game.solved)

    def step_named(self, name: str) -> PathStep | None:
        """Return the step of the path that a game with this name is, if it is one."""
        return next((step for step in self.path if step.id == name and step.kind == "game"), None) if name else None

    @property
    def next_in_the_book(self) -> BookPuzzle:
        """The first unsolved puzzle after the one last won, or else the first that is not yet solved at par."""
        won = [each for each in book() if self.achievements.stars(each.puzzle)]
        latest = max(won, key=lambda each: self.achievements.wins_of(each.puzzle)[0].saved).number if won else 0
        in_turn = book()[latest:] + book()[:latest]
        unsolved = [each for each in in_turn if not self.achievements.stars(each.puzzle)]
        over_par = [each for each in in_turn if not self.achievements.has_fewest(each.puzzle)]
        return (unsolved or over_par or in_turn)[0]

    def in_the_book(self, puzzle: Puzzle, name: str) -> BookPuzzle | None:
        """Return the puzzle of the book that a game with this name is played as, if it is one."""
        return next((each for each in book() if each.puzzle == puzzle), None) if name == BOOK else None

    def has_par(self, puzzle: Puzzle, name: str) -> bool:
        """Return whether a game is played against par, as the book and the daily are, but no older release's daily."""
        day = day_named(name)
        return puzzle == daily_puzzle(day) if day else self.in_the_book(puzzle, name) is not None

    def daily_under_way(self, day: date) -> Summary | None:
        return next((game for game in self.unfinished if day_named(game.name) == day), None)

    def title_of(self, puzzle: Puzzle, name: str) -> str:
        """Return a game's title: its step, its number in the book, its day, or else its kind of puzzle."""
        if in_the_book := self.in_the_book(puzzle, name):
            return tr("Puzzle {number}", number=in_the_book.number)
        step = self.step_named(name)
        return tr(step.name) if step else puzzles.title(puzzle, day_named(name))
