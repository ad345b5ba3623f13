"""Smooth shapes, in pixels. pygame draws jagged edges, so each is drawn large and scaled down."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

import pygame
from pygame import BLEND_RGBA_MIN, BLEND_RGBA_MULT, BLEND_RGBA_SUB, SRCALPHA, Surface
from pygame.transform import smoothscale

from hanoi.play.hand import Point
from hanoi.ui.cache import sprite
from hanoi.ui.theme import BLACK, WHITE, Colour, mix

# Each icon is strokes, or filled shapes, on a square from -1 to 1.
_STROKES: dict[str, Sequence[Sequence[Point]]] = {
    "menu": [[(-0.8, y), (0.8, y)] for y in (-0.6, 0, 0.6)],
    "minus": [[(-0.55, 0), (0.55, 0)]],
    "plus": [[(-0.55, 0), (0.55, 0)], [(0, -0.55), (0, 0.55)]],
    "close": [[(-0.55, -0.55), (0.55, 0.55)], [(-0.55, 0.55), (0.55, -0.55)]],
    "left": [[(0.25, -0.6), (-0.35, 0), (0.25, 0.6)]],
    "right": [[(-0.25, -0.6), (0.35, 0), (-0.25, 0.6)]],
    "→": [[(-0.8, 0), (0.8, 0)], [(0.35, -0.45), (0.8, 0), (0.35, 0.45)]],
    "←": [[(-0.8, 0), (0.8, 0)], [(-0.35, -0.45), (-0.8, 0), (-0.35, 0.45)]],
    "first": [[(-0.7, -0.6), (-0.7, 0.6)], [(0.55, -0.6), (-0.05, 0), (0.55, 0.6)]],
    "last": [[(0.7, -0.6), (0.7, 0.6)], [(-0.55, -0.6), (0.05, 0), (-0.55, 0.6)]],
}
_SHAPES: dict[str, Sequence[Point]] = {
    "down": [(-0.75, -0.6), (0.75, -0.6), (0, 0.75)],
    "star": [
        (radius * math.sin(k * math.pi / 5), 0.07 - radius * math.cos(k * math.pi / 5))
        for k, radius in enumerate([1, 0.48] * 5)
    ],
}


def blank(width: int, height: int, colour: Colour) -> Surface:
    """Clear, but already of the colour to come, so that scaling leaves no dark fringe."""
    surface = Surface((max(1, width), max(1, height)), SRCALPHA)
    surface.fill((*colour[:3], 0))
    return surface


def smooth(width: int, height: int, colour: Colour, draw: Callable[[Surface, int], object]) -> Surface:
    zoom = 4 if width * height < 40_000 else 3 if width * height < 100_000 else 2
    large = blank(width * zoom, height * zoom, colour)
    draw(large, zoom)
    return smoothscale(large, (max(1, width), max(1, height)))


def stroke(surface: Surface, colour: Colour, start: Point, end: Point, width: float) -> None:
    reach = width / 2 / (math.dist(start, end) or 1)
    dx, dy = (start[1] - end[1]) * reach, (end[0] - start[0]) * reach
    corners = [(x + side * dx, y + side * dy) for (x, y), side in ((start, 1), (end, 1), (end, -1), (start, -1))]
    pygame.draw.polygon(surface, colour, corners)
    for point in (start, end):
        pygame.draw.circle(surface, colour, point, width / 2)


@sprite
def disc(size: int, colour: Colour) -> Surface:
    return smooth(size, size, colour, lambda large, zoom: pygame.draw.ellipse(large, colour, large.get_rect()))


@sprite
def corner(radius: int, colour: Colour, right: bool, lower: bool) -> Surface:
    return disc(2 * radius, colour).subsurface(radius * right, radius * lower, radius, radius)


def _rounded(width: int, height: int, radius: int, colour: Colour) -> Surface:
    surface = Surface((max(1, width), max(1, height)), SRCALPHA)
    surface.fill(colour)
    if radius := max(0, min(radius, width // 2, height // 2)):
        for right, lower in ((False, False), (True, False), (False, True), (True, True)):
            place = (width - radius) * right, (height - radius) * lower
            surface.blit(corner(radius, colour, right, lower), place, special_flags=BLEND_RGBA_MIN)
    return surface


rounded = sprite(_rounded)


@sprite
def outline(width: int, height: int, radius: int, thickness: int, colour: Colour, dash: int) -> Surface:
    surface = _rounded(width, height, radius, colour)
    if min(width, height) > 2 * thickness:
        hole = _rounded(width - 2 * thickness, height - 2 * thickness, radius - thickness, BLACK)
        surface.blit(hole, (thickness, thickness), special_flags=BLEND_RGBA_SUB)
    if dash and width > height > 3 * thickness:
        # Gaps are bitten out at even steps along the top half of the pill, and opposite each on the bottom half.
        bite, straight, bend = disc(2 * thickness + 2, BLACK), width - height, (height - thickness) / 2
        half = straight + math.pi * bend
        for gap in range(gaps := round(half / (2 * dash))):
            along = half * (gap + 0.5) / gaps
            angle = max(0.0, along - straight) / bend
            x, y = min(along, straight) - straight / 2 + bend * math.sin(angle), -bend * math.cos(angle)
            for side in (1, -1):
                place = round(width / 2 + side * x) - thickness - 1, round(height / 2 + side * y) - thickness - 1
                surface.blit(bite, place, special_flags=BLEND_RGBA_SUB)
    return surface


def _shaded(width: int, height: int, colour: Colour, upright: bool) -> Surface:
    """A pill, lit from above; or, upright, from the left."""
    ends = Surface((2, 1) if upright else (1, 2), SRCALPHA)
    ends.fill(mix(colour, BLACK, 0.1))
    ends.set_at((0, 0), mix(colour, WHITE, 0.24))
    surface = _rounded(width, height, min(width, height), WHITE)
    surface.blit(smoothscale(ends, surface.get_size()), (0, 0), special_flags=BLEND_RGBA_MULT)
    return surface


shaded = sprite(_shaded)


@sprite
def ring(width: int, height: int, colour: Colour) -> Surface:
    surface = _shaded(width, height, colour, False)
    if height >= 14 and width > 1.5 * height:
        gleam = _rounded(width - height, max(2, height // 12), height, (*WHITE, 90))
        surface.blit(gleam, (height // 2, max(2, height // 10)))
    return surface


@sprite
def tilted(width: int, height: int, colour: Colour, degrees: int) -> Surface:
    padded = blank(width + 4, height + 4, colour)  # Without a clear border, turning leaves stairs on the edges.
    padded.blit(ring(width, height, colour), (2, 2))
    return pygame.transform.rotozoom(padded, -degrees, 1)


@sprite
def shadow(width: int, height: int, blur: int) -> Surface:
    size = width + 4 * blur, height + 4 * blur
    surface = blank(*size, BLACK)
    surface.blit(_rounded(width, height, height, (*BLACK, 64)), (2 * blur, 2 * blur))
    for coarse in (max(2, blur * tenths // 10) for tenths in (7, 6, 5, 4)):  # Unequal grids leave no pattern.
        surface = smoothscale(smoothscale(surface, (size[0] // coarse + 1, size[1] // coarse + 1)), size)
    return surface


@sprite
def line(across: int, down: int, width: int, colour: Colour) -> Surface:
    """From a point `width` inside one corner, to one as far inside the opposite."""

    def draw(large: Surface, zoom: int) -> None:
        x, y = (width + max(0, -across)) * zoom, (width + max(0, -down)) * zoom
        stroke(large, colour, (x, y), (x + across * zoom, y + down * zoom), width * zoom)

    return smooth(abs(across) + 2 * width, abs(down) + 2 * width, colour, draw)


@sprite
def icon(name: str, size: int, colour: Colour) -> Surface:
    def draw(large: Surface, zoom: int) -> None:
        def placed(points: Sequence[Point]) -> list[Point]:
            return [((x + 1) * size * zoom / 2, (y + 1) * size * zoom / 2) for x, y in points]

        if name in _SHAPES:
            pygame.draw.polygon(large, colour, placed(_SHAPES[name]))
        for points in map(placed, _STROKES.get(name, ())):
            for start, end in pairwise(points):
                stroke(large, colour, start, end, size * zoom / 9)

    return smooth(size, size, colour, draw)
