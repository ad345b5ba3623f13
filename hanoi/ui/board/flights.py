"""The way that rings travel: up their peg, across above all the pegs, and down another under gravity."""

import math
from collections.abc import Callable
from typing import NamedTuple

from hanoi.core.rules import Position, span
from hanoi.ui.board.geometry import JUST_IN_FRONT, Geometry, Place
from hanoi.ui.kit.clock import BRIEF

# Seconds, for the whole height of a peg and from one peg to the next.
_RISE, _CROSSING, _FALL = 0.12, 0.15, 0.17
_BOUNCE, _BUMP = 0.1, 0.14
_HOP = 0.1  # from in front of a peg to its top
_NEW_TOWER, _FROM_THE_SKY = 0.58, 0.24  # for all its rings, and for one
_GLIMPSE = 0.005
PLAIN_MOVE = 0.12  # with reduced motion


class Leg(NamedTuple):
    end: Place
    seconds: float
    ease: Callable[[float], float]  # from the share of its time to the share of its way
    arch: float = 0  # how far it swells upward
    sound: str = ""  # at its end


class Flight(NamedTuple):
    rings: range  # They travel as one piece, and a place is that of the largest.
    start: Place
    legs: tuple[Leg, ...]
    began: float

    @property
    def seconds(self) -> float:
        return sum(leg.seconds for leg in self.legs)

    def place(self, now: float) -> Place:
        start, left = self.start, max(0, now - self.began)
        for leg in self.legs:
            if left < leg.seconds:
                share = left / leg.seconds
                along, swell = leg.ease(share), leg.arch * math.sin(math.pi * share)
                x, height, near = (here + (there - here) * along for here, there in zip(start, leg.end, strict=True))
                return Place(x, height + swell, near)
            start, left = leg.end, left - leg.seconds
        return start

    def sounds(self, since: float, now: float) -> list[str]:
        heard, time = [], self.began
        for leg in self.legs:
            time += leg.seconds
            if leg.sound and since < time <= now:
                heard.append(leg.sound)
        return heard

    def lasting(self, seconds: float) -> "Flight":
        stretch = seconds / self.seconds
        return self._replace(legs=tuple(leg._replace(seconds=leg.seconds * stretch) for leg in self.legs))

    def refitted(self, toy: Geometry, before: Geometry) -> "Flight":
        legs = tuple(leg._replace(end=toy.same_place(leg.end, before)) for leg in self.legs)
        return self._replace(start=toy.same_place(self.start, before), legs=legs)

    def plain(self) -> "Flight":
        """Short and even, with no swell and no bounce."""
        legs = tuple(leg._replace(ease=_evenly, arch=0) for leg in self.legs if leg.ease is not _in_place)
        return self._replace(legs=legs).lasting(PLAIN_MOVE)

    def hurried(self, toy: Geometry, now: float) -> "Flight":
        """At least so far into its last fall that it is wholly on its peg, and out of the way of what comes next."""
        last_fall = max((number for number, leg in enumerate(self.legs) if leg.sound), default=len(self.legs))
        time = max(now, self.began + sum(leg.seconds for leg in self.legs[:last_fall]))
        highest = toy.peg_height - len(self.rings) * toy.thickness
        while self.place(time).height > highest and time < self.began + self.seconds:
            time += _GLIMPSE
        return self._replace(began=self.began - (time - now))


def landing(toy: Geometry, rings: range, start: Place, slot: Place) -> list[Leg]:
    """It settles with a small bounce."""
    legs = _over(toy, rings, start, slot.x)
    fall = _fall(toy, legs[-1].end if legs else start, slot, "land")
    bounce = min(toy.thickness * 0.16, 7) * fall.seconds / _FALL
    return [*legs, fall, Leg(slot, _BOUNCE, _in_place, arch=bounce)]


def bumping(toy: Geometry, rings: range, start: Place, obstacle: Place, home: Place) -> list[Leg]:
    """Down onto what will not have it, and back to where it came from."""
    legs = _over(toy, rings, start, obstacle.x)
    fall = _fall(toy, legs[-1].end if legs else start, obstacle, "bump")
    recoil = Leg(obstacle, _BUMP, _in_place, arch=min(toy.thickness * 0.4, 14))
    return [*legs, fall, recoil, *landing(toy, rings, obstacle, home)]


def gliding(toy: Geometry, ring: int, start: Place, slot: Place, now: float) -> Flight:
    """This is no move, so the ring goes straight there, in front of the pegs."""
    if start.x != slot.x:
        start = start._replace(near=max(start.near, JUST_IN_FRONT))
    arch = min(abs(slot.x - start.x) * 0.12, toy.peg_height * 0.3)
    return Flight(span(ring, ring), start, (Leg(slot, BRIEF, _swinging, arch),), now)


def dropping_in(toy: Geometry, position: Position, now: float) -> list[Flight]:
    """From above the window, the largest ring first."""
    between = min(0.09, (_NEW_TOWER - _FROM_THE_SKY) / toy.rings)
    flights = []
    for turn, ring in enumerate(range(toy.rings, 0, -1)):
        slot = toy.slot(position, ring)
        fall = Leg(slot, _FROM_THE_SKY, _speeding_up, sound="land")
        above = slot._replace(height=toy.floor + toy.widest * 0.3)
        flights.append(Flight(span(ring, ring), above, (fall,), now + turn * between))
    return flights


def _over(toy: Geometry, rings: range, start: Place, x: float) -> list[Leg]:
    """To the top of the peg at x, unless it is on that peg already."""
    if start.near:
        top = Place(x, max(start.height, toy.clear(rings[-1])))
        return [Leg(top, max(_HOP, _CROSSING * math.sqrt(abs(x - start.x) / toy.column)), _slowing_down)]
    if start.x == x:
        return []
    legs, clear = [], toy.clear(rings[-1])
    if start.height < clear:
        seconds = _RISE * math.sqrt((clear - start.height) / clear)
        legs.append(Leg(Place(start.x, clear), seconds, _speeding_up))
    pegs_apart = abs(x - start.x) / toy.column
    arch = min(pegs_apart * toy.column * 0.1, 30) if legs else 0
    return [*legs, Leg(Place(x, clear), _CROSSING * math.sqrt(pegs_apart), _swinging, arch)]


def _fall(toy: Geometry, start: Place, end: Place, sound: str) -> Leg:
    drop = max(abs(start.height - end.height), 1)
    return Leg(end, _FALL * math.sqrt(drop / toy.peg_height), _speeding_up, sound=sound)


def _evenly(share: float) -> float:
    return share


def _speeding_up(share: float) -> float:
    return share * (0.3 + 0.7 * share)


def _slowing_down(share: float) -> float:
    return 1 - _speeding_up(1 - share)


def _swinging(share: float) -> float:
    return (1 - math.cos(math.pi * share)) / 2


def _in_place(share: float) -> float:
    return 1
