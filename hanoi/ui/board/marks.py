"""Draws the marks with which a screen points things out on the board: ghosts, halos, arrows, ticks and labels."""

import math
from collections.abc import Mapping
from itertools import takewhile
from typing import NamedTuple

from hanoi.core.rules import Move, Peg, Position, placed, span, stack
from hanoi.language import tr
from hanoi.text.line import Tone
from hanoi.ui.board import sprites
from hanoi.ui.board.geometry import THINNEST_NUMBERED, Geometry, Place
from hanoi.ui.board.palette import ring_colour
from hanoi.ui.board.solid import SQUASH
from hanoi.ui.kit.box import Point, around, clamp
from hanoi.ui.kit.colour import BLACK, READABLE, WHITE, Colour, contrast, ink_on, mix, seen_through
from hanoi.ui.kit.frame import Frame

_ARROW_POINTS = 28
_DASH_AND_GAP = 20  # points
_GLOW = (255, 228, 140)


class Ghost(NamedTuple):
    """An outline of some rings, in a place where they are not yet."""

    rings: range
    peg: Peg
    beneath: int  # how many rings it stands on
    tone: Tone = "accent"  # A "bad" ghost has a cross on it.
    faint: bool = False


class Marks(NamedTuple):
    """Everything that a screen points out on the board in one frame."""

    ghosts: tuple[Ghost, ...] = ()
    halos: tuple[tuple[range, Tone], ...] = ()  # outlines, each round some rings that lie together
    arrows: tuple[tuple[Move, Tone], ...] = ()
    trip: Move | None = None  # a ring's whole way home, as an arrow that carries its bead
    in_play: range | None = None  # Rings outside it fade.
    kept_free: tuple[int, Peg] | None = None  # a ring, and the peg that it needs
    glow: bool = False  # round the rings, once they are all home
    vacancy: bool = True  # in a pattern, an outline where the largest stray ring belongs
    drawn: float = 1  # how far the arrows and ghosts have appeared, from 0 to 1


def ghost_of(position: Position, rings: range, peg: Peg, tone: Tone = "accent", faint: bool = False) -> Ghost:
    """Return the ghost of some rings gathered on a peg, leaving out the largest ones if they are there already."""
    while len(rings) > 1 and position[rings[-1] - 1] == peg:
        rings = rings[:-1]
    return Ghost(rings, peg, placed(position, rings, peg).count(peg, rings[-1]), tone, faint)


def draw_ghost(frame: Frame, toy: Geometry, ghost: Ghost) -> None:
    colour = frame.theme.accent if ghost.tone == "accent" else frame.theme.tone(ghost.tone)
    strength = 0.6 if ghost.faint else 1
    line, fill = seen_through(colour, strength), seen_through(colour, 0.17 * strength)
    place = toy.level(ghost.peg, ghost.beneath)
    _draw_outline(frame, toy, ghost.rings, place, line, fill, seen_through(colour, 0.5 * strength))
    if ghost.tone == "bad":
        middle = Place(place.x, place.height + toy.thickness * (len(ghost.rings) - 1) / 2)
        _draw_cross(frame, toy.centre(middle), 26, colour)


def draw_kept_free(frame: Frame, toy: Geometry, ring: int, peg: Peg) -> None:
    """Draw a label on a peg that must be kept free for a ring. A ghost would look like a place to drop on."""
    words = tr("keep free for ring {ring}", ring=ring)
    tag = around((toy.x(peg), toy.tips + 32), min(toy.column, frame.measure(words, 16, "strong") + 22), 30)
    frame.box(tag, 7, frame.theme.ink)
    frame.text(words, tag.centre, 16, frame.theme.wall, "strong", width=tag.w - 8)


def draw_peg_name(frame: Frame, toy: Geometry, name: str, x: float) -> None:
    tag = around((x, toy.front + toy.stand_thickness * 0.55 + 22), min(84, toy.column * 0.8), 28)
    frame.box(tag, 9, frame.theme.panel)
    frame.text(name, tag.centre, 17, frame.theme.accent_ink, "code", width=tag.w - 6)


def draw_halo(frame: Frame, toy: Geometry, rings: range, place: Place, tone: Tone) -> None:
    colour = frame.theme.bad if tone == "bad" else frame.theme.accent
    _draw_outline(frame, toy, rings, place, colour, seen_through(colour, 0), seen_through(colour, 0), width=2.8)


def draw_vacancy(frame: Frame, toy: Geometry, goal: Position, ring: int) -> None:
    """Draw an outline where the goal has a ring. Draw it before any rings that stand there, so that they hide it."""
    fill = seen_through(frame.theme.ink, 0.09)
    _draw_outline(frame, toy, span(ring, ring), toy.slot(goal, ring), frame.theme.quiet, fill, fill)


def draw_vacancy_number(frame: Frame, toy: Geometry, goal: Position, ring: int) -> None:
    """Draw the number of the ring that an outline waits for. It goes at the side, clear of the other rings' numbers."""
    x, y = toy.centre(toy.slot(goal, ring))
    at = x - toy.radius(ring) - 3, y
    frame.dot(at, 25, frame.theme.quiet)
    frame.dot(at, 22, frame.theme.panel)
    frame.text(str(ring), at, 15 / frame.viewport.growth, frame.theme.ink, "strong")


def matching_rings(position: Position, goal: Position) -> list[int]:
    """Return the rings that match the goal together with all that are beneath them, each peg's from the bottom up."""
    pairs = (zip(stack(position, peg), stack(goal, peg), strict=False) for peg in sorted(set(goal)))
    return [ring for on_a_peg in pairs for ring, _ in takewhile(lambda pair: pair[0] == pair[1], on_a_peg)]


def draw_ticks(frame: Frame, toy: Geometry, places: Mapping[int, Place], rings: list[int]) -> None:
    """Draw a tick on each of the rings. If they are too thin for that, only the highest on each peg gets one."""
    if toy.thickness < THINNEST_NUMBERED:
        rings = list({places[ring].x: ring for ring in rings}.values())
    size = clamp(toy.thickness * 0.6, 14, 24)
    for ring in rings:
        (x, y), radius = toy.centre(places[ring]), toy.radius(ring)
        aside = max(size + 8, radius * 0.3)
        at = x + aside, y + radius * SQUASH * math.sqrt(max(0, 1 - (aside / radius) ** 2)) * 0.97
        frame.dot(at, size, frame.theme.accent)
        frame.icon("tick", at, size * 0.66, frame.theme.on_accent)


def draw_arrow(frame: Frame, toy: Geometry, move: Move, tone: Tone, tier: int) -> None:
    """Draw an arrow from above one peg to above another. Tier 1 is lower than tier 0, so that two arrows stay apart.

    A wrong move's arrow is dashed and crossed, so that colour is not the only sign. A quiet one is no
    move to make, and carries its ring's bead.
    """
    start, end = toy.x(move.source), toy.x(move.dest)
    base = toy.tips - 16
    rise = clamp(abs(end - start) * 0.18, 20, clamp(base - toy.ceiling - 8, 20, 90)) * (1 - 0.45 * tier)
    inset = math.copysign(4 + 14 * tier, end - start)
    points = []
    pieces = 2 * round(abs(end - start) / _DASH_AND_GAP) + 1 if tone == "bad" else _ARROW_POINTS
    for index in range(pieces + 1):
        angle = math.pi * (0.1 + 0.8 * index / pieces)
        along = (1 - math.cos(angle) / math.cos(math.pi * 0.1)) / 2
        height = (math.sin(angle) - math.sin(math.pi * 0.1)) / (1 - math.sin(math.pi * 0.1))
        points.append((start + inset + (end - start - 2 * inset) * along, base - rise * height))
    if tone == "quiet":
        frame.line(points, 2.8, frame.theme.quiet, arrowhead=15)
        draw_bead(frame, ((start + end) / 2, base - rise + 2), 27, move.ring, toy.rings)
        return
    if tone != "bad":
        frame.line(points, 3.2, frame.theme.accent, arrowhead=15)
        return
    for first in range(0, pieces, 2):
        frame.line(points[first : first + 2], 3.2, frame.theme.bad, arrowhead=15 if first == pieces - 1 else 0)
    _draw_cross(frame, ((start + end) / 2, base - rise), 22, frame.theme.bad)


def draw_bead(frame: Frame, centre: Point, size: float, ring: int, rings: int, is_taken_back: bool = False) -> None:
    """Draw one bead. One that is taken back is hollow, so that colour is not the only sign."""
    colour = ring_colour(frame, ring, rings)
    if contrast(ink_on(colour), colour) < READABLE + 1:  # No ink is clear on a middle tone.
        colour = mix(colour, BLACK if ink_on(colour) == WHITE else WHITE, 0.16)
    frame.dot(centre, size, colour)
    if is_taken_back:
        frame.dot(centre, size - 4.5, frame.theme.panel)
    ink = frame.theme.quiet if is_taken_back else ink_on(colour)
    frame.text(str(ring), centre, clamp(size * 0.6, 14, 21) / frame.viewport.growth, ink, "strong")


def _draw_cross(frame: Frame, centre: Point, size: float, colour: Colour) -> None:
    frame.dot(centre, size, colour)
    frame.icon("close", centre, size * 0.7, ink_on(colour))


def draw_glow(frame: Frame, toy: Geometry, position: Position) -> None:
    for peg in sorted(set(position)):
        tall = position.count(peg) * toy.thickness
        size = frame.px(toy.widest * 3.9), frame.px(tall + toy.widest * 1.9)
        glow = sprites.blur("glow", *size, seen_through(_GLOW, 0.3 if frame.theme.is_dark else 0.85))
        frame.put(glow, (toy.x(peg), toy.floor - tall * 0.55))


def _draw_outline(
    frame: Frame, toy: Geometry, rings: range, place: Place, line: Colour, fill: Colour, seams: Colour, width: float = 2
) -> None:
    scale = frame.viewport.scale
    radii = tuple(frame.px(toy.radius(ring)) for ring in reversed(rings))
    sprite = sprites.ghost(radii, toy.thickness * scale, width * scale, line, fill, seams)
    foot = sprites.ghost_foot(radii[0], toy.thickness * scale, width * scale)
    x, y = toy.centre(place)
    frame.put(sprite, (x, y + (foot - sprite.get_height() / 2) / scale))
