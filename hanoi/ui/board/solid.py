"""The one shape that rings, pegs and the stand all have: a slab with round corners and a rounded edge.

The camera looks down a little, with no perspective, so a solid looks the same wherever it stands. Its shading is
baked by .scripts/bake_toy.py; its outline is worked out here, so that it is sharp at any size.
"""

import math
from functools import cache
from typing import NamedTuple

TILT = math.radians(15)
SQUASH = math.sin(TILT)  # how much a level circle is flattened on screen
UPRIGHT = math.cos(TILT)  # how much an upright length is shortened

# The proportions that are baked. A solid takes its shading from the nearest.
RING_FLATNESSES = tuple(0.7 * 1.15**power for power in range(36))  # radius over thickness
STAND_THICKNESSES = (0.17, 0.25, 0.36, 0.52)  # thickness over half the depth
STAND_LENGTH = 3.0  # length over depth
PEG_LENGTH = 64  # length over radius

_CORNER_POINTS = 40


class Solid(NamedTuple):
    half_width: float
    half_depth: float
    corner: float  # the radius of its corners, seen from above
    thickness: float
    edge: float  # the radius of its edges

    @property
    def half_height(self) -> float:
        """Half of the solid's height as it is seen on screen."""
        return (self.half_depth - self.edge) * SQUASH + (self.thickness / 2 - self.edge) * UPRIGHT + self.edge

    def quarter_outline(self, grown: float = 0) -> list[tuple[float, float]]:
        """Return the points of the outline from its right side round to its top, measured from its middle."""
        across, up = self.corner - self.edge, (self.corner - self.edge) * SQUASH
        straight_across = self.half_width - self.corner
        straight_up = self.half_height - self.edge - up
        edge = self.edge + grown
        return [
            (straight_across + across * x + edge * out_x, straight_up + up * y + edge * out_y)
            for x, y, out_x, out_y in _round_a_corner()
        ]


@cache
def _round_a_corner() -> list[tuple[float, float, float, float]]:
    """Return points on a quarter circle, each with the direction that is outward once the circle is flattened."""
    points = []
    for index in range(_CORNER_POINTS + 1):
        angle = math.pi / 2 * (index / _CORNER_POINTS) ** 1.6  # closer together where the bend is tight
        outward = math.atan2(math.sin(angle), SQUASH * math.cos(angle))
        points.append((math.cos(angle), math.sin(angle), math.cos(outward), math.sin(outward)))
    return points


def ring_solid(radius: float, thickness: float) -> Solid:
    return Solid(radius, radius, radius, thickness, min(thickness * 0.43, radius * 0.3))


def peg_solid(radius: float) -> Solid:
    return Solid(radius, radius, radius, radius * PEG_LENGTH, radius * 0.85)


def stand_solid(half_width: float, half_depth: float, thickness: float) -> Solid:
    return Solid(half_width, half_depth, half_depth * 0.55, thickness, min(thickness * 0.2, half_depth * 0.05))
