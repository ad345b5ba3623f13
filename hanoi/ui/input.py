"""Routes the pointer and the keys to the controls of the current frame."""

import math
from collections.abc import Callable

from hanoi.play.hand import Point
from hanoi.ui.frame import Attention, Control, Frame, Keys

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Input:
    def __init__(self, frame: Callable[[], Frame]) -> None:
        self._frame = frame  # always up to date, so that input quicker than the screen meets the right controls
        self.pointer: Point | None = None
        self.focused: str | None = None
        self._held: Control | None = None

    @property
    def attention(self) -> Attention:
        return Attention(self.pointer, self._held.name if self._held else None, self.focused)

    @property
    def shows_hand(self) -> bool:
        control = self._held or (self.pointer and self._frame().control_at(self.pointer))
        return bool(control and control.inviting)

    def let_go(self) -> None:
        self._held = None

    def down(self, point: Point) -> None:
        self.pointer, self.focused = point, None
        self._held = control = self._frame().control_at(point)
        if control and (act := control.down or control.drag):
            act(point)

    def move(self, point: Point) -> None:
        control = self._held or self._frame().control_at(point)
        self.pointer = point
        if control and (act := control.drag if self._held else control.hover):
            act(point)

    def up(self, point: Point) -> None:
        control, self._held = self._held, None
        if control and control.up:
            control.up(point)
        elif control and control.click and control.box.holds(point):
            # A key may have changed things since the button went down, so ask what is there now.
            current = self._frame().control_at(point)
            if current and current.name == control.name and current.click:
                current.click()

    def wheel(self, by: int) -> None:
        if self.pointer and not self._held:
            for control in reversed(self._frame().controls):
                if control.nudge and control.box.holds(self.pointer):
                    control.nudge(by)
                    return

    def key(self, name: str, keys: Keys) -> None:
        stops = [control for control in self._frame().controls if control.tab_stop]
        focused = next((control for control in stops if control.name == self.focused), None)
        if name in ("tab", "shift+tab") and stops:
            order = stops if name == "tab" else stops[::-1]
            self.focused = order[(order.index(focused) + 1) % len(order) if focused else 0].name
        elif focused and focused.click and (name == "enter" or (name == "space" and name not in keys)):
            focused.click()
        elif focused and focused.nudge and name in ("left", "right"):
            focused.nudge(_ARROWS[name][0])
        elif name in keys:
            self.focused = None
            keys[name]()
        elif name in _ARROWS and stops:
            self.focused = (_nearest(stops, focused, _ARROWS[name]) if focused else stops[0]).name


def _nearest(stops: list[Control], origin: Control, direction: tuple[int, int]) -> Control:
    def effort(control: Control) -> float:
        dx, dy = control.box.cx - origin.box.cx, control.box.cy - origin.box.cy
        ahead, aside = dx * direction[0] + dy * direction[1], abs(dx * direction[1] + dy * direction[0])
        return ahead + 3 * aside if ahead > 4 else math.inf

    return min([origin, *stops], key=effort)
