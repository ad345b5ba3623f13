"""Icons, drawn as shapes on a square from -1 to 1."""

import math
from collections.abc import Sequence

import pygame
from pygame import Surface

from hanoi.ui.kit.box import Point
from hanoi.ui.kit.cache import sprite
from hanoi.ui.kit.colour import Colour
from hanoi.ui.kit.shapes import smooth, stroke

Strokes = Sequence[Sequence[Point]]


def _arc(centre: Point, radius: float, first: int, last: int) -> list[Point]:
    """Return the points of an arc, clockwise from `first` to `last`, which are in degrees from the top."""
    angles = [math.radians(degrees) for degrees in range(first, last + 1, 10)]
    return [(centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle)) for angle in angles]


def _mirrored(strokes: Strokes) -> Strokes:
    return [[(-x, y) for x, y in points] for points in strokes]


_UNDO: Strokes = [
    [(-0.7, -0.3), *_arc((0.25, 0.2), 0.5, 0, 180), (-0.2, 0.7)],
    [(-0.3, -0.7), (-0.75, -0.3), (-0.3, 0.1)],
]
_LEFT: Strokes = [[(0.25, -0.6), (-0.35, 0), (0.25, 0.6)]]
_ARROW: Strokes = [[(-0.8, 0), (0.8, 0)], [(0.35, -0.45), (0.8, 0), (0.35, 0.45)]]
_STROKED: dict[str, Strokes] = {
    "menu": [[(-0.75, y), (0.75, y)] for y in (-0.55, 0, 0.55)],
    "minus": [[(-0.55, 0), (0.55, 0)]],
    "plus": [[(-0.55, 0), (0.55, 0)], [(0, -0.55), (0, 0.55)]],
    "close": [[(-0.55, -0.55), (0.55, 0.55)], [(-0.55, 0.55), (0.55, -0.55)]],
    "tick": [[(-0.65, 0.05), (-0.2, 0.5), (0.7, -0.5)]],
    "undo": _UNDO,
    "redo": _mirrored(_UNDO),
    "restart": [_arc((0, 0.03), 0.72, -50, 260), [(-0.68, -0.85), (-0.62, -0.36), (-0.14, -0.32)]],
    "help": [[*_arc((0, -0.36), 0.38, -80, 130), (0, 0.1), (0, 0.26)], [(0, 0.7), (0, 0.72)]],
    "left": _LEFT,
    "right": _mirrored(_LEFT),
    "up": [[(y, x) for x, y in points] for points in _LEFT],
    "down": [[(y, -x) for x, y in points] for points in _LEFT],
    "bulb": [
        [(-0.25, 0.45), *_arc((0, -0.3), 0.55, -130, 130), (0.25, 0.45), (-0.25, 0.45)],
        [(-0.17, 0.8), (0.17, 0.8)],
    ],
    "to the end": [[(x - 0.3, -0.55), (x + 0.25, 0), (x - 0.3, 0.55)] for x in (-0.5, 0.1)]
    + [[(0.75, -0.55), (0.75, 0.55)]],
    "eye": [_arc((0, 0.5), 1.02, -60, 60), _arc((0, -0.5), 1.02, 120, 240), _arc((0, 0), 0.13, 0, 360)],
    "→": _ARROW,
    "←": _mirrored(_ARROW),
    "↔": [*_ARROW, *_mirrored(_ARROW)],
}
_STAR = [
    (radius * math.sin(point * math.pi / 5), 0.07 - radius * math.cos(point * math.pi / 5))
    for point, radius in enumerate([0.92, 0.44] * 5)
]


@sprite
def icon(name: str, size: int, colour: Colour) -> Surface:
    def draw(large: Surface, zoom: int) -> None:
        def placed(points: Sequence[Point]) -> list[Point]:
            return [((x + 1) * size * zoom / 2, (y + 1) * size * zoom / 2) for x, y in points]

        if name == "star":
            pygame.draw.polygon(large, colour, placed(_STAR))
            stroke(large, colour, placed([*_STAR, _STAR[0]]), size * zoom / 14)  # rounds its points
        else:
            for points in _STROKED[name]:
                stroke(large, colour, placed(points), size * zoom / 9.5)

    return smooth((size, size), colour, draw)
