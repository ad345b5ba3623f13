"""The context: all that a screen may know of the world outside it. Only the app assigns to it."""

from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from hanoi.core.puzzle import Puzzle
from hanoi.game.catalogue import day_named, tower
from hanoi.game.history import Game
from hanoi.game.path import PathStep, next_step, read_path
from hanoi.game.records import Achievements, Summary
from hanoi.game.referee import Referee
from hanoi.language import tr
from hanoi.storage.assets import asset_data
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

    def title_of(self, puzzle: Puzzle, name: str) -> str:
        """Return what the player knows a game as: its step, its day, or else its kind of puzzle."""
        step = self.step_named(name)
        return tr(step.name) if step else puzzles.title(puzzle, day_named(name))
