"""Where the pegs and rings are, and the way that a ring travels between two places."""

from functools import lru_cache
from typing import NamedTuple

from hanoi.core.rules import PEGS, Peg, Position, stack
from hanoi.play.hand import Point
from hanoi.ui.box import Box, clamp

_BELOW = 52  # the base and the pegs' labels


class Geometry(NamedTuple):
    box: Box
    pegs: int
    rings: int
    floor: float
    top: float  # of the pegs
    pitch: float  # from one ring to the next
    thickness: float
    narrowest: float
    widest: float

    @property
    def hover(self) -> float:
        """The height at which a ring is clear of the pegs."""
        return self.top - self.thickness / 2 - 10

    def column(self, peg: Peg) -> Box:
        width = self.box.w / self.pegs
        return Box(self.box.x + PEGS.index(peg) * width, self.box.y, width, self.box.h)

    def x(self, peg: Peg) -> float:
        return self.box.x + (PEGS.index(peg) + 0.5) * self.box.w / self.pegs

    def peg_at(self, point: Point) -> Peg:
        return PEGS[int(clamp((point[0] - self.box.x) / self.box.w * self.pegs, 0, self.pegs - 1))]

    def width(self, ring: int) -> float:
        return self.widest - (self.widest - self.narrowest) * (self.rings - ring) / max(1, self.rings - 1)

    def level(self, peg: Peg, below: int) -> Point:
        return self.x(peg), self.floor - self.pitch * (below + 1) + self.thickness / 2

    def slot(self, position: Position, ring: int) -> Point:
        peg = position[ring - 1]
        return self.level(peg, position.count(peg, ring))

    def ring_at(self, position: Position, point: Point) -> int:
        """0 for none."""
        peg, level = self.peg_at(point), int((self.floor - point[1]) // self.pitch)
        rings = stack(position, peg)
        if 0 <= level < len(rings) and abs(point[0] - self.x(peg)) <= self.width(rings[level]) / 2:
            return rings[level]
        return 0

    def route(self, start: Point, end: Point) -> list[Point]:
        """Up, over and down. A ring that is already on its way down the peg just slides."""
        (x, y), (x2, y2) = start, end
        if abs(x - x2) < 1 or (abs(x - x2) < self.narrowest / 2 and y <= y2):
            return [start, end]
        rise, fall = min(y, self.hover), min(y2, self.hover)
        headroom = max(0.0, self.hover - self.box.y - self.thickness / 2)
        apex = min(rise, fall, self.hover - min(abs(x - x2) * 0.2, headroom) * (y > self.hover and y2 > self.hover))
        arch = []
        for t in (k / 20 for k in range(21)):
            a, b, c, d = (1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t**3
            arch.append(((a + b) * x + (c + d) * x2, a * rise + (b + c) * apex + d * fall))
        return [start, *arch, end]


@lru_cache(maxsize=8)
def geometry(box: Box, pegs: int, rings: int, scale: float) -> Geometry:
    column = box.w / pegs
    sky = 56 if rings > 20 else clamp(box.h * 0.27, 84, 150)
    room = box.h - _BELOW - sky
    widest = min(column * 0.88, column * (0.4 + 0.11 * rings))
    # Whole pixels, or a tower of thin rings would have uneven stripes.
    pixels = max(1, int(min(column * 0.125 + 6, 54, room / (rings + 0.7)) * scale))
    pitch, thickness = pixels / scale, (pixels - (0 if pixels < 3 else max(1, pixels // 16))) / scale
    height = min(room, max(pitch * (rings + 1.2), column * 0.56))
    floor = round((box.bottom - _BELOW - (room - height) * 0.4) * scale) / scale
    narrowest = min(widest, max(column * (0.1 + 0.7 / (rings + 0.5) if rings > 2 else 0.36), pitch * 1.3))
    return Geometry(box, pegs, rings, floor, floor - height, pitch, thickness, narrowest, widest)
