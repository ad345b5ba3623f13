"""What every scene answers to, and what the scenes with a board share."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Position
from hanoi.play.calls import Spot
from hanoi.play.commentary import window_title
from hanoi.ui.box import Box
from hanoi.ui.frame import Frame, Keys
from hanoi.ui.geometry import Geometry, geometry
from hanoi.ui.layout import Layout, layout
from hanoi.ui.motion import Hold
from hanoi.ui.views.board import Look, draw_board
from hanoi.ui.views.panel import draw_panel, with_roles
from hanoi.ui.views.subject import Subject, Withheld
from hanoi.ui.widgets import Button

if TYPE_CHECKING:
    from hanoi.ui.app import App


class Scene(ABC):
    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def puzzle(self) -> Puzzle:
        return self.app.session.game.puzzle

    @property
    def position(self) -> Position:
        return self.app.session.game.position

    @property
    def moves(self) -> int:
        return self.app.session.game.moves

    @property
    def caption(self) -> str:
        return window_title(self.puzzle, self.moves, self.position == self.puzzle.goal)

    @property
    def needs(self) -> Puzzle | None:
        """The puzzle whose table should be filled."""
        return None

    @property
    def animating(self) -> bool:
        return False

    @property
    def stage(self) -> Box:
        """Where a notice may stand."""
        return self.app.area

    @abstractmethod
    def draw(self, frame: Frame) -> None: ...

    @abstractmethod
    def keys(self) -> Keys: ...

    def update(self, seconds: float) -> None:  # noqa: B027
        """After every event, and on every tick."""

    def spend(self, seconds: float) -> None:  # noqa: B027
        """Time that the player gave to this scene."""

    def interrupt(self) -> None:  # noqa: B027
        """Abandon the gesture under way."""

    def receive(self, puzzle: Puzzle) -> None:
        """A pasted puzzle."""
        self.app.play(puzzle)


class BoardScene(Scene):
    has_strip = False
    bare = False  # with no controls, for a GIF

    @property
    def layout(self) -> Layout:
        app = self.app
        return layout(app.area, app.settings.panel_share if app.explaining else None, self.has_strip, not self.bare)

    @property
    def stage(self) -> Box:
        return self.layout.board

    @property
    def geometry(self) -> Geometry:
        return geometry(self.layout.board, self.puzzle.rules.pegs, self.puzzle.rings, self.app.scale)

    @property
    def animating(self) -> bool:
        return bool(self.app.motion.flights or self.app.motion.tilt)

    def keys(self) -> Keys:
        return {"x": self.toggle_explain}

    def toggle_explain(self) -> None:
        self.interrupt()
        self.app.explaining = not self.app.explaining

    def explain_button(self) -> Button:
        return Button("Explain", self.toggle_explain, "X", chosen=self.app.explaining)

    def ease(self, pace: float, hold: Hold | None = None, audible: bool = True) -> None:
        app = self.app
        landed = app.motion.follow(
            self.geometry, self.position, hold, app.now, 0 if app.settings.reduced_motion else pace
        )
        for ring in landed if audible else ():
            app.sound("land", ring)

    def draw_board_and_panel(self, frame: Frame, look: Look, subject: Callable[[], Subject | Withheld]) -> None:
        app, panel = self.app, self.layout.panel
        shown = subject() if panel else None
        if isinstance(shown, Subject) and app.panel_tab in ("Calls", "Tree"):
            look = with_roles(look, shown.spot)
        draw_board(
            frame,
            self.geometry,
            self.puzzle,
            self.position,
            look._replace(airborne=app.motion.airborne(app.now), tilt=app.motion.tilt),
        )
        if panel and shown:
            draw_panel(frame, panel, app, shown)

    def debugger_keys(self, spot: Callable[[], Spot], go: Callable[[Spot], object]) -> Keys:
        if not (self.app.explaining and self.app.panel_tab in ("Calls", "Tree")):
            return {}
        return {"down": lambda: go(spot().into()), "o": lambda: go(spot().over()), "up": lambda: go(spot().out())}
