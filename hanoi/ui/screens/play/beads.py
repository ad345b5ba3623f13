"""Draws a try as a string of beads: one for each move, with its ring's colour and number."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from hanoi.core.rules import Move
from hanoi.text.line import Tone
from hanoi.ui.board.marks import draw_bead
from hanoi.ui.kit.box import Box, around, clamp
from hanoi.ui.kit.commands import Reply
from hanoi.ui.kit.frame import Control, Frame

_CLOSEST = 21  # points from one bead to the next. Any closer, and their numbers could not be read.


class Beads(NamedTuple):
    id: str  # Each bead's control has this, and the number of its move.
    moves: Sequence[Move]
    made: int  # The moves beyond this have been taken back.
    par: int  # An empty place is left for each move up to this.
    rings: int
    go_to: Callable[[int], Reply]  # is given the number of a move
    marked: tuple[int, Tone] | None = None  # a move to draw a circle round


def draw_beads(frame: Frame, box: Box, beads: Beads, widest: float = 34, centred: bool = True) -> None:
    """Draw beads in one row or, if they need it and there is room, in two. Of too many, those that matter are shown."""
    places = max(beads.par, len(beads.moves))
    rows = 2 if places * _CLOSEST > box.w and box.h >= 2 * _CLOSEST else 1
    shown = _shown(beads, places, room=rows * int(box.w / _CLOSEST))
    across = math.ceil(len(shown) / rows)
    pitch = min(widest, box.w / across, box.h / rows + 1)
    left = box.cx - pitch * across / 2 if centred else box.x
    for place, number in enumerate(shown):
        row, column = divmod(place, across)
        cell = around((left + pitch * (column + 0.5), box.cy + pitch * (row - (rows - 1) / 2)), pitch, pitch)
        hides_more = (place == 0 and number > 1) or (number == shown[-1] < places)
        if hides_more:
            frame.text("…", cell.centre, 15 / frame.viewport.growth, frame.theme.quiet, "strong")
        elif number > len(beads.moves):
            frame.dot(cell.centre, pitch * 0.5, frame.theme.wash(1.8))
        else:
            _draw_move(frame, cell, beads, number)
        if number == beads.par < places:
            frame.box(around((cell.right, cell.cy), 2.2, pitch * 1.04), 1, frame.theme.quiet)


def _draw_move(frame: Frame, cell: Box, beads: Beads, number: int) -> None:
    control = Control(f"{beads.id} {number}", cell, partial(beads.go_to, number), tab_stop=False)
    frame.reuse(draw_bead, cell.centre, cell.w * 0.87, beads.moves[number - 1].ring, beads.rings, number > beads.made)
    if beads.marked and beads.marked[0] == number:
        frame.outline(cell.inset(-2, -2), cell.w, frame.theme.tone(beads.marked[1]), 2.4)
    elif frame.hovered(control):
        frame.outline(cell.inset(-1, -1), cell.w, frame.theme.ink, 1.6)
    frame.add(control)


def _shown(beads: Beads, places: int, room: int) -> range:
    """Return the numbers of the places that there is room for, round the marked move or else the latest."""
    centre = beads.marked[0] if beads.marked else beads.made
    first = int(clamp(centre - room // 2, 1, max(1, places - room + 1)))
    return range(first, min(places, first + room - 1) + 1)
