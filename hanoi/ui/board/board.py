"""The toy as the screens use it. It knows no rules: a screen says what may be lifted, and what has moved.

There is one board, which the screens hand on to each other. So a ring in the air finishes its flight, whatever opens.
"""

import math
from collections.abc import Hashable, Mapping
from typing import Literal, NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Peg, Position, stack, top_ring
from hanoi.ui.board import flights
from hanoi.ui.board.flights import Flight, Leg
from hanoi.ui.board.geometry import Geometry, Place
from hanoi.ui.board.hand import HeldPiece, Piece
from hanoi.ui.board.marks import Ghost, Marks, draw_glow, draw_peg_name
from hanoi.ui.board.picture import draw_toy
from hanoi.ui.board.rings import Pose, places_of
from hanoi.ui.kit.box import Point
from hanoi.ui.kit.clock import FRAME, Clock
from hanoi.ui.kit.frame import Frame

_RIPPLE = 1.3  # seconds
_RIPPLE_HOP = 0.45  # of that, for one ring
_HOVER_GAP, _HOVER_EASING = 4, 0.1  # points, seconds
_STALE_KNOCK = 0.25  # seconds. A ring that landed behind the menu is not heard afterwards.


class Knock(NamedTuple):
    """A sound that the toy has made."""

    name: str
    ring: int
    pan: float  # from -1 at the first peg to 1 at the last
    on_stand: bool


class Happening(NamedTuple):
    """Something that has happened on the toy, for those who cannot see it."""

    kind: Literal["set up", "rearranged", "lifted", "moved", "put back", "refused"]
    rings: range = range(0)
    peg: Peg = ""


class Board:
    toy: Geometry  # These two come with the first `show`.
    position: Position

    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.hold: HeldPiece | None = None
        self.identity: Hashable = None  # of the toy that it is showing
        self._flights: list[Flight] = []
        self._knocks: list[Knock] = []
        self._happenings: list[Happening] = []
        self._heard_until = 0.0
        self._hovered = 0
        self._peg_names: Mapping[str, Peg] = {}
        self._names_before: Mapping[str, Peg] = {}
        self._hovering = self._renaming = self._ripple = self._resizing = clock.motion(0)

    @property
    def in_flight(self) -> bool:
        return bool(self._flights)

    @property
    def animating(self) -> bool:
        return self.in_flight or (self.hold is not None and self.hold.moving)

    @property
    def pose(self) -> Pose:
        airborne: dict[int, Place] = {}
        for flight in self._flights:
            airborne |= self._piece_at(flight.rings, flight.place(self.clock.now))
        if self.hold:
            rings, tilt = self.hold.piece.rings, self.hold.tilt if self.clock.eases else 0
            return Pose(self.position, airborne | self._piece_at(rings, self.hold.place), {}, rings, tilt)
        if self._ripple.running:
            return Pose(self.position, airborne, self._ripple_gaps())
        return Pose(self.position, airborne, {self._hovered: _HOVER_GAP * self._hovering.share})

    def show(self, identity: Hashable, toy: Geometry, position: Position) -> None:
        """Show a toy. One of a new identity drops in; the same one eases to its new size, and its rings glide."""
        self.land()
        if identity != self.identity:
            self.identity, self.toy, self.hold, self._bounds_before = identity, toy, None, toy.bounds
            self.jump_to(position)
            self._happenings.append(Happening("set up"))
            if self.clock.eases:
                self._flights = flights.dropping_in(toy, position, self.clock.now - FRAME)
        if toy != self.toy:
            self._resize(toy)
        if position != self.position:
            self.glide_to(position)
            self._happenings.append(Happening("rearranged"))

    def take_knocks(self) -> list[Knock]:
        knocks, self._knocks = self._knocks, []
        return knocks

    def take_happenings(self) -> list[Happening]:
        happenings, self._happenings = self._happenings, []
        return happenings

    def draw(self, frame: Frame, puzzle: Puzzle, marks: Marks) -> None:
        if marks.glow:
            draw_glow(frame, self.toy, self.position)
        shown = self._bounds_before.towards(self.toy.bounds, self._resizing.share)
        with frame.layer((self.identity, frame.theme.id)), frame.stretched(self.toy.bounds, shown):
            draw_toy(frame, self.toy, puzzle, self.pose, marks)
            for name, peg in self._peg_names.items():
                before, x = self.toy.x(self._names_before.get(name, peg)), self.toy.x(peg)
                draw_peg_name(frame, self.toy, name, before + (x - before) * self._renaming.share)

    def name_pegs(self, names: Mapping[str, Peg]) -> None:
        """Hang names under the pegs. A name that was on another peg slides across."""
        if names != self._peg_names:
            self._names_before, self._peg_names, self._renaming = self._peg_names, names, self.clock.motion()

    def hold_still(self) -> None:
        """Take the new size at once, as when it is the window's edge that has changed it."""
        self._resizing = self.clock.motion(0)

    def jump_to(self, position: Position) -> None:
        self._flights, self._ripple, self.position = [], self.clock.motion(0), position

    def glide_to(self, position: Position) -> None:
        """Send each ring straight to its place in a position, from wherever it is seen, the hand included."""
        toy, places, self.hold = self.toy, places_of(self.toy, self.pose), None
        self.jump_to(position)
        for ring, place in places.items():
            if self.clock.eases and place != (slot := toy.slot(position, ring)):
                self._flights.append(flights.gliding(toy, ring, place, slot, self.clock.now - FRAME))

    def moved(self, rings: range, position: Position, seconds: float | None = None) -> None:
        """Animate these rings going, as one piece, to where the new position has them."""
        start, peg = self._take(rings), position[rings[-1] - 1]
        self._happenings.append(Happening("put back" if peg == self.position[rings[-1] - 1] else "moved", rings, peg))
        self.position = position
        self._launch(rings, start, flights.landing(self.toy, rings, start, self.toy.slot(position, rings[-1])), seconds)

    def refused(self, rings: range, peg: Peg, at_the_tip: bool) -> None:
        """Animate these rings bumping on a peg's top ring, or on the peg's tip, and going back."""
        start, home = self._take(rings), self.toy.slot(self.position, rings[-1])
        obstacle = self.toy.level(peg, self.position.count(peg))
        self._happenings.append(Happening("refused", rings, peg))
        if at_the_tip:
            obstacle = obstacle._replace(height=self.toy.peg_height)
        self._launch(rings, start, flights.bumping(self.toy, rings, start, obstacle, home))

    def lift(self, piece: Piece, grip: Point) -> None:
        place = self._take(piece.rings)
        if self._is_buried(piece):  # Only the editor lifts such a ring, and it slips out at the front.
            place = place._replace(near=1)
        self.hold = HeldPiece(piece, place, grip)
        self._happenings.append(Happening("lifted", piece.rings, piece.source))
        self._knocks.append(Knock("lift", piece.rings[-1], self._pan_at(self.toy.x(piece.source)), on_stand=False))

    def nothing_to_lift(self, peg: Peg) -> None:
        self._happenings.append(Happening("refused", peg=peg))

    def let_go(self) -> None:
        """Send whatever is still held back to its peg."""
        if self.hold and self._is_buried(self.hold.piece):
            self.glide_to(self.position)
        elif self.hold:
            self.moved(self.hold.piece.rings, self.position)

    def landing_ghost(self, peg: Peg | None) -> Ghost | None:
        """Return the ghost of the held piece on a peg: a crossed one if it may not land there."""
        if self.hold is None or peg is None or peg == self.hold.piece.source:
            return None
        rings, _, targets = self.hold.piece
        if peg in targets:
            return Ghost(rings, peg, self.position.count(peg, rings[-1]))
        return Ghost(rings, peg, self.position.count(peg), "bad")

    def hover(self, ring: int) -> None:
        if ring != self._hovered and self.clock.eases:
            self._hovered, self._hovering = ring, self.clock.motion(_HOVER_EASING)

    def celebrate(self) -> None:
        self._ripple = self.clock.motion(_RIPPLE)

    def _is_buried(self, piece: Piece) -> bool:
        return piece.rings[0] != top_ring(self.position, piece.source)

    def _pan_at(self, x: float) -> float:
        """Return how far across the toy `x` is, from -1 at the first peg to 1 at the last."""
        return (x - self.toy.box.cx) / (self.toy.column * (self.toy.pegs - 1) / 2)

    def _resize(self, toy: Geometry) -> None:
        self._bounds_before = self._bounds_before.towards(self.toy.bounds, self._resizing.share)
        self._resizing = self.clock.motion()
        self._flights = [flight.refitted(toy, self.toy) for flight in self._flights]
        if self.hold:
            self.hold.place = toy.same_place(self.hold.place, self.toy)
        self.toy = toy

    def land(self) -> None:
        """Note the knocks that the flights have made by now, and forget the flights that are over."""
        now = self.clock.now
        for flight in self._flights:
            for leg in flight.legs_heard(max(self._heard_until, now - _STALE_KNOCK), now):
                self._knocks.append(Knock(leg.sound, flight.rings[-1], self._pan_at(leg.end.x), leg.end.height == 0))
        self._flights = [flight for flight in self._flights if now < flight.began + flight.seconds]
        self._heard_until = now

    def _take(self, rings: range) -> Place:
        """Take rings out of the hand, the air or the stack, and return where they were. Other flights are hurried."""
        self.land()
        now, place = self.clock.now, self.toy.slot(self.position, rings[-1])
        for flight in self._flights:
            if flight.rings == rings:
                place = flight.place(now)
        others = [flight for flight in self._flights if not set(flight.rings) & set(rings)]
        self.jump_to(self.position)
        self._flights = [flight.hurried(self.toy, now) for flight in others]
        if self.hold and self.hold.piece.rings == rings:
            place, self.hold = self.hold.place, None
        return place

    def _launch(self, rings: range, start: Place, legs: list[Leg], seconds: float | None = None) -> None:
        flight = Flight(rings, start, tuple(legs), self.clock.now)
        if self.clock.reduced_motion:
            flight = flight.plain()
        if seconds and (seconds < flight.seconds or not self.clock.reduced_motion):
            flight = flight.lasting(seconds)
        head_start = min(FRAME, flight.legs[0].seconds / 2)  # The very next picture already shows it under way.
        self._flights.append(flight._replace(began=flight.began - head_start))

    def _piece_at(self, rings: range, place: Place) -> dict[int, Place]:
        heights = (place.height + level * self.toy.thickness for level in range(len(rings)))
        return {ring: Place(place.x, height, place.near) for ring, height in zip(reversed(rings), heights, strict=True)}

    def _ripple_gaps(self) -> dict[int, float]:
        """Return the gap under each ring as a ripple runs up the towers. The gaps never lift a ring off its peg."""
        toy, gaps, share = self.toy, {}, (self.clock.now - self._ripple.began) / _RIPPLE
        for peg in set(self.position):
            rings = stack(self.position, peg)
            open_at_once = max(1, len(rings) * _RIPPLE_HOP / (1 - _RIPPLE_HOP) / 2)
            spare = toy.peg_height - (len(rings) + 0.2) * toy.thickness
            widest = min(spare, toy.widest * 0.3) / open_at_once
            for level, ring in enumerate(rings):
                own_share = (share - (1 - _RIPPLE_HOP) * level / len(rings)) / _RIPPLE_HOP
                if 0 < own_share < 1:
                    gaps[ring] = widest * math.sin(math.pi * own_share) ** 2
        return gaps
