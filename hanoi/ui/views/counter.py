"""The Counter tab: the same move, got from its number alone."""

import math
from itertools import pairwise

from hanoi.core.textbook import circuit, numbered_move
from hanoi.play.calls import outermost
from hanoi.play.commentary import Line, said
from hanoi.ui.box import Box, around, clamp
from hanoi.ui.frame import Frame
from hanoi.ui.theme import ink_on
from hanoi.ui.views.subject import Subject
from hanoi.ui.widgets import paragraph

_BITS_A_ROW = 16


def draw_counter(frame: Frame, box: Box, subject: Subject) -> str | None:
    spot, theme, n = subject.spot, frame.theme, subject.puzzle.rings
    top = outermost(spot.solution)
    if top.function != "hanoi":
        return (
            "Counting in binary gives the moves only along the shortest way from tower to tower, on three classic pegs."
        )
    coming = subject.trail is not None and spot.done < spot.solution.length
    number, pegs = spot.done + coming, (top.source, top.dest, top.spare)
    ring, source, dest = numbered_move(number, n, *pegs) if number else (0, "", "")
    zoom = clamp(min(box.w / 400, box.h / 400), 0.9, 1.5)
    heading, box = box.cut_top(30 * zoom, 4)
    title = f"{'Next: move' if coming else 'Move'} {number:,}" if number else "No move yet"
    frame.text(title, heading.centre, 21 * zoom, theme.text, "Bold", width=heading.w)
    rows = math.ceil(n / _BITS_A_ROW)
    bits, box = box.cut_top((74 if rows == 1 else 22 * rows + 10) * zoom, 6)
    _draw_bits(frame, bits, number, n, ring)
    words, box = box.cut_top(76 * zoom)
    line: Line = said("Count the moves in binary. The lowest 1 picks the ring.", "muted")
    if number:
        order = circuit(n, ring, *pegs)
        line = (
            (f"The lowest 1 is bit {ring}, so ring {ring} moves.", "text"),
            (f"It always goes round {' → '.join((*order, order[0]))}.", "muted"),
            (f"This time: {source} to {dest}.", "good"),
        )
        frame.reuse(_draw_circuit, box, order, source, ring)
    paragraph(frame, words, line, 17 * zoom)
    return None


def _draw_bits(frame: Frame, box: Box, number: int, n: int, ring: int) -> None:
    theme, across, labelled = frame.theme, min(n, _BITS_A_ROW), n <= _BITS_A_ROW
    frame.box(box, 10, theme.well)
    width = min((box.w - 12) / across, box.h * 0.62 if labelled else box.w)
    height = box.h * 0.58 if labelled else (box.h - 10) / math.ceil(n / across)
    for bit in range(n):
        row, column = divmod(bit, across)
        x = box.cx + (across / 2 - column - 0.5) * width
        y = box.y + 6 + height / 2 if labelled else box.bottom - 5 - (row + 0.5) * height
        frame.reuse(_draw_bit, around((x, y), width, height), number >> bit & 1, ring if bit + 1 == ring else 0)
        if labelled:
            frame.text(str(bit + 1), (x, box.bottom - box.h * 0.17), 13, theme.muted, width=width - 2)


def _draw_bit(frame: Frame, box: Box, value: int, picks_ring: int) -> None:
    ink = frame.theme.text if value else frame.theme.muted
    if picks_ring:
        frame.box(box.inset(0.5, 0.5), 6, frame.theme.ring(picks_ring))
        ink = ink_on(frame.theme.ring(picks_ring))
    frame.text(str(value), box.centre, min(box.w * 1.1, box.h * 0.72), ink, "Bold" if value else "Regular")


def _draw_circuit(frame: Frame, box: Box, order: tuple[str, str, str], source: str, ring: int) -> None:
    """The three pegs round a circle, with the ring's way round, and this move bright."""
    theme, radius = frame.theme, min(box.h / 2 - 14, box.w / 3)
    if radius < 24:
        return
    angles = {"A": -math.tau / 3, "B": 0.0, "C": math.tau / 3}

    def point(angle: float) -> tuple[float, float]:
        return box.cx + radius * math.sin(angle), box.cy + 6 - radius * math.cos(angle)

    turn = 1 if order[1] == "ABCA"["ABC".index(order[0]) + 1] else -1
    node = clamp(radius * 0.55, 22, 48)
    margin = (node / 2 + 7) / radius
    for peg, angle in angles.items():
        colour, width = (theme.good, 3.5) if peg == source else (theme.faint, 2)
        arc = [point(angle + turn * (margin + (math.tau / 3 - 2 * margin) * k / 8)) for k in range(9)]
        for start, end in pairwise(arc):
            frame.line(start, end, width, colour)
        heading = math.atan2(arc[-1][1] - arc[-2][1], arc[-1][0] - arc[-2][0])
        for side in (-0.6, 0.6):
            barb = node * 0.26
            frame.line(
                arc[-1],
                (arc[-1][0] - barb * math.cos(heading + side), arc[-1][1] - barb * math.sin(heading + side)),
                width,
                colour,
            )
        frame.dot(point(angle), node, theme.hover)
        frame.text(peg, point(angle), node * 0.55, theme.text, "Semibold")
    if radius > 44:
        frame.box(around((box.cx, box.cy + 8), radius * 0.8, node * 0.7), node, theme.ring(ring))
        frame.text(str(ring), (box.cx, box.cy + 8), node * 0.5, ink_on(theme.ring(ring)), "Bold")
