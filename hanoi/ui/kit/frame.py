"""A frame: one picture of the window, and the controls in it.

A control answers only if it was drawn, so what is seen and what can be clicked always agree.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, NamedTuple

from pygame import Surface

from hanoi.ui.kit.box import Box, Point, Viewport
from hanoi.ui.kit.cache import age_sprites
from hanoi.ui.kit.canvas import Canvas, Reading, ShownText
from hanoi.ui.kit.commands import Action, Reply
from hanoi.ui.kit.painter import Item, faded, flattened, shifted, stretched
from hanoi.ui.kit.theme import Theme

_MOST_REUSED = 500
_LEAST_ALLOWANCE = 500_000  # pixels of new sprites, before the unused ones are let go


Role = Literal["button", "tab", "switch", "slider", "place", "item", "text"]  # A place is a part of a picture.


class Control(NamedTuple):
    """An area of the window that answers the pointer or the keyboard."""

    id: str  # the same from frame to frame
    box: Box
    click: Action | None = None  # called on a click, or on Enter while focused
    down: Callable[[Point], Reply] | None = None
    drag: Callable[[Point], Reply] | None = None
    up: Callable[[Point], Reply] | None = None
    hover: Callable[[Point], Reply] | None = None
    nudge: Callable[[int], Reply] | None = None  # the wheel, or ← → while focused
    scroll: Callable[[int], Reply] | None = None  # the wheel, over a list: 1 is further down it
    tip: tuple[str, str] = ("", "")  # words, and a key
    inviting: bool = True  # The pointer becomes a hand.
    tab_stop: bool = True
    # For a screen reader, which is told of a control only if it has a name or is a tab stop:
    name: str = ""  # With none, it is named by the words that are drawn on it.
    role: Role = "button"
    on: bool | None = None  # whether a switch is on, or a tab chosen


class Attention(NamedTuple):
    """What the player is attending to: the pointer's place, and the ids of the pressed and the focused control."""

    pointer: Point | None = None
    pressed: str | None = None
    focused: str | None = None


_NOBODY = Attention()
_drawn: dict[Hashable, tuple[list[Item], list[ShownText], list[Reading]]] = {}


def forget_what_was_drawn() -> None:
    _drawn.clear()


class Frame(Canvas):
    def __init__(
        self,
        viewport: Viewport,
        theme: Theme,
        attention: Attention = _NOBODY,
        heard: bool = False,
        by_ear: bool = False,
    ) -> None:
        """For a player who plays `by_ear`, Tab also visits places and the items of lists."""
        if age_sprites(max(_LEAST_ALLOWANCE, viewport.size[0] * viewport.size[1] // 2)):
            forget_what_was_drawn()
        super().__init__(viewport, theme, heard)
        self.attention, self.by_ear = attention, by_ear
        self._look = viewport.scale, viewport.type_scale, theme.id, heard
        self.controls: list[Control] = []
        self.readings_before: dict[str, int] = {}  # how many there were when each control was added
        self.page_controls: list[Control] = []  # those of a page or a question, not its heading or footer
        self.layers: dict[Hashable, slice] = {}  # which of the items are in each layer

    def add(self, control: Control, radius: float = 12) -> None:
        """Add a control to the frame, and draw a ring round it if it has the focus."""
        self.controls.append(control)
        self.readings_before[control.id] = len(self.readings)
        if self.attention.focused == control.id:
            self.outline(control.box.inset(-4.5, -4.5), radius + 4.5, self.theme.ink, 2.5)

    def reuse(self, draw: Callable[..., object], *arguments: Hashable) -> None:
        """Call `draw(frame, *arguments)`, or repeat what it drew the last time that it had these arguments.

        So `draw` must read nothing else that changes, except for the theme and the scale.
        """
        key = (draw, arguments, self._look)
        drawn = _drawn.get(key)
        if drawn is None:
            items, texts, readings = len(self.items), len(self.texts), len(self.readings)
            draw(self, *arguments)
            if len(_drawn) >= _MOST_REUSED:
                del _drawn[next(iter(_drawn))]
            _drawn[key] = self.items[items:], self.texts[texts:], self.readings[readings:]
        else:
            self.items += drawn[0]
            self.texts += drawn[1]
            self.readings += drawn[2]

    @contextmanager
    def read_as(self, box: Box, words: str | None = None, item: bool = False, news: bool = False) -> Iterator[None]:
        """Make one reading of all that is drawn inside the `with`: these words, or else its own joined together."""
        first = len(self.readings)
        yield
        if self.heard:
            said = ", ".join(each.words for each in self.readings[first:]) if words is None else words
            self.readings[first:] = [Reading(said, box, item, news)] if said.strip() else []

    @contextmanager
    def news(self) -> Iterator[None]:
        """Have a screen reader announce the words that are drawn inside the `with`, when they appear."""
        first = len(self.readings)
        yield
        self.readings[first:] = [reading._replace(is_news=True) for reading in self.readings[first:]]

    @contextmanager
    def page(self) -> Iterator[None]:
        """Mark the controls drawn inside the `with` as those that the focus should go to first."""
        first = len(self.controls)
        yield
        self.page_controls = [control for control in self.controls[first:] if control.tab_stop]

    def items_in(self, layers: Sequence[Hashable]) -> list[Item]:
        return [item for name, items in self.layers.items() if name in layers for item in self.items[items]]

    # Each of these changes the look of whatever is drawn inside its `with`. Controls stay where they will end up.

    @contextmanager
    def layer(self, name: Hashable) -> Iterator[None]:
        """Name what is drawn inside as a layer.

        If the next scene has a layer of that name, it is left out of the fade.
        """
        first = len(self.items)
        yield
        self.layers[name] = slice(first, len(self.items))

    @contextmanager
    def shifted(self, across: float, down: float) -> Iterator[None]:
        first, scale = len(self.items), self.viewport.scale
        yield
        if across or down:
            self.items[first:] = shifted(self.items[first:], round(across * scale), round(down * scale))

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        first = len(self.items)
        yield
        if opacity < 1:
            sprite, (x, y, w, h) = flattened(self.items[first:])
            self.items[first:] = [(faded(sprite, opacity), (x, y, w, h))]

    @contextmanager
    def stretched(self, drawn: Box, shown: Box) -> Iterator[None]:
        """Stretch what is drawn inside, from the box `drawn` to the box `shown`."""
        first = len(self.items)
        yield
        if drawn != shown:
            self.items[first:] = stretched(self.items[first:], self.viewport.pixels(drawn), self.viewport.pixels(shown))

    @contextmanager
    def uncovered(self, share: float, from_the_left: bool) -> Iterator[None]:
        """Show only a share of the width of each sprite that is drawn inside."""
        first = len(self.items)
        yield
        for index, (sprite, (x, y, w, h)) in enumerate(self.items[first:], first):
            if share < 1 and isinstance(sprite, Surface):
                seen = round(w * share)
                left = 0 if from_the_left else w - seen
                self.items[index] = sprite.subsurface(left, 0, seen, h), (x + left, y, seen, h)

    def hovered(self, control: Control) -> bool:
        pointer, pressed, _ = self.attention
        return pointer is not None and control.box.holds(pointer) and pressed in (None, control.id)

    def pressed(self, control: Control) -> bool:
        return self.attention.pressed == control.id and self.hovered(control)

    def control_at(self, point: Point) -> Control | None:
        """Return the topmost control at a point, or None. A place is only for a screen reader."""
        return next((each for each in reversed(self.controls) if each.box.holds(point) and each.role != "place"), None)
