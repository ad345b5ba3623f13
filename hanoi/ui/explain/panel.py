"""The panel itself: which tab is open, the steps of a debugger, and the edge that resizes it."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.game.calls import CallCursor, before_move
from hanoi.language import tr
from hanoi.text import hearing, watching
from hanoi.text.line import Line
from hanoi.ui.explain.explained import Explained, has_beginners_program, tabs_for
from hanoi.ui.explain.loop import note_at, stops_before
from hanoi.ui.kit.box import Box, around
from hanoi.ui.kit.buttons import Button, draw_button, draw_card
from hanoi.ui.kit.clock import Clock
from hanoi.ui.kit.commands import Command, Reply
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.kit.paragraph import draw_paragraph, draw_wrapped
from hanoi.ui.kit.widgets import draw_tabs

_LOOP = "loop"  # the Code tab, while it shows the iterative program
_ABOUT_CALLS = ("plan", "code", _LOOP, "tree")


class Withheld(NamedTuple):
    """Why the panel shows nothing yet, and perhaps the way to make it."""

    why: Line
    reveal: Command | None = None


class Panel:
    def __init__(self, clock: Clock, puzzle: Puzzle, copy: Callable[[str], Reply], tab: str | None = None) -> None:
        self._tabs = tabs_for(puzzle)
        self._slide = clock.motion(0)
        self._copy = copy
        self.is_open = tab is not None
        self.tab = tab if tab and ("code" if tab == _LOOP else tab) in self._tabs else "plan"
        self.language = "Python"
        self._stepped: tuple[CallCursor, int] | None = None  # a move, and the loop's stop on the way to it

    @property
    def open_tab(self) -> str | None:
        return self.tab if self.is_open else None

    @property
    def shows_calls(self) -> bool:
        return self.open_tab in _ABOUT_CALLS

    @property
    def share_away(self) -> float:
        """How far it has slid: 0 when it is in its place, and 1 when it is out of sight."""
        return 1 - self._slide.share if self.is_open else self._slide.share

    def toggle(self) -> None:
        self.is_open = not self.is_open
        self._slide = self._slide.clock.motion()

    def commands(self, explained: Explained) -> list[Command]:
        go_to, perform = explained.go_to, explained.perform
        if not (self.shows_calls and go_to and perform) or explained.cursor.solution.method == "search":
            return []
        if self.tab == _LOOP and has_beginners_program(explained):
            return self._loop_commands(explained.cursor, go_to)
        lit = explained.chapter if self.tab == "plan" else explained.cursor
        running = bool(lit.path)
        return [
            Command("step into", tr("Step into"), lambda: go_to(lit.into()), ("down",), enabled=running, repeats=True),
            Command("step over", tr("Step over"), lambda: perform(lit), ("o",), enabled=running, repeats=True),
            Command("step out", tr("Step out"), lambda: go_to(lit.out()), ("up",), enabled=running, repeats=True),
        ]

    def draw(self, frame: Frame, box: Box, subject: Explained | Withheld) -> None:
        draw_card(frame, box)
        row, body = box.inset(14, 10).cut_top(38, 10)
        tabs = [Command(f"tab {tab}", watching.tabs()[tab], partial(self._choose_tab, tab)) for tab in self._tabs]
        draw_tabs(frame, row, tabs, "tab code" if self.tab == _LOOP else f"tab {self.tab}")
        if isinstance(subject, Withheld):
            with frame.news():
                draw_paragraph(frame, body.at_most(320, 110), subject.why, 19)
            if subject.reveal:
                draw_button(frame, around((body.cx, body.cy + 84), 150, 44), Button(subject.reveal))
            return
        if steps := self.commands(subject):
            row, body = body.cut_bottom(34, 8)
            for command, cell in zip(steps, row.columns(len(steps), 6), strict=True):
                draw_button(frame, cell, Button(command))
        if why_not := self._draw_tab(frame, body, subject):
            draw_wrapped(frame, body.inset(16, 0), why_not, 18, "quiet")

    def _draw_tab(self, frame: Frame, box: Box, explained: Explained) -> str | None:
        """Draw the open tab, or return the reason why it has nothing to show in this position."""
        from hanoi.ui.explain import code, counter, map, plan, tree  # not at launch, which they would slow

        if self.tab in ("code", _LOOP):
            loop, stop = self.tab == _LOOP, self._stop_at(explained.cursor)
            choices = code.Choices(self.language, loop, stop, self._choose_language, self._toggle_loop, self._copy)
            return code.draw_code(frame, box, explained, choices)
        views = {"plan": plan.draw_plan, "tree": tree.draw_tree, "counter": counter.draw_counter, "map": map.draw_map}
        if self.tab == "plan" or not frame.heard:
            return views[self.tab](frame, box, explained)
        with frame.read_as(box, hearing.picture_of(self.tab, explained.cursor)):
            return views[self.tab](frame, box, explained)

    def loop_note(self, explained: Explained) -> str:
        """Return what the loop's lit line does, or "" if the loop is not shown."""
        is_shown = self.open_tab == _LOOP and has_beginners_program(explained)
        return note_at(explained.cursor, self._stop_at(explained.cursor)) if is_shown else ""

    def _loop_commands(self, cursor: CallCursor, go_to: Callable[[CallCursor], Reply]) -> list[Command]:
        def stop_at(done: int, stop: int) -> Reply:
            target = CallCursor(*before_move(cursor.solution, done))  # a new object, for `_stop_at` to know
            self._stepped = target, stop
            return go_to(target)

        def next_line() -> Reply:
            stops = len(stops_before(cursor))
            following = (self._stop_at(cursor) + 1) % stops
            return stop_at(cursor.done if following else cursor.done + 1, following)

        def next_move() -> Reply:
            return stop_at(cursor.done + 1, -1)

        running = bool(cursor.path)
        return [
            Command("next line", tr("Next line"), next_line, ("down",), enabled=running, repeats=True),
            Command("next move", tr("Next move"), next_move, ("o",), enabled=running, repeats=True),
        ]

    def _stop_at(self, cursor: CallCursor) -> int:
        """Return the index of the loop's stop that was stepped to, or -1, the move, once anything else has moved."""
        return self._stepped[1] if self._stepped and self._stepped[0] is cursor else -1

    def _toggle_loop(self) -> None:
        self.tab = "code" if self.tab == _LOOP else _LOOP

    def _choose_tab(self, tab: str) -> None:
        self.tab = tab

    def _choose_language(self, language: str) -> None:
        self.language = language


def draw_edge(frame: Frame, panel: Box, resize: Callable[[float], Reply]) -> None:
    """Draw the handle that resizes the panel. `resize` is told the width that is wanted."""
    control = Control(
        "panel edge",
        around((panel.x - 7, panel.cy), 22, 120),
        drag=lambda point: resize(panel.right - point[0] - 7),
        nudge=lambda by: resize(panel.w - 50 * by),
        name=tr("Width of the panel"),
        role="slider",
    )
    active = frame.hovered(control) or frame.attention.pressed == control.id
    frame.box(around(control.box.centre, 4, 44), 2, frame.theme.ink if active else frame.theme.faint)
    frame.add(control, 8)
