"""Makes smooth shapes, and the wall behind them, in pixels.

pygame draws jagged edges, so a shape is drawn large and then scaled down.
"""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise, product
from pathlib import Path

import pygame
from pygame import BLEND_RGBA_MIN, BLEND_RGBA_MULT, BLEND_RGBA_SUB, SRCALPHA, Surface
from pygame.transform import smoothscale

from hanoi.ui.kit.box import Point
from hanoi.ui.kit.cache import sprite
from hanoi.ui.kit.colour import BLACK, Colour, mix


def filled(size: tuple[int, int], colour: Colour) -> Surface:
    surface = Surface((max(1, size[0]), max(1, size[1])), SRCALPHA)
    surface.fill(colour)
    return surface


def blank(size: tuple[int, int], colour: Colour) -> Surface:
    """Return a clear surface. It has the colour that will be drawn on it, so that scaling leaves no dark fringe."""
    return filled(size, (*colour[:3], 0))


def multiplied(surface: Surface, by: Surface) -> Surface:
    """Tint or mask a surface in place, by multiplying it by another, and return it."""
    surface.blit(by, (0, 0), special_flags=BLEND_RGBA_MULT)
    return surface


def smooth(size: tuple[int, int], colour: Colour, draw: Callable[[Surface, int], object]) -> Surface:
    """Return a surface with smooth edges, made by letting `draw` draw on a larger one and scaling that down.

    `draw` is given the larger surface, and how many times larger it is.
    """
    width, height = max(1, size[0]), max(1, size[1])
    zoom = 4 if width * height < 40_000 else 3 if width * height < 250_000 else 2
    large = blank((width * zoom, height * zoom), colour)
    draw(large, zoom)
    return smoothscale(large, (width, height))


def stroke(surface: Surface, colour: Colour, points: Sequence[Point], width: float) -> None:
    """Draw a line through the points, with round ends and joins."""
    for start, end in pairwise(points):
        reach = width / 2 / (math.dist(start, end) or 1)
        dx, dy = (start[1] - end[1]) * reach, (end[0] - start[0]) * reach
        corners = [(x + side * dx, y + side * dy) for (x, y), side in ((start, 1), (end, 1), (end, -1), (start, -1))]
        pygame.draw.polygon(surface, colour, corners)
    for point in points:
        pygame.draw.circle(surface, colour, point, width / 2)


@sprite
def disc(size: int, colour: Colour) -> Surface:
    return smooth((size, size), colour, lambda large, zoom: pygame.draw.ellipse(large, colour, large.get_rect()))


@sprite
def corner(radius: int, colour: Colour, column: int, row: int) -> Surface:
    """Return a quarter of a disc. `column` and `row`, each 0 or 1, say which quarter."""
    return disc(2 * radius, colour).subsurface(radius * column, radius * row, radius, radius)


@sprite
def rounded(width: int, height: int, radius: int, colour: Colour) -> Surface:
    surface = filled((width, height), colour)
    radius = min(radius, width // 2, height // 2)
    if radius > 0:
        for column, row in product((0, 1), repeat=2):
            place = (width - radius) * column, (height - radius) * row
            surface.blit(corner(radius, colour, column, row), place, special_flags=BLEND_RGBA_MIN)
    return surface


@sprite
def outline(width: int, height: int, radius: int, thickness: int, colour: Colour) -> Surface:
    surface = rounded(width, height, radius, colour).copy()
    if min(width, height) > 2 * thickness:
        hole = rounded(width - 2 * thickness, height - 2 * thickness, radius - thickness, BLACK)
        surface.blit(hole, (thickness, thickness), special_flags=BLEND_RGBA_SUB)
    return surface


@sprite
def lines(strokes: tuple[tuple[Point, ...], ...], width: float, colour: Colour) -> Surface:
    """Return a sprite of some lines. The caller must keep every point at least `width` from the top and the left."""

    def draw(large: Surface, zoom: int) -> None:
        for points in strokes:
            stroke(large, colour, [(x * zoom, y * zoom) for x, y in points], width * zoom)

    right = max(x for points in strokes for x, _ in points)
    bottom = max(y for points in strokes for _, y in points)
    return smooth((math.ceil(right + width), math.ceil(bottom + width)), colour, draw)


@sprite
def wall(size: tuple[int, int], lighting: Path, middle: Colour, edge: Colour) -> Surface:
    """Return the background: a pool of light that is darker towards the edges."""
    scaled = Surface((max(1, size[0]), max(1, size[1])), depth=32)
    return pygame.transform.scale(_small_wall(lighting, middle, edge), scaled.get_size(), scaled)


@sprite
def _small_wall(lighting: Path, middle: Colour, edge: Colour) -> Surface:
    """Return the picture of the lighting, in the wall's colours.

    Its 256 greys are dithered, so that the few colours that they become show no bands.
    """
    greys = pygame.image.load(lighting)
    greys.set_palette([mix(middle, edge, grey / 255) for grey in range(256)])
    small = Surface(greys.get_size(), depth=32)
    small.blit(greys, (0, 0))
    return small
