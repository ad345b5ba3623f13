"""A frame is a picture and the controls in it. Drawing a control is what makes it answer, so the two cannot part."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from hanoi.play.hand import Point
from hanoi.ui.box import Box
from hanoi.ui.cache import reset_sprites
from hanoi.ui.canvas import Canvas, Item
from hanoi.ui.theme import Theme

Action = Callable[[], object]
Keys = dict[str, Action]


class Control(NamedTuple):
    name: str  # the same from frame to frame
    box: Box
    click: Action | None = None  # or Enter
    down: Callable[[Point], object] | None = None
    drag: Callable[[Point], object] | None = None
    up: Callable[[Point], object] | None = None
    hover: Callable[[Point], object] | None = None
    nudge: Callable[[int], object] | None = None  # the wheel, or ← → while focused
    inviting: bool = True  # The pointer becomes a hand.
    tab_stop: bool = True


class Attention(NamedTuple):
    """Where the player is: the pointer, and the names of the pressed and the focused control."""

    pointer: Point | None = None
    pressed: str | None = None
    focused: str | None = None


_MOST_REUSED = 400
_drawn: dict[Hashable, tuple[list[Item], list[tuple[str, Box]]]] = {}


def forget_drawings(window_pixels: int) -> None:
    """After a change of size or theme, none will be asked for again."""
    _drawn.clear()
    reset_sprites(window_pixels)


class Frame(Canvas):
    def __init__(self, size: tuple[int, int], theme: Theme, large_text: bool, attention: Attention) -> None:
        super().__init__(size, theme, large_text)
        self.attention = attention
        self.controls: list[Control] = []

    def add(self, control: Control, radius: float = 12) -> None:
        self.controls.append(control)
        if self.attention.focused == control.name:
            self.outline(control.box.inset(-5, -5), radius + 5, self.theme.text, 3)

    def reuse(self, draw: Callable[..., object], *arguments: Hashable) -> None:
        """Call `draw(frame, *arguments)`, or repeat what it drew last time. It must read nothing else that changes."""
        key = (draw, arguments, self.scale, self.type_scale, self.theme.name)
        drawn = _drawn.get(key)
        if drawn is None:
            items, texts = len(self.items), len(self.texts)
            draw(self, *arguments)
            if len(_drawn) >= _MOST_REUSED:
                del _drawn[next(iter(_drawn))]
            _drawn[key] = self.items[items:], self.texts[texts:]
        else:
            self.items += drawn[0]
            self.texts += drawn[1]

    def hovered(self, name: str, box: Box) -> bool:
        pointer, pressed, _ = self.attention
        return pointer is not None and box.holds(pointer) and pressed in (None, name)

    def control_at(self, point: Point) -> Control | None:
        return next((control for control in reversed(self.controls) if control.box.holds(point)), None)
