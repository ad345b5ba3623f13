"""Where the stand, the pegs and the rings are. A height is measured up from the top of the stand."""

import math
from functools import lru_cache
from typing import NamedTuple

from hanoi.core.rules import PEGS, Peg, Position, stack
from hanoi.ui.board.solid import PEG_LENGTH, SQUASH, STAND_THICKNESSES, UPRIGHT
from hanoi.ui.kit.box import Box, Point, clamp

JUST_IN_FRONT = 0.01  # the `near` of a ring that has only just left the line of the pegs
THINNEST_NUMBERED = 12  # points. A thinner ring cannot carry its number.
STAND_SHARE = 0.93  # of its box's width
ARROW_ROOM = 44  # points above the pegs, for the lowest arrow
_LABELLED_FRONT = 31  # points of the stand's front, for its labels
_SIZE_RATIO = 1.025  # Rings grow in jumps, or dragging the window's edge would remake them all on every frame.
_OPEN_SKY = 36  # points above a lifted ring
_UNDER_A_CARD = 10  # points between a card and a lifted ring
_PLUMPEST = 0.58  # a ring's thickness over the largest ring's radius, in a miniature
_EASILY_READ = 20  # points. A miniature's rings are no plumper than it takes to be this thick.
_BARE_TIP = 0.8  # of a ring's thickness: how much of a peg shows above a miniature's tallest stack


class Place(NamedTuple):
    """The place of a ring, measured at the middle of its underside."""

    x: float
    height: float
    near: float = 0  # from 0, in line with the pegs, to 1, held out in front of them


class Geometry(NamedTuple):
    """The toy's measurements in points, once it is fitted into a box."""

    box: Box
    pegs: int
    rings: int
    column: float  # from one peg to the next
    floor: float  # the y of the pegs' feet
    widest: float  # the radius of the largest ring
    thickness: float  # of a ring, on screen
    peg_height: float
    stand_thickness: float
    ceiling: float  # the y that an arrow stays under

    @property
    def peg_radius(self) -> float:
        return self.widest * 0.07

    @property
    def stand_depth(self) -> float:
        """The distance from the middle of the stand to its front."""
        return self.widest * 1.25

    @property
    def stand_width(self) -> float:
        return self.column * (self.pegs + 0.08)

    @property
    def front(self) -> float:
        """The y of the middle of the stand's front."""
        return self.floor + self.stand_depth * SQUASH + self.stand_thickness * UPRIGHT * 0.46

    @property
    def tips(self) -> float:
        """The y of the pegs' tops."""
        return self.floor - self.peg_height

    @property
    def bounds(self) -> Box:
        return Box(self.box.cx - self.stand_width / 2, self.tips, self.stand_width, self.front - self.tips)

    def x(self, peg: Peg) -> float:
        return self._x_at(PEGS.index(peg))

    def _x_at(self, pegs_along: float) -> float:
        return self.box.cx + (pegs_along - (self.pegs - 1) / 2) * self.column

    def same_place(self, place: Place, before: "Geometry") -> Place:
        """Return where a place is now, given where it was when the toy had the geometry `before`."""
        pegs_along = round((place.x - before.x("A")) / before.column, 6)  # so that a ring on a peg stays on it
        if place.height <= before.rings * before.thickness:
            return Place(self._x_at(pegs_along), place.height * self.thickness / before.thickness, place.near)
        return Place(self._x_at(pegs_along), place.height - before.peg_height + self.peg_height, place.near)

    def nearest_pegs(self, x: float) -> list[Peg]:
        """Return all the pegs, the nearest to `x` first."""
        return sorted(PEGS[: self.pegs], key=lambda peg: abs(self.x(peg) - x))

    def radius(self, ring: int) -> float:
        narrowest = self.widest * (0.2 + 0.78 / (self.rings + 0.1))
        return narrowest + (self.widest - narrowest) * (ring - 1) / max(1, self.rings - 1)

    def clear(self, ring: int) -> float:
        """Return the height at which a ring is seen to be clear of the pegs' tops."""
        return self.peg_height + self.radius(ring) * SQUASH + 3

    def level(self, peg: Peg, beneath: int) -> Place:
        """Return the place of a ring on a peg that has `beneath` rings under it."""
        return Place(self.x(peg), beneath * self.thickness)

    def slot(self, position: Position, ring: int) -> Place:
        """Return the place where a ring rests in a position."""
        peg = position[ring - 1]
        return self.level(peg, position.count(peg, ring))

    def centre(self, place: Place) -> Point:
        """Return the point on screen at the centre of a ring that is at a place."""
        return place.x, self.floor - place.height - self.thickness / 2

    def ring_at(self, position: Position, point: Point) -> int:
        """Return the ring that is seen at a point, or 0 if there is none. A higher ring hides a lower one."""
        for ring in reversed(stack(position, self.nearest_pegs(point[0])[0])):
            (x, y), radius = self.centre(self.slot(position, ring)), self.radius(ring)
            across = abs(point[0] - x) / radius
            if across <= 1 and abs(point[1] - y) <= self.thickness / 2 + radius * SQUASH * (1 - across**2) ** 0.5:
                return ring
        return 0


@lru_cache(maxsize=64)
def fit_toy(
    box: Box, pegs: int, rings: int, scale: float, carried: int = 1, headroom: float = 0, covered: float = 0
) -> Geometry:
    """Return the geometry of the largest toy that fits a box.

    It leaves room above the pegs for `carried` rings, which is 0 for a thumbnail. The pegs keep out of `headroom`, a
    strip at the top of the box. `covered` is such a strip with a card in it, which a lifted ring keeps out of too.
    """
    ceiling = box.y + (covered + _UNDER_A_CARD if covered else max(0, headroom - ARROW_ROOM))
    if headroom and (unhindered := fit_toy(box, pegs, rings, scale, carried)).tips >= box.y + headroom:
        return unhindered._replace(ceiling=ceiling)
    headroom = min(headroom, box.h * 0.6)
    column = box.w * (STAND_SHARE if carried else 1) / (pegs + 0.08)
    widest = min(column * 0.435, box.h * (0.34 if carried else 0.62), (box.h - headroom) * 0.62)
    if covered:
        widest = min(widest, (box.h - covered) * 0.3)
    widest = _SIZE_RATIO ** math.floor(math.log(widest, _SIZE_RATIO))
    depth = widest * 1.25
    thick_enough = (each * depth for each in STAND_THICKNESSES if each * depth >= _LABELLED_FRONT or not carried)
    stand_thickness = next(thick_enough, STAND_THICKNESSES[-1] * depth)
    below = depth * SQUASH + stand_thickness * UPRIGHT
    sky = widest * SQUASH + _OPEN_SKY if carried else 0
    if headroom:
        sky, carried = headroom, 0  # Lifted rings may pass in front of the headroom, so they need no more.
    elif covered:
        sky, carried = covered + max(ARROW_ROOM, 2 * widest * SQUASH + _UNDER_A_CARD), 1
    room = box.h - below - sky

    roominess = clamp((room / widest - 2.2) * 0.7, 0, 2)  # A tall window gets plumper rings and longer pegs.
    tallest_peg = widest * 0.07 * PEG_LENGTH * 0.9
    thickness = min(widest * (0.29 + 0.09 * roominess), room / (rings + 1 + carried), tallest_peg / (rings + 1))
    thickness = _in_whole_pixels(thickness, scale)
    if covered and thickness < THINNEST_NUMBERED:  # The rings' numbers matter more than a lifted ring's room.
        crowded = fit_toy(box, pegs, rings, scale, headroom=covered + ARROW_ROOM)
        if crowded.thickness >= THINNEST_NUMBERED:
            return crowded
    preferred_height = min(widest * (1.6 + 0.7 * roominess), room - carried * thickness)
    peg_height = max((rings + 1) * thickness, preferred_height)
    spare = room - peg_height - carried * thickness
    floor = round((box.bottom - below - spare * 0.5) * scale) / scale
    return Geometry(box, pegs, rings, column, floor, widest, thickness, peg_height, stand_thickness, ceiling)


@lru_cache(maxsize=64)
def fit_miniature(box: Box, pegs: int, rings: int, scale: float, tallest: int) -> Geometry:
    """Return the geometry of pegs with no stand, on which nothing moves and no stack has more than `tallest` rings.

    The pegs need hold no more than that, so the rings can be plump enough to be read.
    """
    column = box.w / (pegs + 0.08)
    widest = min(column * 0.4, box.h * 0.62, 66)
    for_the_rings = (tallest + _BARE_TIP) * THINNEST_NUMBERED * 1.1
    widest = clamp((box.h - for_the_rings) / SQUASH, widest * 0.6, widest)  # A narrower ring's rim needs less height.
    longest_peg = max(1, round(widest * 0.07 * scale)) * PEG_LENGTH * 0.9 / scale
    room = min(box.h - widest * SQUASH, longest_peg)
    thickness = min(room / (tallest + _BARE_TIP), widest * _PLUMPEST, max(widest * 0.3, _EASILY_READ))
    floor = round((box.bottom - widest * SQUASH) * scale) / scale
    return Geometry(box, pegs, rings, column, floor, widest, _in_whole_pixels(thickness, scale), room, 0, box.y)


def _in_whole_pixels(thickness: float, scale: float) -> float:
    """Return a ring's thickness rounded down to whole pixels, or a tower of thin rings would have uneven stripes."""
    return int(thickness * scale) / scale if thickness * scale >= 2 else thickness
