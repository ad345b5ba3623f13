"""Dragging, clicking and keys are one gesture: choose a peg to lift from, then a peg to drop on.

The hand knows no rules. It only proposes a (source, dest), and the game judges it.
"""

import math

from hanoi.core.rules import Peg

Point = tuple[float, float]
Proposal = tuple[Peg, Peg] | None

_SLACK = 8  # A pointer that strays less than this is clicking, not dragging.


class Hand:
    def __init__(self) -> None:
        self.source: Peg | None = None  # whose top ring is held
        self.over: Peg | None = None
        self.point: Point | None = None  # where the ring is carried; None while it floats above `over`
        self.by_keys = False
        self._lifted_at: Point | None = None
        self._pressing = self._second_press = False

    def put_back(self) -> None:
        self.source = self.point = self._lifted_at = None
        self._pressing = False

    def choose(self, peg: Peg) -> Proposal:
        source, self.over = self.source, peg
        self.put_back()
        if source is None:
            self.source = peg
            return None
        return None if peg == source else (source, peg)

    def aim(self, peg: Peg) -> None:
        """With the arrow keys."""
        self.over, self.point, self.by_keys = peg, None, True

    def press(self, peg: Peg, point: Point) -> Proposal:
        self.by_keys, self._second_press = False, self.source == peg
        proposal = None if self._second_press else self.choose(peg)
        if self.source:
            self._lifted_at, self._pressing = point, True
        return proposal

    def move(self, peg: Peg | None, point: Point) -> None:
        if self._lifted_at and (self.point or math.dist(point, self._lifted_at) > _SLACK):
            self.over, self.point, self.by_keys = peg, point, False

    def release(self, peg: Peg | None) -> Proposal:
        """A release that ends a click leaves the ring in the air, for the second click."""
        pressing, self._pressing = self._pressing, False
        if not pressing or (peg == self.source and not self.point and not self._second_press):
            return None
        if peg is None:
            self.put_back()
            return None
        return self.choose(peg)
