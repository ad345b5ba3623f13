"""A piece in the hand. Lifted straight up, it slides along its peg. Pulled aside, it comes out in front of the pegs."""

import math
from typing import NamedTuple

from hanoi.core.rules import Peg, Position
from hanoi.game.hand import Hand
from hanoi.ui.board.geometry import JUST_IN_FRONT, Geometry, Place
from hanoi.ui.kit.box import Point, clamp

_CATCH_UP = 0.028  # seconds, in which most of a lag is made up
_STEADYING = 0.07  # seconds, over which the hand's speed is averaged
_DWELLING = 0.5  # columns a second. A quicker hand is only passing a peg.
_PLAY = 14  # points that the hand may stray from a peg, with the ring still on it
_DRIFT = 0.12  # and more for each point that it has risen, since no hand goes straight up
_MOST_TILT = 5  # degrees
_NO_LAG = Place(0, 0, 0)


class Load(NamedTuple):
    """What a screen lets the hand lift."""

    rings: range
    source: Peg
    targets: frozenset[Peg]  # where it may land


class Hold:
    """It keeps up with the hand exactly. Only when it changes its way of following does it lag, and soon catch up."""

    def __init__(self, load: Load, place: Place, grip: Point) -> None:
        self.load = load
        self.place = place
        self._grip = grip  # from the pointer to the middle of the largest ring
        self._way = ""
        self._lag = _NO_LAG
        self._speed = 0.0  # of the hand, in columns a second to the right
        self._last_x: float | None = None

    @property
    def moving(self) -> bool:
        return self._lag != _NO_LAG or abs(self._speed) > 0.05

    @property
    def tilt(self) -> int:
        """A free ring leans the way that it is going."""
        free = len(self.load.rings) == 1 and self.place.near > 0
        return round(clamp(self._speed * 1.6, -_MOST_TILT, _MOST_TILT)) if free else 0

    def follow(self, toy: Geometry, position: Position, hand: Hand, seconds: float) -> None:
        self._feel_speed(toy, hand, seconds)
        if hand.point is None:
            way, target = self._waiting(toy, position, hand)
        else:
            way, target = self._dragged(toy, position, hand.point)
        if way != self._way:
            self._way = way
            self._lag = Place(self.place.x - target.x, self.place.height - target.height, self.place.near - target.near)
        if way == "threaded":
            self._lag = Place(0, self._lag.height)
        x, height, near = (each * math.exp(-seconds / _CATCH_UP) for each in self._lag)
        self._lag = Place(x, height, near) if math.hypot(x, height, 10 * near) > 0.4 else _NO_LAG
        near = max(target.near + self._lag.near, JUST_IN_FRONT if way == "free" else 0)
        self.place = Place(target.x + self._lag.x, target.height + self._lag.height, near)

    def _feel_speed(self, toy: Geometry, hand: Hand, seconds: float) -> None:
        self._speed *= math.exp(-seconds / _STEADYING)
        x = hand.point[0] if hand.point else None
        if x is not None and self._last_x is not None:
            self._speed += (x - self._last_x) / toy.column / _STEADYING
        self._last_x = x

    def _lowest(self, toy: Geometry, position: Position, peg: Peg) -> float:
        return (position.count(peg, self.load.rings[-1]) + 0.2) * toy.thickness

    def _waiting(self, toy: Geometry, position: Position, hand: Hand) -> tuple[str, Place]:
        """With no pointer to follow, it floats over the chosen peg."""
        place, clear, peg = self.place, toy.clear(self.load.rings[-1]), hand.over or self.load.source
        on_a_peg = not place.near and place.height < toy.peg_height
        if hand.pressing and ((on_a_peg and place.x == toy.x(peg)) or place.near):
            return "pressed", Place(toy.x(peg), self._lowest(toy, position, peg), round(place.near))
        if on_a_peg:
            return "rising", Place(place.x, clear)
        return f"over {peg}", Place(toy.x(peg), clear)

    def _dragged(self, toy: Geometry, position: Position, point: Point) -> tuple[str, Place]:
        x, height = point[0] + self._grip[0], toy.floor - (point[1] + self._grip[1]) - toy.thickness / 2
        peg, clear = toy.nearest_pegs(x)[0], toy.clear(self.load.rings[-1])
        lowest = self._lowest(toy, position, peg)
        is_on_it = self.place.x == toy.x(peg) and not self.place.near
        welcome = peg == self.load.source or peg in self.load.targets
        lowered_onto_it = self.place.height >= clear and welcome and abs(self._speed) < _DWELLING
        in_line = abs(x - toy.x(peg)) < _PLAY + _DRIFT * max(0, height - lowest)
        if height < clear and in_line and (is_on_it or lowered_onto_it):
            return "threaded", Place(toy.x(peg), max(height, lowest))
        # A wide ring taken by its rim drifts in under the hand, or it would seem to be over the wrong peg.
        return "free", Place(point[0] + clamp(self._grip[0], -0.2 * toy.column, 0.2 * toy.column), height, 1)
