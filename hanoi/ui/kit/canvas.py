"""A picture as a list of sprites and fills, placed in points. Nothing reaches a surface until it is painted."""

import math
from collections.abc import Sequence
from itertools import product
from typing import Literal, NamedTuple

from pygame import Surface

from hanoi.ui.kit import fonts, icons, shapes
from hanoi.ui.kit.box import Box, Point, Viewport
from hanoi.ui.kit.colour import Colour
from hanoi.ui.kit.fonts import Face
from hanoi.ui.kit.painter import Item
from hanoi.ui.kit.shapes import wall
from hanoi.ui.kit.theme import Theme

Align = Literal["left", "centre", "right"]

_ALIGNED = {"left": 0.0, "centre": 0.5, "right": 1.0}
_LARGE_BOX = 20_000  # pixels


class ShownText(NamedTuple):
    """A record of some text in the picture, so that a program can read what is shown."""

    text: str
    box: Box
    colour: Colour
    item: Item


class Reading(NamedTuple):
    """Some words in the picture, as a screen reader should have them."""

    words: str
    box: Box
    is_an_item: bool = False  # of a list
    is_news: bool = False  # It is announced when it appears.


class Canvas:
    def __init__(self, viewport: Viewport, theme: Theme, heard: bool = False) -> None:
        """Readings are kept only if the picture is `heard`: that is, while a screen reader is listening."""
        self.heard = heard
        self.readings: list[Reading] = []
        self.viewport = viewport
        self.theme = theme
        self.area = viewport.area
        self.px = viewport.px
        background = wall(viewport.size, theme.lighting, theme.wall, theme.wall_edge)
        self.items: list[Item] = [(background, (0, 0, *viewport.size))]
        self.texts: list[ShownText] = []

    def put(self, sprite: Surface, centre: Point) -> None:
        width, height = sprite.get_size()
        x, y = centre[0] * self.viewport.scale - width / 2, centre[1] * self.viewport.scale - height / 2
        # A little over a half, so that sprites with one centre never round apart.
        self.items.append((sprite, (math.floor(x + 0.501), math.floor(y + 0.501), width, height)))

    def fill(self, box: Box, colour: Colour) -> None:
        self.items.append((colour, self.viewport.pixels(box)))

    def box(self, box: Box, radius: float, colour: Colour) -> None:
        """Draw a filled box with round corners."""
        place = x, y, w, h = self.viewport.pixels(box)
        r = min(self.px(radius), w // 2, h // 2)
        if w * h < _LARGE_BOX or r < 1:
            self.items.append((shapes.rounded(w, h, r, colour), place))
            return
        # A large box is four corners and three fills, which is quicker to paint and takes no memory.
        for column, row in product((0, 1), repeat=2):
            self.items.append((shapes.corner(r, colour, column, row), (x + (w - r) * column, y + (h - r) * row, r, r)))
        for band in (x + r, y, w - 2 * r, r), (x, y + r, w, h - 2 * r), (x + r, y + h - r, w - 2 * r, r):
            self.items.append((colour, band))

    def outline(self, box: Box, radius: float, colour: Colour, thickness: float = 2) -> None:
        place = _, _, w, h = self.viewport.pixels(box)
        r = min(self.px(radius), w // 2, h // 2)
        self.items.append((shapes.outline(w, h, r, self.px(thickness), colour), place))

    def dot(self, centre: Point, size: float, colour: Colour) -> None:
        self.put(shapes.disc(self.px(size), colour), centre)

    def line(self, points: Sequence[Point], width: float, colour: Colour, arrowhead: float = 0) -> None:
        """Draw a line through the points. It ends in an arrowhead if `arrowhead` gives a size."""
        strokes = [points, _arrowhead(points[-2], points[-1], arrowhead)] if arrowhead else [points]
        scale = self.viewport.scale
        left = math.floor((min(x for each in strokes for x, _ in each) - width) * scale)
        top = math.floor((min(y for each in strokes for _, y in each) - width) * scale)
        # To a quarter of a pixel, so that lines of one shape share a sprite.
        local = tuple(
            tuple((round(4 * (x * scale - left)) / 4, round(4 * (y * scale - top)) / 4) for x, y in each)
            for each in strokes
        )
        sprite = shapes.lines(local, width * scale, colour)
        self.items.append((sprite, (left, top, *sprite.get_size())))

    def icon(self, name: str, centre: Point, size: float, colour: Colour) -> None:
        self.put(icons.icon(name, self.px(size), colour), centre)

    def measure(self, text: str, size: float, face: Face = "regular") -> float:
        """Return the width of some text, in points."""
        return fonts.width_of(text, face, round(size * self.viewport.type_scale)) / self.viewport.scale

    def text(
        self,
        text: str,
        at: Point,
        size: float,
        colour: Colour,
        face: Face = "regular",
        align: Align = "centre",
        width: float = 0,
    ) -> Box:
        """Draw one line of text, and return its box.

        The middle of its capitals is level with `at`. Given a `width`, it is shrunk or cut short to fit.
        """
        scale, pixels, uncut = self.viewport.scale, round(size * self.viewport.type_scale), text
        if width:
            text, pixels = fonts.fitted(text, face, pixels, int(width * scale) + 1)
        sprite = fonts.rendered(text, face, pixels, colour)
        w, h = sprite.get_size()
        x = round(at[0] * scale - w * _ALIGNED[align])
        item = sprite, (x, round(at[1] * scale) - fonts.middle(text, face, pixels), w, h)
        box = Box(x / scale, at[1] - pixels * 0.35 / scale, w / scale, pixels * 0.7 / scale)
        self.items.append(item)
        self.texts.append(ShownText(text, box, colour, item))
        self.describe(box, uncut)
        return box

    def describe(self, box: Box, words: str) -> None:
        """Give a screen reader words for something in the picture."""
        if self.heard and words.strip():
            self.readings.append(Reading(words, box))


def _arrowhead(before: Point, tip: Point, size: float) -> list[Point]:
    heading = math.atan2(tip[1] - before[1], tip[0] - before[0])
    barbs = [
        (tip[0] - size * math.cos(heading + side), tip[1] - size * math.sin(heading + side)) for side in (-0.55, 0.55)
    ]
    return [barbs[0], tip, barbs[1]]
