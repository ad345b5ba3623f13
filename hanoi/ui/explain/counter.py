"""The Counter tab: how a move can be worked out from its number alone, written in binary."""

import math

from hanoi.core.rules import Peg, third
from hanoi.core.solve.textbook import circuit, numbered_move
from hanoi.language import short, tr
from hanoi.text import watching
from hanoi.ui.board.palette import ring_colour
from hanoi.ui.explain.explained import Explained, has_beginners_program
from hanoi.ui.kit.box import Box, Point, around, clamp
from hanoi.ui.kit.colour import Colour, ink_on
from hanoi.ui.kit.frame import Frame
from hanoi.ui.kit.paragraph import draw_paragraph

_BITS_A_ROW = 16
_ANGLES = {"A": -math.tau / 3, "B": 0.0, "C": math.tau / 3}


def draw_counter(frame: Frame, box: Box, explained: Explained) -> str | None:
    """Draw the Counter tab, or return a sentence that says why there is nothing to show."""
    solution, rings = explained.cursor.solution, explained.puzzle.rings
    start, goal = solution.root.start, solution.root.goal
    if not has_beginners_program(explained):
        return tr(
            "Counting in binary gives the moves only along the shortest way from tower to tower, on three classic pegs."
        )
    if not explained.cursor.path:
        return tr("Every ring is in its place.")
    number = explained.cursor.done + 1  # of the move that is under way or next, as in the caption
    pegs = start[0], goal[0], third(start[0], goal[0])
    move = ring, source, _ = numbered_move(number, rings, *pegs)
    order, colour = circuit(rings, ring, *pegs), ring_colour(frame, ring, rings)
    zoom = clamp(min(box.w, box.h) / 400, 0.9, 1.5)
    heading, box = box.cut_top(30 * zoom, 4)
    title = tr("Move {number}, in binary", number=short(number))
    frame.text(title, heading.centre, 21 * zoom, frame.theme.ink, "strong", width=heading.w)
    rows = math.ceil(rings / _BITS_A_ROW)
    bits, box = box.cut_top((74 if rows == 1 else 22 * rows + 10) * zoom, 6)
    _draw_bits(frame, bits, number, rings, ring)
    words, box = box.cut_top(76 * zoom)
    draw_paragraph(frame, words, watching.binary_reason(move, order), 17 * zoom)
    frame.reuse(draw_circuit, box, order, source, ring, colour)
    return None


def draw_circuit(frame: Frame, box: Box, order: tuple[Peg, ...], source: Peg, ring: int, colour: Colour) -> None:
    """Draw the three pegs in a circle, with arrows for the way that a ring goes round. The one from `source` is lit."""
    theme, radius = frame.theme, min(box.h / 2 - 14, box.w / 3)
    if radius < 30:
        return

    def point(angle: float) -> Point:
        return box.cx + radius * math.sin(angle), box.cy + 6 - radius * math.cos(angle)

    turn = 1 if "".join(order) in "ABCAB" else -1
    node = clamp(radius * 0.55, 22, 48)
    margin = (node / 2 + 7) / radius
    for peg, angle in _ANGLES.items():
        arc = [point(angle + turn * (margin + (math.tau / 3 - 2 * margin) * at / 16)) for at in range(17)]
        frame.line(arc, 3.5 if peg == source else 2, theme.accent if peg == source else theme.faint, node * 0.26)
        frame.dot(point(angle), node, theme.wash(1.6))
        frame.text(peg, point(angle), node * 0.55, theme.ink, "strong")
    if radius > 44:
        frame.box(around((box.cx, box.cy + 8), radius * 0.8, node * 0.7), node, colour)
        frame.text(str(ring), (box.cx, box.cy + 8), node * 0.5, ink_on(colour), "strong")


def _draw_bits(frame: Frame, box: Box, number: int, rings: int, moving: int) -> None:
    """Draw a number in binary, one digit for each ring, with the digit of the `moving` ring in its colour."""
    across, labelled = min(rings, _BITS_A_ROW), rings <= _BITS_A_ROW
    frame.box(box, 10, frame.theme.wash(0.6))
    width = min((box.w - 12) / across, box.h * 0.62 if labelled else box.w)
    height = box.h * 0.58 if labelled else (box.h - 10) / math.ceil(rings / across)
    for ring, digit in enumerate(reversed(f"{number:0{rings}b}"), 1):
        row, column = divmod(ring - 1, across)
        x = box.cx + (across / 2 - column - 0.5) * width
        y = box.y + 6 + height / 2 if labelled else box.bottom - 5 - (row + 0.5) * height
        colour = ring_colour(frame, ring, rings) if ring == moving else None
        frame.reuse(_draw_bit, around((x, y), width, height), digit, colour)
        if labelled:
            frame.text(str(ring), (x, box.bottom - box.h * 0.17), 13, frame.theme.quiet, width=width - 2)


def _draw_bit(frame: Frame, box: Box, digit: str, colour: Colour | None) -> None:
    ink = frame.theme.ink if digit == "1" else frame.theme.quiet
    if colour:
        frame.box(box.inset(0.5, 0.5), 6, colour)
        ink = ink_on(colour)
    frame.text(digit, box.centre, min(box.w * 1.1, box.h * 0.72), ink, "strong" if digit == "1" else "regular")
