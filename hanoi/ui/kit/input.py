"""Routes the pointer and the keys to the controls of a frame, and returns what they reply."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from hanoi.ui.kit.box import Point
from hanoi.ui.kit.commands import Command, Reply, for_key
from hanoi.ui.kit.frame import Attention, Control, Frame
from hanoi.ui.kit.outline import tab_stops

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
FOCUS_KEYS = ("tab", "shift+tab", "enter", "space", *_ARROWS)
_DOUBLE_CLICK = 0.5  # seconds
_STILL = 12  # points. A pointer that has gone less far has not chosen a new target.
_TIP_DELAY = 0.55  # seconds


class _Click(NamedTuple):
    control: str | None  # its id, for as long as its screen is shown
    place: Point
    time: float


class Input:
    def __init__(self) -> None:
        self.pointer: Point | None = None
        self.focused: str | None = None
        self._held: Control | None = None
        self._under: str | None = None  # the control under the pointer
        self._watched_from: Point | None = None  # where the pointer was when that was last looked at
        self._surprise: tuple[Point, float] | None = None  # where a control appeared under a still pointer, and when
        self._last_click: _Click | None = None
        self.tip_due: float | None = None

    @property
    def attention(self) -> Attention:
        return Attention(self.pointer, self._held.id if self._held else None, self.focused)

    def watch(self, frame: Frame, now: float) -> None:
        """Look at each new frame, to notice when the pointer is over another control."""
        control = frame.control_at(self.pointer) if self.pointer else None
        under = control.id if control else None
        if under != self._under:
            if self.pointer and self.pointer == self._watched_from:
                self._surprise = self.pointer, now
            has_tip = control is not None and any(control.tip)
            self.tip_due = now + _TIP_DELAY if has_tip and self.pointer != self._watched_from else None
        self._under, self._watched_from = under, self.pointer

    def tipped(self, frame: Frame, now: float) -> Control | None:
        """Return the control whose tooltip should show: the focused one, or one that the pointer has rested on."""
        rested = self.tip_due is not None and now >= self.tip_due
        wanted = self.focused or (self._under if rested else None)
        return next((control for control in frame.controls if control.id == wanted and any(control.tip)), None)

    def shows_hand(self, frame: Frame) -> bool:
        control = self._held or (frame.control_at(self.pointer) if self.pointer else None)
        return control is not None and control.inviting

    def let_go(self) -> None:
        self._held = None

    def meet_another_screen(self) -> None:
        """Forget the focus and what was last clicked: on this screen, a control with the same id is another one."""
        self.focused = None
        if self._last_click:
            self._last_click = self._last_click._replace(control=None)

    def enter_page(self, frame: Frame) -> None:
        """Move the focus to the first control of a page, unless it is on one of that page's controls already."""
        if all(control.id != self.focused for control in frame.page_controls):
            # In a row of tabs it is the chosen one, so that Enter changes nothing by surprise.
            firsts = (control.id for control in frame.page_controls if control.role != "tab" or control.on)
            self.focused = next(firsts, self.focused)

    def down(self, frame: Frame, point: Point, now: float) -> Reply:
        self.pointer, self.focused, self.tip_due = point, None, None
        control = frame.control_at(point)
        self._held = None
        if control is None or self._meant_for_another(control, point, now):
            return None
        self._held = control
        act = control.down or control.drag
        return act(point) if act else None

    def move(self, frame: Frame | None, point: Point) -> Reply:
        self.pointer = point
        if self._held:
            act = self._held.drag
        else:
            control = frame.control_at(point) if frame else None
            act = control.hover if control else None
        return act(point) if act else None

    def up(self, frame: Frame, point: Point, now: float) -> Reply:
        held, self._held = self._held, None
        if held and held.up:
            return held.up(point)
        current = frame.control_at(point)  # A key may have changed things since the button went down.
        if held and current and current.id == held.id and current.click:
            self._last_click = _Click(current.id, point, now)
            return current.click()
        return None

    def wheel(self, frame: Frame, up: int, is_flipped: bool) -> Reply:
        """Scroll the list under the pointer, or else nudge the control there. `up` is 1 or -1.

        Natural scrolling flips `up`. A list follows that, but a value still rises as the wheel turns away.
        """
        if self.pointer is None or self._held:
            return None
        under = [control for control in reversed(frame.controls) if control.box.holds(self.pointer)]
        if scroll := next((control.scroll for control in under if control.scroll), None):
            return scroll(-up)
        nudge = next((control.nudge for control in under if control.nudge), None)
        return nudge(-up if is_flipped else up) if nudge else None

    def key(self, frame: Callable[[], Frame], key: str, commands: Sequence[Command], held_down: bool) -> Reply:
        """Give a key to the focused control or to a command, or move the focus. `frame` is called only if needed."""
        command = for_key(commands, key)
        stops = [] if command and not self.focused else tab_stops(frame())
        focused = next((control for control in stops if control.id == self.focused), None)
        presses_focused = key == "enter" or (key == "space" and command is None)
        moves_in_a_list = focused is not None and focused.role == "item" and key in ("up", "down")
        if (key in ("tab", "shift+tab") or moves_in_a_list) and stops:
            order = stops if key in ("tab", "down") else stops[::-1]
            self.focused = order[(order.index(focused) + 1) % len(order) if focused else 0].id
        elif focused and focused.click and presses_focused:
            return None if held_down else focused.click()
        elif focused and focused.nudge and key in ("left", "right"):
            return focused.nudge(_ARROWS[key][0])
        elif command:
            self.focused = self.focused if command.keeps_the_focus else None
            return command.run() if command.repeats or not held_down else None
        elif key in _ARROWS and stops:
            self.focused = (_nearest(stops, focused, _ARROWS[key]) if focused else stops[0]).id
        return None

    def _meant_for_another(self, control: Control, point: Point, now: float) -> bool:
        """Return whether a press was aimed at something that has just gone from under the pointer.

        That is so for the second half of a double click, and for a button that appeared a moment before the press.
        """

        def is_just_after(place: Point, time: float) -> bool:
            return now - time < _DOUBLE_CLICK and math.dist(place, point) < _STILL

        click = self._last_click
        if click and click.control != control.id and is_just_after(click.place, click.time):
            return True
        return control.click is not None and self._surprise is not None and is_just_after(*self._surprise)


def _nearest(stops: list[Control], origin: Control, direction: tuple[int, int]) -> Control:
    def effort(control: Control) -> float:
        dx, dy = control.box.cx - origin.box.cx, control.box.cy - origin.box.cy
        ahead, aside = dx * direction[0] + dy * direction[1], abs(dx * direction[1] + dy * direction[0])
        return ahead + 3 * aside if ahead > 4 else math.inf

    return min([origin, *stops], key=effort)
