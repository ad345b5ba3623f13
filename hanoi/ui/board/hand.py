"""The player's hand. Dragging, clicking and keys are one gesture: choose a peg to lift from, then a peg to drop on.

The gesture knows no rules: it only proposes a peg, and the game judges it. Lifted straight up, a piece slides along
its peg. Pulled aside, it comes out in front of the pegs.
"""

import math
from typing import NamedTuple

from hanoi.core.rules import Peg, Position
from hanoi.ui.board.geometry import JUST_IN_FRONT, Geometry, Place
from hanoi.ui.kit.box import Point, clamp

_SLACK = 8  # points that a pressed pointer strays before the ring follows it
_TREMOR = 20  # points. A press that never strays further is a click, even though the ring has begun to follow.
_CATCH_UP = 0.028  # seconds, in which most of a lag is made up
_STEADYING = 0.07  # seconds, over which the hand's speed is averaged
_PASSING_SPEED = 0.5  # columns a second. A quicker hand is only passing a peg.
_LEEWAY = 14  # points that the hand may stray from a peg, with the ring still on it
_DRIFT = 0.12  # extra leeway for each point that the ring has risen, since no hand goes straight up
_MOST_TILT = 5  # degrees
_NO_LAG = Place(0, 0, 0)


class Gesture:
    """The state of one lift and drop. `choose`, `press` and `release` return the peg proposed to drop on, or None."""

    def __init__(self) -> None:
        self.source: Peg | None = None  # the peg that was lifted from; None while the hand is empty
        self.over: Peg | None = None
        self.point: Point | None = None  # where the pointer is dragging; None while the ring floats above `over`
        self.by_keys = False
        self._lifted_at: Point | None = None
        self.pressing = False
        self._second_press = False
        self._strayed = 0.0  # the furthest that the pointer has been from where it was pressed

    def put_back(self) -> None:
        self.source = None
        self.point = None
        self._lifted_at = None
        self.pressing = False

    def choose(self, peg: Peg) -> Peg | None:
        """Lift from a peg, or propose to drop on it. Choosing the same peg again puts the ring back."""
        source = self.source
        self.put_back()
        self.over = peg
        if source is None:
            self.source = peg
            return None
        return None if peg == source else peg

    def aim(self, peg: Peg) -> None:
        """Point the hand at a peg, as the arrow keys do."""
        self.over = peg
        self.point = None
        self.by_keys = True

    def press(self, peg: Peg, point: Point) -> Peg | None:
        """Handle a press of the pointer on a peg, and return the peg to drop on, if the press proposes one."""
        self.by_keys = False
        self._second_press = self.source == peg  # It may yet become a drag, so the ring stays up until the release.
        proposal = None if self._second_press else self.choose(peg)
        if self.source:
            self._lifted_at, self._strayed = point, 0
            self.pressing = True
        return proposal

    def move(self, peg: Peg | None, point: Point) -> None:
        """Follow the pointer. The ring is dragged along once the pointer has strayed far enough."""
        if self._lifted_at is None:
            return
        distance = math.dist(point, self._lifted_at)
        self._strayed = max(self._strayed, distance)
        if self.point or distance > _SLACK:
            self.over = peg
            self.point = point
            self.by_keys = False

    def release(self, peg: Peg | None) -> Peg | None:
        """Handle the pointer's release, and return the peg to drop on, if the release proposes one.

        The release that ends a first click leaves the ring in the air, to wait for the second click.
        """
        if not self.pressing:
            return None
        is_a_click = self._strayed <= _TREMOR
        if is_a_click and not self._second_press:
            self.over, self.point, self.pressing = self.source, None, False
            return None
        if is_a_click or peg is None:
            self.put_back()
            return None
        return self.choose(peg)


class Piece(NamedTuple):
    """The rings that a screen lets the hand lift as one."""

    rings: range
    source: Peg
    targets: frozenset[Peg]  # where it may land


class HeldPiece:
    """A piece in the hand, and the place where it is drawn.

    It follows the pointer exactly. When its way of following changes, as from "threaded" on a peg to "free", it would
    jump. So the jump is kept as a lag, which soon shrinks to nothing.
    """

    def __init__(self, piece: Piece, place: Place, grip: Point) -> None:
        self.piece = piece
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
        """The angle in degrees by which a single free ring leans the way that it is going."""
        free = len(self.piece.rings) == 1 and self.place.near > 0
        return round(clamp(self._speed * 1.6, -_MOST_TILT, _MOST_TILT)) if free else 0

    def follow(self, toy: Geometry, position: Position, gesture: Gesture, seconds: float) -> None:
        """Move the piece after the hand. `seconds` is the time since the last call."""
        self._update_speed(toy, gesture, seconds)
        if gesture.point is None:
            way, target = self._waiting(toy, position, gesture)
        else:
            way, target = self._dragged(toy, position, gesture.point)
        if way != self._way:
            self._way = way
            self._lag = Place(self.place.x - target.x, self.place.height - target.height, self.place.near - target.near)
        if way == "threaded":
            self._lag = Place(0, self._lag.height)
        x, height, near = (each * math.exp(-seconds / _CATCH_UP) for each in self._lag)
        self._lag = Place(x, height, near) if math.hypot(x, height, 10 * near) > 0.4 else _NO_LAG
        near = max(target.near + self._lag.near, JUST_IN_FRONT if way == "free" else 0)
        self.place = Place(target.x + self._lag.x, target.height + self._lag.height, near)

    def _update_speed(self, toy: Geometry, gesture: Gesture, seconds: float) -> None:
        self._speed *= math.exp(-seconds / _STEADYING)
        x = gesture.point[0] if gesture.point else None
        if x is not None and self._last_x is not None:
            self._speed += (x - self._last_x) / toy.column / _STEADYING
        self._last_x = x

    def _lowest(self, toy: Geometry, position: Position, peg: Peg) -> float:
        """Return the lowest height at which the piece can be held on a peg: just above where it would rest."""
        return (position.count(peg, self.piece.rings[-1]) + 0.2) * toy.thickness

    def _waiting(self, toy: Geometry, position: Position, gesture: Gesture) -> tuple[str, Place]:
        """Return the way of following and the place to head for when there is no drag: over the chosen peg."""
        place, clear, peg = self.place, toy.clear(self.piece.rings[-1]), gesture.over or self.piece.source
        on_a_peg = not place.near and place.height < toy.peg_height
        on_the_chosen_peg = on_a_peg and place.x == toy.x(peg)
        if gesture.pressing and (on_the_chosen_peg or place.near):
            return "pressed", Place(toy.x(peg), self._lowest(toy, position, peg), round(place.near))
        if on_a_peg:
            return "rising", Place(place.x, clear)
        return f"over {peg}", Place(toy.x(peg), clear)

    def _dragged(self, toy: Geometry, position: Position, point: Point) -> tuple[str, Place]:
        """Return the way of following and the place to head for in a drag: threaded on a peg, or free in front."""
        x, height = point[0] + self._grip[0], toy.floor - (point[1] + self._grip[1]) - toy.thickness / 2
        peg, clear = toy.nearest_pegs(x)[0], toy.clear(self.piece.rings[-1])
        lowest = self._lowest(toy, position, peg)
        is_on_it = self.place.x == toy.x(peg) and not self.place.near
        welcome = peg == self.piece.source or peg in self.piece.targets
        lowered_onto_it = self.place.height >= clear and welcome and abs(self._speed) < _PASSING_SPEED
        in_line = abs(x - toy.x(peg)) < _LEEWAY + _DRIFT * max(0, height - lowest)
        if height < clear and in_line and (is_on_it or lowered_onto_it):
            return "threaded", Place(toy.x(peg), max(height, lowest))
        # A wide ring taken by its rim drifts in under the hand, or it would seem to be over the wrong peg.
        return "free", Place(point[0] + clamp(self._grip[0], -0.2 * toy.column, 0.2 * toy.column), height, 1)
