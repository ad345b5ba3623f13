"""The Explain panel as a part of a screen: its button, and its place beside the board."""

from collections.abc import Callable
from functools import partial

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Peg
from hanoi.game.program import pegs_by_name
from hanoi.language import tr
from hanoi.text import watching
from hanoi.text.line import Line
from hanoi.ui.explain.explained import Explained, has_beginners_program
from hanoi.ui.explain.panel import Panel, Withheld, draw_edge
from hanoi.ui.kit.box import Box, clamp
from hanoi.ui.kit.buttons import Button
from hanoi.ui.kit.commands import Command, Intent
from hanoi.ui.kit.frame import Frame
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import ChangeSettings, CopyText
from hanoi.ui.screens.shared.layout import width_for_shares
from hanoi.ui.screens.shared.view import SidePanel


class Explain:
    def __init__(
        self, context: Context, puzzle: Puzzle, subject: Callable[[], Explained | Withheld], tab: str | None = None
    ) -> None:
        """`subject` returns what there is to explain just now. Given a tab, the panel begins open on it."""
        self._context = context
        self._subject = subject
        self.panel = Panel(context.clock, puzzle, copy_program, tab)

    def button(self) -> Button:
        return Button(self._toggle(), chosen=self.panel.is_open, on=self.panel.is_open)

    def commands(self) -> list[Command]:
        """Return the command that opens and closes it and, while it is open, those of its debugger."""
        subject = self._subject() if self.panel.shows_calls else None
        return [self._toggle(), *(self.panel.commands(subject) if isinstance(subject, Explained) else [])]

    def peg_names(self) -> dict[str, Peg]:
        """Return the names that the running call gives the pegs, while the code is shown."""
        subject = self._subject() if self.panel.open_tab == "code" else None
        if not isinstance(subject, Explained) or not has_beginners_program(subject):
            return {}
        call = subject.cursor.calls[-1]
        return pegs_by_name(call.start[0], call.goal[0])

    def about_the_loop(self) -> Line:
        """Return a caption that follows the loop while Code shows that, or else an empty line."""
        subject = self._subject() if self.panel.shows_calls else None
        note = self.panel.loop_note(subject) if isinstance(subject, Explained) else ""
        return watching.about_the_loop(note) if note else ()

    def side_panel(self, resizable: bool = True) -> SidePanel:
        share = self._context.settings.panel_share
        return SidePanel(partial(self._draw, resizable), share, self.panel.is_open, self.panel.toggle)

    def _toggle(self) -> Command:
        return Command("explain", tr("Explain"), self.panel.toggle, ("x",))

    def _draw(self, resizable: bool, frame: Frame, box: Box) -> None:
        """Draw the panel, which slides in from the edge that it stands at, and out again."""
        panel, away, controls_before = self.panel, self.panel.share_away, len(frame.controls)
        readings_before = len(frame.readings)
        is_beside_the_board = box.x > frame.area.w - box.right + 1  # Under it, both margins are the same.
        way_out = (away * (frame.area.w - box.x), 0.0) if is_beside_the_board else (0.0, away * (frame.area.h - box.y))
        with frame.layer((panel, frame.theme.id)), frame.shifted(*way_out):
            if panel.is_open or away < 1:
                panel.draw(frame, box, self._subject())
                if is_beside_the_board and resizable:
                    draw_edge(frame, box, self._resize)
        if not panel.is_open:  # Nothing can be pressed on a panel that is on its way out.
            del frame.controls[controls_before:], frame.readings[readings_before:]

    def _resize(self, width: float) -> Intent:
        share = clamp(width / width_for_shares(self._context.viewport.area), 0.25, 0.66)
        return ChangeSettings(self._context.settings._replace(panel_share=share))


def copy_program(source: str) -> Intent:
    return CopyText(source, tr("The whole program is on the clipboard. Paste it into a file, and it runs as it is."))
