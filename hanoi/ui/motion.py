"""Eases the rings to where the game already has them. It is told the state, and works out for itself what moved."""

import math
from itertools import accumulate, pairwise
from typing import NamedTuple

from hanoi.core.rules import Position
from hanoi.play.hand import Point
from hanoi.ui.box import clamp
from hanoi.ui.geometry import Geometry


class Hold(NamedTuple):
    ring: int
    point: Point
    carried: bool  # by the pointer, which it must not lag behind


class Flight(NamedTuple):
    route: list[Point]
    began: float
    seconds: float

    def place(self, now: float) -> Point:
        t = min(1.0, (now - self.began) / self.seconds)
        return along(self.route, t * t * (3 - 2 * t))


class Motion:
    def __init__(self) -> None:
        self.flights: dict[int, Flight] = {}
        self.hold: Hold | None = None
        self._geometry: Geometry | None = None
        self._position = ""
        self._swing = self._now = 0.0

    @property
    def tilt(self) -> int:
        """A carried ring leans the way that it is going, in degrees."""
        return round(clamp(self._swing / 16, -4, 4))

    def follow(self, geometry: Geometry, position: Position, hold: Hold | None, now: float, pace: float) -> list[int]:
        """`pace` is the seconds that a whole move takes; 0 for none. Returns the rings that have just landed."""
        landed = []
        if pace and hold and hold.carried and self.hold and self.hold.carried:
            self._swing = self._swing * math.exp((self._now - now) / 0.09) + hold.point[0] - self.hold.point[0]
        else:
            self._swing = 0
        self._now = now
        if geometry != self._geometry:
            self.flights = {}
        elif position != self._position or hold != self.hold:
            landed = self._launch(geometry, position, hold, now, pace)
        self._geometry, self._position, self.hold = geometry, position, hold
        for ring, flight in list(self.flights.items()):
            if now >= flight.began + flight.seconds:
                del self.flights[ring]
                landed.append(ring)
        return [ring for ring in landed if not hold or ring != hold.ring]

    def airborne(self, now: float) -> dict[int, Point]:
        held = {self.hold.ring: self.hold.point} if self.hold else {}
        return held | {ring: flight.place(now) for ring, flight in self.flights.items()}

    def _launch(self, geometry: Geometry, position: Position, hold: Hold | None, now: float, pace: float) -> list[int]:
        moved = [ring for ring, (old, new) in enumerate(zip(self._position, position, strict=True), 1) if old != new]
        if len(moved) > 1:  # a jump, not a move
            self.flights = {}
            return []
        aloft = self.airborne(now)
        leaving = {*moved, *(each.ring for each in (hold, self.hold) if each)}
        landed = [ring for ring in self.flights if ring not in leaving]  # New input finishes what is in the air.
        self.flights = {}
        for ring in leaving:
            held = hold if hold and hold.ring == ring else None
            start = aloft.get(ring) or geometry.slot(self._position, ring)
            route = geometry.route(start, held.point if held else geometry.slot(position, ring))
            share = min(1.0, 0.3 + 0.7 * length(route) / (geometry.floor - geometry.hover) / 2.5)
            self.flights[ring] = Flight(route, now, 0 if held and held.carried else pace * share)
        return landed


def length(route: list[Point]) -> float:
    return sum(math.dist(*leg) for leg in pairwise(route))


def along(route: list[Point], share: float) -> Point:
    legs = [math.dist(*leg) for leg in pairwise(route)]
    target = share * sum(legs)
    for (start, end), leg, reached in zip(pairwise(route), legs, accumulate(legs), strict=True):
        if reached >= target and leg:
            back = (reached - target) / leg
            return end[0] + (start[0] - end[0]) * back, end[1] + (start[1] - end[1]) * back
    return route[-1]
