"""Plans how rings travel: up their peg, across above all the pegs, and down another under gravity."""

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
_NEW_TOWER, _FROM_THE_SKY = 0.58, 0.24  # for a whole new tower to drop in, and for one ring of it
_TIME_SLICE = 0.005  # seconds between the moments that `hurried` tries
PLAIN_MOVE = 0.12  # seconds for a move, with reduced motion


class Leg(NamedTuple):
    """One part of a flight, such as the rise, the crossing or the fall."""

    end: Place
    seconds: float
    ease: Callable[[float], float]  # turns the share of the time gone into the share of the distance covered
    arch: float = 0  # how far its path bulges upward
    sound: str = ""  # played at its end


class Flight(NamedTuple):
    """The journey of some rings, as a list of legs that begins at a known time."""

    rings: range  # They travel as one piece, and a place is that of the largest.
    start: Place
    legs: tuple[Leg, ...]
    began: float

    @property
    def seconds(self) -> float:
        return sum(leg.seconds for leg in self.legs)

    def place(self, now: float) -> Place:
        """Return where the rings are at a given time."""
        start, left = self.start, max(0, now - self.began)
        for leg in self.legs:
            if left < leg.seconds:
                share = left / leg.seconds
                along, swell = leg.ease(share), leg.arch * math.sin(math.pi * share)
                x, height, near = (here + (there - here) * along for here, there in zip(start, leg.end, strict=True))
                return Place(x, height + swell, near)
            start, left = leg.end, left - leg.seconds
        return start

    def legs_heard(self, since: float, now: float) -> list[Leg]:
        """Return the legs that have ended with a sound between two times."""
        heard, time = [], self.began
        for leg in self.legs:
            time += leg.seconds
            if leg.sound and since < time <= now:
                heard.append(leg)
        return heard

    def lasting(self, seconds: float) -> "Flight":
        """Return this flight, sped up or slowed down to take the given time."""
        stretch = seconds / self.seconds
        return self._replace(legs=tuple(leg._replace(seconds=leg.seconds * stretch) for leg in self.legs))

    def refitted(self, toy: Geometry, before: Geometry) -> "Flight":
        """Return this flight, carried over from the toy's geometry `before` to its new one."""
        legs = tuple(leg._replace(end=toy.same_place(leg.end, before)) for leg in self.legs)
        return self._replace(start=toy.same_place(self.start, before), legs=legs)

    def plain(self) -> "Flight":
        """Return this flight for reduced motion: short, at an even speed, with no arch and no bounce."""
        legs = tuple(leg._replace(ease=_evenly, arch=0) for leg in self.legs if leg.ease is not _in_place)
        return self._replace(legs=legs).lasting(PLAIN_MOVE)

    def hurried(self, toy: Geometry, now: float) -> "Flight":
        """Return this flight skipped ahead until its rings are wholly on their peg, out of the next move's way."""
        last_fall = max((number for number, leg in enumerate(self.legs) if leg.sound), default=len(self.legs))
        time = max(now, self.began + sum(leg.seconds for leg in self.legs[:last_fall]))
        highest = toy.peg_height - len(self.rings) * toy.thickness
        while self.place(time).height > highest and time < self.began + self.seconds:
            time += _TIME_SLICE
        return self._replace(began=self.began - (time - now))


def landing(toy: Geometry, rings: range, start: Place, slot: Place) -> list[Leg]:
    """Return the legs that take rings to their slot, where they settle with a small bounce."""
    legs = _over(toy, rings, start, slot.x)
    fall = _fall(toy, legs[-1].end if legs else start, slot, "land")
    bounce = min(toy.thickness * 0.16, 7) * fall.seconds / _FALL
    return [*legs, fall, Leg(slot, _BOUNCE, _in_place, arch=bounce)]


def bumping(toy: Geometry, rings: range, start: Place, obstacle: Place, home: Place) -> list[Leg]:
    """Return the legs of a refused move: down onto the obstacle, and then back home."""
    legs = _over(toy, rings, start, obstacle.x)
    fall = _fall(toy, legs[-1].end if legs else start, obstacle, "bump")
    recoil = Leg(obstacle, _BUMP, _in_place, arch=min(toy.thickness * 0.4, 14))
    return [*legs, fall, recoil, *landing(toy, rings, obstacle, home)]


def gliding(toy: Geometry, ring: int, start: Place, slot: Place, now: float) -> Flight:
    """Return a flight that takes a ring straight to its slot, in front of the pegs, for a change that is not a move."""
    if start.x != slot.x:
        start = start._replace(near=max(start.near, JUST_IN_FRONT))
    arch = min(abs(slot.x - start.x) * 0.12, toy.peg_height * 0.3)
    return Flight(span(ring, ring), start, (Leg(slot, BRIEF, _swinging, arch),), now)


def dropping_in(toy: Geometry, position: Position, now: float) -> list[Flight]:
    """Return the flights that drop every ring in from above the window, the largest first."""
    between = min(0.09, (_NEW_TOWER - _FROM_THE_SKY) / toy.rings)
    flights = []
    for turn, ring in enumerate(range(toy.rings, 0, -1)):
        slot = toy.slot(position, ring)
        fall = Leg(slot, _FROM_THE_SKY, _speeding_up, sound="land")
        above = slot._replace(height=toy.floor + toy.widest * 0.3)
        flights.append(Flight(span(ring, ring), above, (fall,), now + turn * between))
    return flights


def _over(toy: Geometry, rings: range, start: Place, x: float) -> list[Leg]:
    """Return the legs that take rings to the top of the peg at `x`. There are none if they are on that peg already."""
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
    room_above = toy.floor - toy.ceiling - clear - len(rings) * toy.thickness - (clear - toy.peg_height)
    arch = max(0, min(pegs_apart * toy.column * 0.1, 30, room_above)) if legs else 0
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
