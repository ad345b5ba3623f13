"""A picture as a list of sprites and fills, placed in layout units. Nothing reaches a surface until it is painted."""

from functools import lru_cache
from typing import Literal

from pygame import Surface

from hanoi.play.hand import Point
from hanoi.ui import fonts, sprites
from hanoi.ui.box import Box
from hanoi.ui.fonts import Face
from hanoi.ui.theme import Colour, Theme, mix

Pixels = tuple[int, int, int, int]
Item = tuple[Surface | Colour, Pixels]
Align = Literal["left", "centre", "right"]

_SMALLEST = (800, 600)
_ALIGNED = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Canvas:
    def __init__(self, size: tuple[int, int], theme: Theme, large_text: bool) -> None:
        width, height = size
        fullest = max(0.2, min(width / _SMALLEST[0], height / _SMALLEST[1]))
        comfortable = min(fullest, max(0.8, min(width / 1000, height / 720)))
        # In steps, so that dragging the window's edge does not load a new size of every font on each frame.
        self.scale = int(40 * (min(fullest, comfortable * 1.2) if large_text else comfortable) + 1e-9) / 40
        self.type_scale = self.scale * (1.15 if large_text else 1)
        self.area = Box(0, 0, max(_SMALLEST[0], width / self.scale), max(_SMALLEST[1], height / self.scale))
        self.theme = theme
        self.items: list[Item] = list(_background(size, theme.sky, theme.ground))
        self.texts: list[tuple[str, Box]] = []

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def pixels(self, box: Box) -> Pixels:
        scale = self.scale
        return round(box.x * scale), round(box.y * scale), max(1, round(box.w * scale)), max(1, round(box.h * scale))

    def put(self, sprite: Surface, centre: Point) -> None:
        width, height = sprite.get_size()
        x, y = centre[0] * self.scale - width / 2, centre[1] * self.scale - height / 2
        self.items.append((sprite, (int(x + 0.501), int(y + 0.501), width, height)))

    def fill(self, box: Box, colour: Colour) -> None:
        self.items.append((colour, self.pixels(box)))

    def box(self, box: Box, radius: float, colour: Colour) -> None:
        place = x, y, w, h = self.pixels(box)
        r = min(self.px(radius), w // 2, h // 2)
        if w * h < 10_000 or r < 1:
            self.items.append((sprites.rounded(w, h, r, colour), place))
            return
        # A large box is four corners and three fills, which is quicker to paint and takes no memory.
        for right, lower in ((False, False), (True, False), (False, True), (True, True)):
            self.items.append(
                (sprites.corner(r, colour, right, lower), (x + (w - r) * right, y + (h - r) * lower, r, r))
            )
        bands = (x + r, y, w - 2 * r, r), (x, y + r, w, h - 2 * r), (x + r, y + h - r, w - 2 * r, r)
        self.items += [(colour, band) for band in bands]

    def border(self, box: Box, radius: float, colour: Colour) -> None:
        """To go under a box. It is a whole number of pixels wide, so that every side has as much."""
        reach = self.px(1.2) / self.scale
        self.box(box.inset(-reach, -reach), radius + reach, colour)

    def outline(self, box: Box, radius: float, colour: Colour, thickness: float = 2, dash: float = 0) -> None:
        place = _, _, w, h = self.pixels(box)
        self.items.append(
            (sprites.outline(w, h, self.px(radius), self.px(thickness), colour, self.px(dash) if dash else 0), place)
        )

    def dot(self, centre: Point, size: float, colour: Colour) -> None:
        self.put(sprites.disc(self.px(size), colour), centre)

    def line(self, start: Point, end: Point, width: float, colour: Colour) -> None:
        x, y, x2, y2 = (round(value * self.scale) for value in (*start, *end))
        sprite = sprites.line(x2 - x, y2 - y, margin := self.px(width), colour)
        self.items.append((sprite, (min(x, x2) - margin, min(y, y2) - margin, *sprite.get_size())))

    def icon(self, name: str, centre: Point, size: float, colour: Colour) -> None:
        self.put(sprites.icon(name, self.px(size), colour), centre)

    def measure(self, text: str, size: float, face: Face = "Regular") -> float:
        return fonts.width_of(text, face, round(size * self.type_scale)) / self.scale

    def text(
        self,
        text: str,
        at: Point,
        size: float,
        colour: Colour,
        face: Face = "Regular",
        align: Align = "centre",
        width: float = 0,
    ) -> None:
        """One line, with the middle of its capitals at the point's height. Given a width, it keeps within it."""
        scale, pixels = self.scale, round(size * self.type_scale)
        if width:
            text, pixels = fonts.fitted(text, face, pixels, int(width * scale) + 1)
        sprite = fonts.rendered(text, face, pixels, colour)
        w, h = sprite.get_size()
        x = round(at[0] * scale - w * _ALIGNED[align])
        self.items.append((sprite, (x, round(at[1] * scale) - fonts.middle(face, pixels), w, h)))
        self.texts.append((text, Box(x / scale, at[1] - pixels * 0.4 / scale, w / scale, pixels * 0.8 / scale)))


@lru_cache(maxsize=1)
def _background(size: tuple[int, int], top: Colour, bottom: Colour) -> list[Item]:
    """A gradient this gentle has only a few colours, so it is that many fills."""
    bands = 1 + max(abs(a - b) for a, b in zip(top, bottom, strict=True))
    step = size[1] // bands + 1
    return [(mix(top, bottom, band / bands), (0, band * step, size[0], step)) for band in range(bands)]
