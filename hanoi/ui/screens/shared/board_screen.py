"""What the screens with a board share: its place, its sounds, a pattern's goal, and the Explain panel beside it."""

from abc import abstractmethod
from collections.abc import Hashable

from hanoi.core.rules import Peg, Position, is_tower
from hanoi.game.program import pegs_by_name
from hanoi.language import tr
from hanoi.ui.board.geometry import ARROW_ROOM, Geometry, fit_toy
from hanoi.ui.board.picture import draw_goal
from hanoi.ui.explain.explained import Explained, has_beginners_program
from hanoi.ui.explain.panel import Panel, Withheld, draw_edge
from hanoi.ui.kit.box import Box, clamp
from hanoi.ui.kit.buttons import draw_card
from hanoi.ui.kit.commands import Command, Intent
from hanoi.ui.kit.frame import Frame
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import ChangeSettings, CopyProgram, PlaySound
from hanoi.ui.screens.shared.layout import Layout, goal_card, layout, width_for_shares
from hanoi.ui.screens.shared.screen import Screen

_PITCHES = 12  # With more rings than this, neighbours share a sound.
_FOR_PEG_NAMES = 30  # points


class BoardScreen(Screen):
    bare = False  # with no controls, for a GIF

    def __init__(self, context: Context, tab: str | None = None) -> None:
        super().__init__(context)
        self.panel = Panel(context.clock, CopyProgram, tab)
        self.board = context.board

    @property
    @abstractmethod
    def position(self) -> Position: ...

    @property
    def tower(self) -> Hashable:
        """When this changes, the rings drop in anew."""
        return self.puzzle

    @property
    def scene(self) -> Hashable:
        return self.tower, self.panel.is_open

    @property
    def strip_height(self) -> float:
        """Under the board, for a timeline."""
        return 0

    @property
    def carried(self) -> int:
        """How many rings must have room to travel as one piece."""
        return 1

    @property
    def shows_goal(self) -> bool:
        return not is_tower(self.puzzle.goal)

    @property
    def goal_card(self) -> Box | None:
        return goal_card(self.layout, self.puzzle.rules.pegs) if self.shows_goal else None

    @property
    def peg_names(self) -> dict[str, Peg]:
        """Beside the code, the pegs have the names that the running call gives them."""
        subject = self.explained() if self.panel.open_tab == "code" else None
        if not isinstance(subject, Explained) or not has_beginners_program(subject):
            return {}
        call = subject.cursor.calls[-1]
        return pegs_by_name(call.start[0], call.goal[0])

    @property
    def headroom(self) -> float:
        """What the toy leaves free above its pegs."""
        card = self.goal_card
        return card.bottom + ARROW_ROOM - self.layout.board.y if card else 0

    @property
    def layout(self) -> Layout:
        return self._layout(self.panel.is_open)

    @property
    def geometry(self) -> Geometry:
        puzzle, scale = self.puzzle, self.context.viewport.scale
        box = self.layout.board.cut_bottom(_FOR_PEG_NAMES)[1] if self.peg_names else self.layout.board
        return fit_toy(box, puzzle.rules.pegs, puzzle.rings, scale, self.carried, self.headroom)

    @property
    def animating(self) -> bool:
        return self.board.animating

    def update_board(self) -> list[Intent]:
        """Returns its sounds."""
        self.board.show(self.tower, self.geometry, self.position)
        self.board.name_pegs(self.peg_names)
        deepest = max(_PITCHES, self.puzzle.rings)
        return [PlaySound(name, min(1, (ring - 1) / (deepest - 1))) for name, ring in self.board.take_knocks()]

    def explained(self) -> Explained | Withheld:
        """What the panel shows, on a screen that has one."""
        raise NotImplementedError

    def explain_command(self) -> Command:
        return Command("explain", tr("Explain"), self.panel.toggle, ("x",))

    def draw_goal(self, frame: Frame) -> None:
        if card := self.goal_card:
            draw_card(frame, card)
            label, picture = card.inset(14, 9).cut_top(18, 3)
            frame.text(tr("Make this"), (label.x + 4, label.cy), 16, frame.theme.quiet, "strong", "left", label.w)
            draw_goal(frame, picture, self.puzzle, self.position)

    def draw_panel(self, frame: Frame) -> None:
        """It slides in from the edge that it stands at, and out again."""
        places, away, controls = self._layout(with_panel=True), self.panel.share_away, len(frame.controls)
        box = places.panel
        assert box is not None
        is_beside = box.x >= places.board.right
        way_out = (away * (frame.area.w - box.x), 0.0) if is_beside else (0.0, away * (frame.area.h - box.y))
        with frame.layer((self.panel, frame.theme.id)), frame.shifted(*way_out):
            if self.panel.is_open or away < 1:
                self.panel.draw(frame, box, self.explained())
                if is_beside and not self.bare:
                    draw_edge(frame, box, self._resize_panel)
        if not self.panel.is_open:
            del frame.controls[controls:]

    def _layout(self, with_panel: bool) -> Layout:
        share = self.context.settings.panel_share if with_panel else None
        return layout(self.context.viewport.area, share, self.strip_height, not self.bare)

    def _resize_panel(self, width: float) -> Intent:
        share = clamp(width / width_for_shares(self.context.viewport.area), 0.25, 0.66)
        return ChangeSettings(self.context.settings._replace(panel_share=share))
