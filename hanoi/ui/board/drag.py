"""Joins the hand to the board. Play, the path and the editor all lift and drop through this."""

from collections.abc import Callable
from functools import partial

from hanoi.core.rules import PEGS, Peg, top_ring
from hanoi.language import tr
from hanoi.ui.board.board import Board
from hanoi.ui.board.hand import Gesture, Piece
from hanoi.ui.board.marks import Ghost
from hanoi.ui.board.stand import label_box
from hanoi.ui.kit.box import Box, Point
from hanoi.ui.kit.clock import FRAME
from hanoi.ui.kit.commands import Command, Reply
from hanoi.ui.kit.frame import Control, Frame

_FORGIVEN = 0.6  # columns. That is the middle fifth of a gap, where a piece prefers the peg that it may use.
_THINNEST_AIMED_AT = 12  # points. Nobody means one thinner ring more than its neighbours.


class BoardInput:
    def __init__(
        self, board: Board, pick: Callable[[Peg, int], Piece | None], drop: Callable[[Piece, Peg], Reply]
    ) -> None:
        """`pick` is told a peg, and the ring that was touched or 0. `drop` judges a landing and tells the board."""
        self.gesture = Gesture()
        self._board = board
        self._pick = pick
        self._drop = drop

    @property
    def holding(self) -> bool:
        return self._board.hold is not None

    @property
    def held(self) -> Piece | None:
        return self._board.hold.piece if self._board.hold else None

    @property
    def ghosts(self) -> tuple[Ghost, ...]:
        ghost = self._board.landing_ghost(self.gesture.over)
        return (ghost,) if ghost else ()

    def update(self, seconds: float, pointer: Point | None) -> None:
        board = self._board
        if board.hold:
            board.hold.follow(
                board.toy, board.position, self.gesture, seconds * 3 if board.clock.reduced_motion else seconds
            )
        if (
            pointer
            and board.toy.box.holds(pointer)
            and pointer[1] > board.toy.ceiling
            and not board.hold
            and not board.in_flight
        ):
            board.hover(top_ring(board.position, board.toy.nearest_pegs(pointer[0])[0]))
        else:
            board.hover(0)

    def put_back(self) -> None:
        self.gesture.put_back()
        self._board.let_go()

    def commands(self, pegs: int) -> list[Command]:
        return [
            *peg_commands(pegs, tr("Lift from a peg, or drop on it"), self._choose),
            Command("aim left", tr("Choose a peg"), partial(self._aim, -1), ("left",), repeats=True),
            Command("aim right", tr("Choose a peg"), partial(self._aim, 1), ("right",), repeats=True),
            Command("lift or drop", tr("Lift or drop there"), self._enter, ("enter",)),
        ]

    def add_to(self, frame: Frame) -> None:
        """Make the toy answer the pointer in this frame, and draw the cursor of the arrow keys."""
        toy, pointer = self._board.toy, frame.attention.pointer
        # Overshooting onto the buttons still drops; leaving the window, or going onto a panel, does not.
        reach = Box(0, 0, frame.area.w if toy.box.w > 0.9 * frame.area.w else toy.box.right, frame.area.h)
        over_a_ring = pointer is not None and toy.nearest_pegs(pointer[0])[0] in self._board.position
        move, release = partial(self._move, reach), partial(self._release, reach)
        inviting = self.holding or over_a_ring
        board = Control("board", toy.box, down=self._press, drag=move, up=release, hover=move)
        frame.add(board._replace(inviting=inviting, tab_stop=False))
        if self.gesture.by_keys and self.gesture.over:
            frame.outline(label_box(toy, self.gesture.over), 8, frame.theme.ink, 2.5)

    def _press(self, point: Point) -> Reply:
        toy, position = self._board.toy, self._board.position
        touched = toy.ring_at(position, point) if toy.thickness >= _THINNEST_AIMED_AT else 0
        return self._act(self.gesture.press(self._peg_at(point), point), point, touched)

    def _move(self, reach: Box, point: Point) -> None:
        self.gesture.move(self._peg_at(point) if reach.holds(point) else None, point)

    def _release(self, reach: Box, point: Point) -> Reply:
        self._move(reach, point)
        return self._act(self.gesture.release(self._peg_at(point) if reach.holds(point) else None))

    def _choose(self, peg: Peg) -> Reply:
        return self._act(self.gesture.choose(peg))

    def _aim(self, by: int) -> None:
        self.gesture.aim(PEGS[(PEGS.index(self.gesture.over or "A") + by) % self._board.toy.pegs])

    def _enter(self) -> Reply:
        self._aim(0)
        return self._choose(self.gesture.over or "A")

    def _peg_at(self, point: Point) -> Peg:
        """Return the peg that a point means: the nearest or, half way between two, the one that the piece may use."""
        toy, hold = self._board.toy, self._board.hold
        nearest, other = toy.nearest_pegs(point[0])[:2]
        if hold is None or nearest == hold.piece.source or nearest in hold.piece.targets:
            return nearest
        forgiven = other in hold.piece.targets and abs(point[0] - toy.x(other)) <= _FORGIVEN * toy.column
        return other if forgiven else nearest

    def _act(self, proposal: Peg | None, pressed_at: Point | None = None, touched: int = 0) -> Reply:
        """Make the board agree with the gesture: drop the held piece on the proposed peg, put it back, or lift one."""
        board, reply = self._board, None
        if board.hold and self.gesture.source is None:
            if proposal:
                reply = self._drop(board.hold.piece, proposal)
            board.let_go()
        elif self.gesture.source and board.hold is None:
            self._lift(self.gesture.source, pressed_at, touched)
        return reply

    def _lift(self, peg: Peg, pressed_at: Point | None, touched: int) -> None:
        board, piece = self._board, self._pick(peg, touched)
        if piece is None:
            self.gesture.put_back()
            board.nothing_to_lift(peg)
            return
        grip = 0.0, 0.0
        if pressed_at and touched in piece.rings:  # It stays where it was taken hold of.
            x, y = board.toy.centre(board.toy.slot(board.position, piece.rings[-1]))
            grip = x - pressed_at[0], y - pressed_at[1]
        board.lift(piece, grip)
        self.update(FRAME, None)


def peg_commands(pegs: int, label: str, choose: Callable[[Peg], Reply]) -> list[Command]:
    return [
        Command(f"peg {peg}", label, partial(choose, peg), (str(number), peg.lower()))
        for number, peg in enumerate(PEGS[:pegs], 1)
    ]
