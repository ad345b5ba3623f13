"""Draws the rings and the pegs that pass through them, from the back to the front."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from hanoi.core.rules import PEGS, Peg, Position, stack
from hanoi.ui.board import sprites
from hanoi.ui.board.geometry import THINNEST_NUMBERED, Geometry, Place
from hanoi.ui.board.palette import palette, ring_colour
from hanoi.ui.board.solid import SQUASH
from hanoi.ui.kit.box import Point, around, clamp
from hanoi.ui.kit.colour import BLACK, READABLE, WHITE, Colour, contrast, ink_on, mix, seen_through
from hanoi.ui.kit.frame import Frame

_THINNEST_SHADOWED = 9
_PALE = 7.4  # A ring with this contrast against black can carry a dark numeral, even on its shaded front.
_NEARER = 0.02  # A ring grows by this much in each of three stages as it comes towards the viewer.


class Pose(NamedTuple):
    """The place of every ring at one moment."""

    position: Position
    airborne: Mapping[int, Place] = {}  # the rings that are not at rest, the earliest to set off first
    gaps: Mapping[int, float] = {}  # the space under each ring that hovers or ripples
    held: range = range(0)
    tilt: int = 0  # of a held ring, in degrees


def places_of(toy: Geometry, pose: Pose) -> dict[int, Place]:
    """Return every ring's place, listed on each peg from the bottom up. No ring sinks into the one beneath it."""
    places = {}
    for peg in PEGS[: toy.pegs]:
        x, top = toy.x(peg), 0.0
        own = [ring for ring in stack(pose.position, peg) if ring not in pose.held]
        visitors = [ring for ring in pose.airborne if ring not in own]
        for ring in own + visitors:
            place = pose.airborne.get(ring)
            if place is None or (place.x == x and not place.near):
                height = max(top + pose.gaps.get(ring, 0), place.height if place else 0)
                places[ring] = Place(x, height)
                top = height + toy.thickness
    return places | {ring: place for ring, place in pose.airborne.items() if ring not in places}


def draw_threaded_rings(
    frame: Frame, toy: Geometry, pose: Pose, places: dict[int, Place], in_play: range | None, numbered: bool
) -> Iterator[int]:
    """Draw the pegs and the rings that are on them, fading the rings outside `in_play`.

    Each ring is yielded as soon as it is drawn, so that the caller can mark it before the next ring covers it. Nothing
    is drawn unless the caller iterates.
    """
    if nearest := max((ring for ring, place in pose.airborne.items() if place.near > 0.1), default=0):
        _draw_cast_shadow(frame, toy, nearest, places[nearest])
    for peg in PEGS[: toy.pegs]:
        x, top, widest_shadow = toy.x(peg), 0.0, toy.widest
        threaded = [(ring, place) for ring, place in places.items() if place.x == x and not place.near]
        for ring, place in threaded:
            gap = place.height - top
            if gap > 0.01:
                _draw_peg(frame, toy, peg, top)
            if gap < toy.thickness and (top == 0 or toy.thickness >= _THINNEST_SHADOWED):
                frame.reuse(_draw_shadow, toy, min(toy.radius(ring), widest_shadow), Place(x, top))
            faded = in_play is not None and ring not in in_play
            if ring in pose.airborne or gap > 0.01:
                _draw_ring(frame, toy, ring, place, faded, numbered, pose.tilt if ring in pose.held else 0)
            else:
                frame.reuse(_draw_ring, toy, ring, place, faded, numbered)
            yield ring
            top = place.height + toy.thickness
            widest_shadow = toy.radius(ring)  # A refused ring overhangs this one, and must not shade the air.
        _draw_peg(frame, toy, peg, top)
        resting = [ring for ring, _ in threaded if ring not in pose.airborne]
        if resting and numbered and toy.thickness < THINNEST_NUMBERED:
            draw_tag(frame, toy, resting[-1], places[resting[-1]])


def draw_loose_rings(
    frame: Frame, toy: Geometry, pose: Pose, places: dict[int, Place], numbered: bool
) -> Iterator[int]:
    """Draw the rings that are on no peg, with the held ones in front. Yield each as soon as it is drawn."""
    pegs = [toy.x(peg) for peg in PEGS[: toy.pegs]]
    loose = [ring for ring in pose.airborne if places[ring].near or places[ring].x not in pegs]
    for ring in sorted(loose, key=lambda ring: (ring in pose.held, -ring)):
        _draw_ring(frame, toy, ring, places[ring], False, numbered, pose.tilt if ring in pose.held else 0)
        yield ring
    if pose.held and toy.thickness < THINNEST_NUMBERED:
        draw_tag(frame, toy, pose.held[0], places[pose.held[0]])


def draw_tag(frame: Frame, toy: Geometry, ring: int, place: Place) -> None:
    """Draw a ring's number on a tag, for a ring that is too thin to carry it."""
    colour, (x, y) = ring_colour(frame, ring, toy.rings), toy.centre(place)
    at = x + toy.peg_radius + 17, y - toy.radius(ring) * SQUASH - 12
    frame.box(around(at, 26, 18), 9, colour)
    frame.text(str(ring), at, 13, ink_on(colour), "strong")


def _draw_ring(
    frame: Frame, toy: Geometry, ring: int, place: Place, faded: bool, numbered: bool, tilt: int = 0
) -> None:
    zoom = 1 + _NEARER * round(3 * place.near)
    scale, radius, (x, y) = frame.viewport.scale, toy.radius(ring) * zoom, toy.centre(place)
    colour = ring_colour(frame, ring, toy.rings, faded)
    sprite = sprites.ring(frame.px(radius), toy.thickness * zoom * scale, toy.peg_radius * scale, colour)
    frame.put(sprites.tilted(sprite, tilt) if tilt else sprite, (x, y))
    if numbered and toy.thickness >= THINNEST_NUMBERED:
        front = radius * SQUASH * 0.97 - toy.thickness * 0.07  # just above the ring's dark underside
        _draw_numeral(frame, toy, ring, (x - front * math.radians(tilt), y + front), colour)


def _draw_numeral(frame: Frame, toy: Geometry, ring: int, at: Point, colour: Colour) -> None:
    """Draw a ring's number: dark on a pale ring, and white on any other."""
    size = clamp(toy.thickness * 0.66, min(15, toy.thickness * 0.92), 20)
    is_pale = contrast(BLACK, colour) >= _PALE
    if not is_pale and contrast(WHITE, colour) < READABLE:
        # No ink is clear on a middle tone, so the ring's front is deepened. An edge would clog a small numeral.
        patch = frame.px(toy.radius(ring) * 1.7), frame.px(toy.thickness * 1.15)
        frame.put(sprites.blur("glow", *patch, seen_through(BLACK, 0.27)), at)
    ink = mix(colour, BLACK, 0.93) if is_pale else WHITE
    frame.text(str(ring), at, size / frame.viewport.growth, ink, "strong")


def _draw_shadow(frame: Frame, toy: Geometry, radius: float, on: Place) -> None:
    """Draw a ring's shadow on whatever is just beneath it. The lamp is above and to the left."""
    reach = min(toy.thickness, toy.widest * 0.2)
    size = frame.px(2.12 * radius + reach * 0.1), frame.px(2.12 * radius * SQUASH + reach * 0.3)
    centre = on.x + reach * 0.12, toy.floor - on.height + reach * 0.03
    frame.put(sprites.blur("contact", *size, seen_through(BLACK, 0.5)), centre)


def _draw_cast_shadow(frame: Frame, toy: Geometry, ring: int, place: Place) -> None:
    """Draw the shadow that a ring in the hand casts on the stand. It pales as the ring rises or leaves the stand."""
    radius = toy.radius(ring)
    x = place.x + radius * 0.2
    on_the_stand = (toy.stand_width / 2 - abs(x - toy.box.cx) - radius) / (radius * 0.4)
    above_it = 1 + place.height / toy.thickness
    strength = min(place.near, on_the_stand, above_it) * clamp(1 - 0.4 * place.height / toy.peg_height, 0.4, 1)
    if (darkness := round(strength * 8)) > 0:  # It is rounded, so that a drag needs few sprites.
        size = frame.px(3 * radius), frame.px(2.9 * radius * SQUASH)
        y = toy.floor + (toy.stand_depth - radius) * SQUASH * 0.55
        frame.put(sprites.blur("glow", *size, seen_through(palette(frame).shadow, 0.07 * darkness)), (x, y))


def _draw_peg(frame: Frame, toy: Geometry, peg: Peg, above: float) -> None:
    """Draw the part of a peg that is higher than `above`."""
    scale, x = frame.viewport.scale, toy.x(peg)
    if above == 0:
        size = frame.px(toy.peg_radius * 4.4), frame.px(toy.peg_radius * 1.7)
        frame.put(
            sprites.blur("contact", *size, seen_through(palette(frame).shadow, 0.45)),
            (x + toy.peg_radius * 0.55, toy.floor),
        )
    tip = round(toy.tips * scale)
    length = round((toy.floor - above) * scale) - tip
    if length > 0:
        sprite = sprites.peg(frame.px(toy.peg_radius), length, palette(frame).peg)
        frame.put(sprite, (x, (tip + sprite.get_height() / 2) / scale))
