"""Joins the hand to the board: turns pointer and keys into gestures, and the gesture into something to draw."""

from collections.abc import Callable
from functools import partial

from hanoi.core.errors import IllegalMove
from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Peg, Position, top_ring
from hanoi.play.hand import Hand, Point, Proposal
from hanoi.ui.frame import Control, Frame, Keys
from hanoi.ui.geometry import Geometry
from hanoi.ui.keys import peg_keys
from hanoi.ui.motion import Hold
from hanoi.ui.views.board import Landing, Look


class Grip:
    def __init__(self, board: Callable[[], tuple[Geometry, Position]], propose: Callable[[Proposal], None]) -> None:
        self.hand = Hand()
        self._board, self._propose = board, propose
        self._offset = (0.0, 0.0)  # from the pointer to the ring's middle
        self.reached_for = 0  # a buried ring that the last press was on

    @property
    def hold(self) -> Hold | None:
        (geometry, position), hand = self._board(), self.hand
        if hand.source is None:
            return None
        ring = top_ring(position, hand.source)
        if hand.point:
            return Hold(ring, (hand.point[0] + self._offset[0], hand.point[1] + self._offset[1]), carried=True)
        return Hold(ring, (geometry.x(hand.over or hand.source), geometry.hover), carried=False)

    def look(self, puzzle: Puzzle) -> Look:
        hand, position = self.hand, self._board()[1]
        look = Look(cursor=hand.over if hand.by_keys else None)
        if hand.source is None:
            return look
        look = look._replace(held=top_ring(position, hand.source))
        if hand.over is None or hand.over == hand.source:
            return look
        try:
            puzzle.rules.after(position, None, hand.source, hand.over)
        except IllegalMove:
            return look._replace(landing=Landing(hand.over, allowed=False))
        return look._replace(landing=Landing(hand.over, allowed=True))

    def control(self, frame: Frame) -> Control:
        (geometry, position), pointer = self._board(), frame.attention.pointer
        inviting = self.hand.source is not None or (pointer is not None and geometry.peg_at(pointer) in position)

        def peg_under(point: Point) -> Peg | None:
            """Overshooting onto the buttons still drops; leaving the window, or the board sideways, does not."""
            return geometry.peg_at(point) if frame.area._replace(w=geometry.box.w).holds(point) else None

        def move(point: Point) -> None:
            self.hand.move(peg_under(point), point)

        def release(point: Point) -> None:
            move(point)
            self._propose(self.hand.release(peg_under(point)))

        return Control(
            "board",
            geometry.box,
            down=self._press,
            drag=move,
            up=release,
            hover=move,
            inviting=inviting,
            tab_stop=False,
        )

    def keys(self, letters: str) -> Keys:
        keys: Keys = {"left": partial(self._aim, letters, -1), "right": partial(self._aim, letters, 1)}
        keys["enter"] = partial(self._enter, letters)
        return keys | {key: partial(self._choose, peg) for key, peg in peg_keys(letters).items()}

    def _press(self, point: Point) -> None:
        geometry, position = self._board()
        peg, self._offset, self.reached_for = geometry.peg_at(point), (0.0, 0.0), 0
        ring = geometry.ring_at(position, point)
        if ring and ring == top_ring(position, peg):  # It stays where it was taken hold of.
            x, y = geometry.slot(position, ring)
            self._offset = x - point[0], y - point[1]
        elif geometry.pitch > 20:
            self.reached_for = ring
        self._propose(self.hand.press(peg, point))

    def _choose(self, peg: Peg) -> None:
        self.reached_for = 0
        self._propose(self.hand.choose(peg))

    def _aim(self, letters: str, by: int) -> None:
        self.hand.aim(letters[(letters.index(self.hand.over or "A") + by) % len(letters)])

    def _enter(self, letters: str) -> None:
        self._aim(letters, 0)
        self._choose(self.hand.over or "A")
