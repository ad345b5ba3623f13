"""Makes the toy's parts as sprites, in pixels.

Each is a baked grey picture: tinted, scaled and cut to a sharp outline.
"""

import math
from bisect import bisect
from functools import lru_cache

import pygame
from pygame import BLEND_RGB_ADD, BLEND_RGBA_MULT, SRCALPHA, Surface
from pygame.transform import flip, rotozoom, scale, smoothscale

from hanoi.storage.assets import asset
from hanoi.ui.board import solid as shape
from hanoi.ui.board.solid import SQUASH, UPRIGHT, Solid
from hanoi.ui.kit.cache import sprite
from hanoi.ui.kit.colour import BLACK, WHITE, Colour, mix
from hanoi.ui.kit.shapes import blank, filled, multiplied, smooth

_LIT = 1.11  # The pictures darken a colour a little even where it is brightest, and this makes up for it.
_MASK_ZOOM = (2, 4)  # An outline is mostly level, so it needs more smoothing down than across.
_LARGE_BLUR = 300_000  # pixels
_HOLE = 1.7  # the radius of a hole with its lip, over the peg's


@sprite
def ring(radius: int, thickness: float, peg_radius: float, colour: Colour) -> Surface:
    solid = shape.ring_solid(radius, thickness / UPRIGHT)
    layers = _picture(f"ring-{_nearest(shape.RING_FLATNESSES, radius / solid.thickness):02}")
    width, height = layers.get_width(), layers.get_height() // 2
    small = _tinted(layers.subsurface(0, 0, width, height), tuple(min(255, round(part * _LIT)) for part in colour))
    small.blit(layers, (0, -height), special_flags=BLEND_RGB_ADD)
    surface = _cut_out(smoothscale(small, _size_of(solid)), solid)
    hole = _hole(max(2, round(peg_radius * _HOLE)))
    surface.blit(hole, hole.get_rect(center=(radius, round((surface.get_height() - thickness) / 2))))
    return surface


@sprite
def tilted(upright: Surface, degrees: int) -> Surface:
    width, height = upright.get_size()
    padded = blank((width + 4, height + 4), tuple(upright.get_at((2, height // 2))))
    padded.blit(upright, (2, 2))  # Without a clear border, turning leaves stairs on the edges.
    return rotozoom(padded, -degrees, 1)


@sprite
def peg(radius: int, length: int, colour: Colour) -> Surface:
    """Return a peg from its tip down to the hole that it enters, `length` below.

    Its foot is rounded to fit the hole.
    """
    whole = _whole_peg(radius, colour)
    bulge = max(1, round(radius * SQUASH))
    surface = whole.subsurface(0, 0, 2 * radius, min(whole.get_height(), length + bulge)).copy()
    foot = _peg_foot(radius, bulge)
    surface.blit(foot, (0, surface.get_height() - foot.get_height()), special_flags=BLEND_RGBA_MULT)
    return surface


@sprite
def stand(half_width: int, half_depth: int, thickness: float, colour: Colour) -> Surface:
    """Return the stand. Its round ends keep their shape, and the plank between them is stretched."""
    solid = shape.stand_solid(half_width, half_depth, thickness)
    plank = _coloured(f"stand-{_nearest(shape.STAND_THICKNESSES, thickness / half_depth)}", colour)
    surface = Surface(_size_of(solid), SRCALPHA)
    baked_end, end = round(plank.get_width() * 0.3 / shape.STAND_LENGTH), round(half_depth * 0.6)
    baked_cuts = 0, baked_end, plank.get_width() - baked_end, plank.get_width()
    cuts = 0, end, 2 * half_width - end, 2 * half_width
    for part in range(3):
        piece = plank.subsurface(baked_cuts[part], 0, baked_cuts[part + 1] - baked_cuts[part], plank.get_height())
        place = surface.subsurface(cuts[part], 0, cuts[part + 1] - cuts[part], surface.get_height())
        smoothscale(piece, place.get_size(), place)
    return _cut_out(surface, solid)


@sprite
def blur(name: str, width: int, height: int, colour: Colour) -> Surface:
    """Return a baked soft shape, such as a shadow or a glow, in a size and a colour.

    A large one is made at a third of its size, which is smooth enough and far quicker.
    """
    coarseness = 3 if width * height > _LARGE_BLUR else 1
    return scale(smoothscale(_coloured(name, colour), (width // coarseness, height // coarseness)), (width, height))


@sprite
def inlay(radius: int, width: float, colour: Colour) -> Surface:
    """Return the circle that is drawn on the stand round the goal peg."""

    def draw(large: Surface, zoom: int) -> None:
        pygame.draw.ellipse(large, colour, large.get_rect())
        pygame.draw.ellipse(large, (*colour, 0), large.get_rect().inflate(-3.2 * width * zoom, -1.8 * width * zoom))

    return smooth((2 * radius, 2 * round(radius * SQUASH)), colour, draw)


@sprite
def ghost(radii: tuple[int, ...], thickness: float, width: float, line: Colour, fill: Colour, seams: Colour) -> Surface:
    """Return the outline of a stack of rings, whose radii are given from the bottom up."""
    solids = [shape.ring_solid(radius, thickness / UPRIGHT) for radius in radii]
    foot = ghost_foot(radii[0], thickness, width)
    height = math.ceil(foot + max(level * thickness + solid.half_height for level, solid in enumerate(solids)) + width)
    half_width = math.ceil(radii[0] + width)

    def draw_right_half(large: Surface, zoom: int) -> None:
        def paint(level: int, grown: float, colour: Colour) -> None:
            middle, quarter = height - foot - level * thickness, solids[level].quarter_outline(grown)
            upper = [(-1.0, quarter[-1][1]), *reversed(quarter)]
            half = upper + [(x, -y) for x, y in reversed(upper)]
            pygame.draw.polygon(large, colour, [(x * zoom, (middle - y) * zoom) for x, y in half])

        for level in range(len(solids)):
            paint(level, width * 0.7, line)
        for level in range(len(solids)):
            paint(level, -width * 0.3, seams)
            paint(level, -width * 0.8, fill)

    right = smooth((half_width, height), line, draw_right_half)
    surface = blank((2 * half_width, height), line)
    surface.blit(flip(right, True, False), (0, 0))
    surface.blit(right, (half_width, 0))
    return surface


def ghost_foot(radius: int, thickness: float, width: float) -> int:
    """Return the distance from the bottom of a ghost's sprite up to the middle of its lowest ring."""
    return math.ceil(shape.ring_solid(radius, thickness / UPRIGHT).half_height + width)


@lru_cache(maxsize=24)
def _picture(name: str) -> Surface:
    loaded = pygame.image.load(asset(f"toy/{name}.png"))
    surface = Surface(loaded.get_size(), SRCALPHA)
    surface.blit(loaded, (0, 0))
    return surface


@sprite
def _coloured(name: str, colour: Colour) -> Surface:
    return _tinted(_picture(name), colour)


def _nearest(baked: tuple[float, ...], wanted: float) -> int:
    """Return the index of the baked proportion that is nearest, by ratio, to the wanted one."""
    above = min(max(1, bisect(baked, wanted)), len(baked) - 1)
    return above if baked[above] / wanted < wanted / baked[above - 1] else above - 1


def _tinted(grey: Surface, colour: Colour) -> Surface:
    return multiplied(filled(grey.get_size(), colour), grey)


def _size_of(solid: Solid) -> tuple[int, int]:
    return 2 * round(solid.half_width), 2 * max(1, round(solid.half_height))


def _cut_out(surface: Surface, solid: Solid) -> Surface:
    """Clear the corners of a surface that lie outside a solid's outline, and return the surface.

    The four corners mirror each other, so only one is drawn.
    """
    quarter = solid.quarter_outline()
    top, left, bottom = solid.half_height, solid.half_width - solid.corner, quarter[0][1]
    width, height = math.ceil(solid.corner), max(1, min(surface.get_height() // 2, math.ceil(top - bottom)))
    inside = [(left - 2, top), (left - 2, bottom - 2), (solid.half_width, bottom - 2), *quarter]
    across, down = _MASK_ZOOM
    large, shift = blank((width * across, height * down), WHITE), width - solid.half_width
    pygame.draw.polygon(large, WHITE, [((x + shift) * across - 0.5, (top - y) * down) for x, y in inside])
    corner = smoothscale(large, (max(1, width), height))
    for on_left in (False, True):
        for lower in (False, True):
            x = 0 if on_left else surface.get_width() - corner.get_width()
            y = surface.get_height() - corner.get_height() if lower else 0
            surface.blit(flip(corner, on_left, lower), (x, y), special_flags=BLEND_RGBA_MULT)
    return surface


@sprite
def _hole(radius: int) -> Surface:
    return smoothscale(_picture("hole"), (2 * radius, 2 * max(1, round(radius * SQUASH * 1.15))))


@sprite
def _whole_peg(radius: int, colour: Colour) -> Surface:
    solid = shape.peg_solid(radius)
    return _cut_out(smoothscale(_coloured("peg", colour), _size_of(solid)), solid)


@sprite
def _peg_foot(radius: int, bulge: int) -> Surface:
    """Return a mask that darkens a peg towards its foot and rounds the foot off, when the two are multiplied."""
    height = 4 * radius + bulge

    def draw(large: Surface, zoom: int) -> None:
        large.fill(WHITE, (0, 0, large.get_width(), 4 * radius * zoom))
        pygame.draw.ellipse(large, WHITE, (0, (height - 2 * bulge) * zoom, large.get_width(), 2 * bulge * zoom))

    shade = Surface((2 * radius, height), SRCALPHA)
    for row in range(height):
        shade.fill(mix(WHITE, BLACK, 0.3 * (row / height) ** 2.5), (0, row, 2 * radius, 1))
    return multiplied(smooth(shade.get_size(), WHITE, draw), shade)
