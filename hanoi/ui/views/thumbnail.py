"""A puzzle in small, and the signs that show which ways its rules allow."""

from functools import cache
from itertools import pairwise

from hanoi.core.rules import Position, Rules, is_tower, stack, steps
from hanoi.play.hand import Point
from hanoi.ui.box import Box, around
from hanoi.ui.frame import Frame
from hanoi.ui.theme import Colour


def draw_thumbnail(frame: Frame, box: Box, rules: Rules, position: Position, goal: Position = "") -> None:
    """With a goal: its peg is bright, or its pattern stands in outline behind the rings."""
    theme, rings = frame.theme, len(position)
    box = around(box.centre, box.w, min(box.h, box.w / 2.2))
    base = max(2, box.h / 22)
    pitch, floor = min((box.h - base) / (rings + 0.4), box.w / 13), box.bottom - base
    frame.box(Box(box.x, floor, box.w, base), base, theme.peg)
    for peg, column in zip(rules.letters, box.columns(rules.pegs), strict=True):
        frame.box(around(column.centre, base, box.h), base, theme.accent if goal == peg * rings else theme.peg)
        for shown, solid in ((goal * (not is_tower(goal)), False), (position, True)):
            for level, ring in enumerate(stack(shown, peg)):
                width = column.w * (0.3 + 0.62 * ring / rings)
                place = around((column.cx, floor - pitch * (level + 0.5)), width, pitch - (0.8 if pitch > 3 else 0))
                if solid:
                    frame.box(place, pitch, theme.ring(ring))
                else:
                    frame.outline(place, pitch, theme.ring(ring), 1)
    for share, sign in signposts(rules) if goal else ():
        if 0 < share < 1:
            draw_sign(frame, (box.x + box.w * share, box.y + box.h / 4), sign, box.w / rules.pegs / 3, theme.text)


@cache
def signposts(rules: Rules) -> list[tuple[float, str]]:
    """The allowed directions, and how far along the base each stands. A step past neighbours names its pegs."""
    signs, letters, allowed = [], rules.letters, steps(rules)
    for at, pair in enumerate(pairwise(letters), 1):
        signs.append((at / rules.pegs, "←" * (pair[::-1] in allowed) + "→" * (pair in allowed)))
    for source, dest in allowed:
        a, b = letters.index(source), letters.index(dest)
        if abs(a - b) > 1:
            signs += [((a + 1) / rules.pegs, f"→{dest}"), (b / rules.pegs, f"{source}→")]
    return [] if rules.unrestricted else [sign for sign in signs if sign[1]]


def draw_sign(frame: Frame, centre: Point, sign: str, size: float, colour: Colour) -> None:
    for at, mark in enumerate(sign):
        place = centre[0] + (at - (len(sign) - 1) / 2) * size * (0.6 if sign == "←→" else 0.85), centre[1]
        if mark.isalpha():
            frame.text(mark, place, size * 0.85, colour, "Bold")
        else:
            frame.icon(mark, place, size, colour)
