"""All that a screen may know. Only the app assigns to it."""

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
    language: str = "en"  # that is being spoken
    full_screen: bool = False
    today: date = field(default_factory=date.today)
    pointer: Point | None = None
    referee: Referee = field(default_factory=lambda: Referee(Game(tower(3))))
    achievements: Achievements = field(default_factory=Achievements)
    unfinished: list[Summary] = field(default_factory=list)
    newcomer: bool = False  # known to have no win yet

    @cached_property
    def board(self) -> Board:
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
        """One who has never opened the path may have played its games, in an older release."""
        furthest = [step.id for step in self.path if step.id in self.achievements.names_won]
        return next_step(self.path, self.settings.step or "".join(furthest[-1:]), self.passed)

    def step_named(self, name: str) -> PathStep | None:
        return next((step for step in self.path if step.id == name and step.kind == "game"), None) if name else None

    def title_of(self, puzzle: Puzzle, name: str) -> str:
        step = self.step_named(name)
        return tr(step.name) if step else puzzles.title(puzzle, day_named(name))
