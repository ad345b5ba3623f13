"""The card of code that stands beside the toy in Write it, and the pegs that answer its questions."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from hanoi.core.rules import Peg
from hanoi.ui.board.board import Board
from hanoi.ui.kit.box import Box
from hanoi.ui.kit.buttons import draw_card
from hanoi.ui.kit.colour import Colour, seen_through
from hanoi.ui.kit.commands import Reply
from hanoi.ui.kit.frame import Control, Frame

HEADING = "def hanoi(n, src, dest, spare):"
SHARE = 0.4  # of the window's width
_WIDEST_LINE = 38  # characters


class Page(NamedTuple):
    rows: list[Box]  # one for each line of code
    size: float  # of its type
    foot: Box  # the room under the code


def draw_page(frame: Frame, panel: Box, rows: int, tallest_row: float = 66) -> Page:
    """Draw the empty card, and return where things go on it."""
    draw_card(frame, panel)
    page = panel.inset(10, 14)
    code, foot = page.cut_top(min(page.h * 0.62, rows * tallest_row))
    size = min(22, (page.w - 20) / frame.measure("m" * _WIDEST_LINE, 20, "code") * 20)
    return Page(code.rows(rows), size, foot)


def write(frame: Frame, row: Box, code: str, size: float, colour: Colour | None = None) -> Box:
    """Write code at the start of a row, and return the rest of the row."""
    indent = 0 if code[0] in ",)" else 10
    written = frame.text(code, (row.x + indent, row.cy), size, colour or frame.theme.ink, "code", "left")
    return row.cut_left(written.right - row.x)[1]


def light(frame: Frame, row: Box, colour: Colour) -> None:
    frame.box(row.inset(0, 1), 10, seen_through(colour, 0.1))
    frame.outline(row.inset(0, 1), 10, colour, 1.6)


def add_pegs(board: Board, choose: Callable[[Peg], Reply], frame: Frame, box: Box, question: str = "") -> None:
    """Let a click anywhere in a peg's column choose that peg. `question` ends the controls' ids."""
    toy = board.toy
    for peg in "ABC":
        column = Box(toy.x(peg) - toy.column / 2, toy.box.y, toy.column, toy.box.h)
        frame.add(Control(f"peg {peg}{question}", column, partial(choose, peg), tab_stop=False))


def written_call(rings: int, pegs: Sequence[str]) -> str:
    return f"hanoi({rings}, {', '.join(pegs)})"
