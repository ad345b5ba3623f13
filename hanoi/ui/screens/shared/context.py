"""All that a screen may know. Only the app assigns to it."""

from dataclasses import dataclass, field
from datetime import date
from functools import cached_property

from hanoi.game.achievements import Achievements
from hanoi.game.catalogue import tower
from hanoi.game.course import Level, read_course
from hanoi.game.history import Game
from hanoi.game.records import Summary
from hanoi.game.referee import Referee
from hanoi.storage.assets import asset_data
from hanoi.storage.settings import Settings
from hanoi.ui.board.board import Board
from hanoi.ui.kit.box import Point
from hanoi.ui.kit.clock import Clock
from hanoi.ui.kit.viewport import Viewport


@dataclass
class Context:
    settings: Settings
    viewport: Viewport
    clock: Clock = field(default_factory=Clock)
    full_screen: bool = False
    today: date = field(default_factory=date.today)
    pointer: Point | None = None
    referee: Referee = field(default_factory=lambda: Referee(Game(tower(3))))
    achievements: Achievements = field(default_factory=lambda: Achievements([]))
    unfinished: list[Summary] = field(default_factory=list)
    newcomer: bool = False  # known to have no win yet

    @cached_property
    def board(self) -> Board:
        return Board(self.clock)

    @cached_property
    def course(self) -> list[Level]:
        return read_course(asset_data("course.json"))
