"""Boxes for laying out a window, and the viewport that turns their points into pixels.

Every length is in points, so a dense screen is not a special case.
"""

from typing import NamedTuple

Point = tuple[float, float]
Pixels = tuple[int, int, int, int]

_LEAST_AREA = (800, 600)  # No layout is given fewer points than this.
_USUAL_AREA = (1000, 720)  # A window with room for more than this makes everything larger instead.
_LEAST_LEGIBLE = 0.8  # of the system's own points
_LARGER_TEXT = 1.25  # Only the text grows. If the buttons did too, they would squeeze the board and the code.
_NOTCHES = 40  # The scale moves by 1/40 at a time, or dragging the window's edge would load new fonts on every frame.


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def cx(self) -> float:
        return self.x + self.w / 2

    @property
    def cy(self) -> float:
        return self.y + self.h / 2

    @property
    def centre(self) -> Point:
        return self.cx, self.cy

    def holds(self, point: Point) -> bool:
        return self.x <= point[0] < self.right and self.y <= point[1] < self.bottom

    def inset(self, across: float, down: float) -> "Box":
        return Box(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)

    def cut_top(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        """Return a strip cut from the top, and the rest of the box. The other three cuts return the same pair."""
        return self._replace(h=height), Box(self.x, self.y + height + gap, self.w, self.h - height - gap)

    def cut_bottom(self, height: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.x, self.bottom - height, self.w, height), self._replace(h=self.h - height - gap)

    def cut_left(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        return self._replace(w=width), Box(self.x + width + gap, self.y, self.w - width - gap, self.h)

    def cut_right(self, width: float, gap: float = 0) -> tuple["Box", "Box"]:
        return Box(self.right - width, self.y, width, self.h), self._replace(w=self.w - width - gap)

    def at_most(self, width: float, height: float) -> "Box":
        """Return the middle of this box, no larger than the given size."""
        return around(self.centre, min(self.w, width), min(self.h, height))

    def towards(self, other: "Box", share: float) -> "Box":
        """Return the box that is a share of the way, from 0 to 1, from this one to another."""
        return Box(*(theirs + (mine - theirs) * (1 - share) for mine, theirs in zip(self, other, strict=True)))

    def columns(self, count: int, gap: float = 0) -> list["Box"]:
        width = (self.w - gap * (count - 1)) / count
        return [Box(self.x + at * (width + gap), self.y, width, self.h) for at in range(count)]

    def rows(self, count: int, gap: float = 0) -> list["Box"]:
        height = (self.h - gap * (count - 1)) / count
        return [Box(self.x, self.y + at * (height + gap), self.w, height) for at in range(count)]


def around(centre: Point, width: float, height: float) -> Box:
    """Return a box of the given size, centred on a point."""
    return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)


def clamp(value: float, least: float, most: float) -> float:
    return max(least, min(most, value))


class Viewport(NamedTuple):
    """The window's size, and the scale between its points and its pixels."""

    size: tuple[int, int]  # in pixels
    scale: float  # pixels a point
    type_scale: float  # the same, for text
    area: Box

    @property
    def growth(self) -> float:
        """How many times its usual size text is: 1, unless the player has chosen larger text."""
        return self.type_scale / self.scale

    def px(self, length: float) -> int:
        """Return a length in whole pixels, and never less than one."""
        return max(1, round(length * self.scale))

    def pixels(self, box: Box) -> Pixels:
        return round(box.x * self.scale), round(box.y * self.scale), self.px(box.w), self.px(box.h)

    def point(self, pixel: tuple[float, float]) -> Point:
        return pixel[0] / self.scale, pixel[1] / self.scale


def viewport_of(size: tuple[int, int], density: float = 1, large_text: bool = False) -> Viewport:
    """Return the viewport for a window of `size` pixels. `density` is 2 on a screen set to 200%."""
    width, height = size
    largest = max(0.2, min(width / _LEAST_AREA[0], height / _LEAST_AREA[1]))
    wanted = max(_LEAST_LEGIBLE * density, min(width / _USUAL_AREA[0], height / _USUAL_AREA[1]))
    scale = int(_NOTCHES * min(largest, wanted) + 1e-9) / _NOTCHES
    area = Box(0, 0, max(_LEAST_AREA[0], width / scale), max(_LEAST_AREA[1], height / scale))
    return Viewport(size, scale, scale * _LARGER_TEXT if large_text else scale, area)
