"""Draws the stand and what is written on it: the pegs' letters, the goal, and the lanes that the rules allow."""

from functools import cache
from itertools import pairwise

from hanoi.core.rules import Peg, Position, Rules, is_tower, lanes
from hanoi.language import tr
from hanoi.ui.board import sprites
from hanoi.ui.board.geometry import Geometry
from hanoi.ui.board.palette import palette
from hanoi.ui.board.solid import SQUASH, UPRIGHT
from hanoi.ui.kit.box import Box, around, clamp
from hanoi.ui.kit.colour import BLACK, ink_on, mix, seen_through
from hanoi.ui.kit.frame import Frame

_FRONT_SHADE = 0.23  # how much darker the stand's front is than its wood


def draw_stand(frame: Frame, toy: Geometry, goal: Position) -> None:
    colours, px = palette(frame), frame.px
    reach = toy.widest * 0.58
    under = toy.front - toy.stand_thickness * 0.3 + reach / 2
    spread = px(toy.stand_width + toy.widest * 0.36), px(reach)
    frame.put(sprites.blur("underneath", *spread, seen_through(colours.shadow, 0.5)), (toy.box.cx, under))
    thickness = toy.stand_thickness * frame.viewport.scale
    wood = sprites.stand(px(toy.stand_width / 2), px(toy.stand_depth), thickness, colours.stand)
    frame.put(wood, (toy.box.cx, toy.floor + toy.stand_thickness * UPRIGHT / 2))
    if goal and is_tower(goal):
        width = max(1.0, toy.widest * 0.011 * frame.viewport.scale)
        frame.put(sprites.inlay(px(toy.widest * 1.06), width, colours.inlay), (toy.x(goal[0]), toy.floor))


def draw_labels(frame: Frame, toy: Geometry, rules: Rules, goal: Position) -> None:
    """Draw each peg's letter on the front of the stand, with a plaque for the goal peg."""
    colours, size = palette(frame), clamp(toy.stand_thickness * 0.45, 14, 18)
    for peg in rules.letters:
        at = toy.x(peg), toy.front
        if peg in goal and is_tower(goal):
            words = tr("{peg} · GOAL", peg=peg)
            width = min(frame.measure(words, size - 2, "strong") + 1.5 * size, toy.column * 0.86)
            frame.box(around(at, width, size * 1.36), 4, colours.plaque)
            frame.text(words, at, size - 2, ink_on(colours.plaque), "strong", width=width - 6)
        else:
            frame.text(peg, at, size, ink_on(mix(colours.stand, BLACK, _FRONT_SHADE)), "strong")


def label_box(toy: Geometry, peg: Peg) -> Box:
    return around((toy.x(peg), toy.front), min(toy.column * 0.94, 116), clamp(toy.stand_thickness, 28, 38))


def draw_signs(frame: Frame, toy: Geometry, rules: Rules, lettered: bool) -> None:
    """Draw arrows on the stand, between the pegs, to show the lanes that the rules allow."""
    colour = palette(frame).plaque
    size = clamp(toy.column * 0.085, min(17, toy.column * 0.17), 28) if lettered else toy.column * 0.21
    y = toy.floor + toy.stand_depth * SQUASH * 0.92  # in front of the widest ring
    for gap, arrow, peg in _signs(rules):
        if peg and not lettered:
            continue
        x = toy.x("A") + gap * toy.column
        frame.box(around((x, y), size * (2 if peg else 1.6), size * 0.92), size, colour)
        aside = 0.0
        if peg:
            aside = size * (0.42 if gap > 0 else -0.42)
            frame.text(peg, (x + aside * 1.15, y), size * 0.72, ink_on(colour), "strong")
        frame.icon(arrow, (x - aside * 0.8, y), size * 0.88, ink_on(colour))


@cache
def _signs(rules: Rules) -> list[tuple[float, str, Peg]]:
    """Return each sign as its distance from peg A in columns, its arrow, and the peg that it names, if any.

    A lane between the last peg and the first goes round the back, so it has a sign at each end that names the other.
    """
    if rules.unrestricted:
        return []
    letters, allowed = rules.letters, lanes(rules)
    arrows = {(True, True): "↔", (True, False): "→", (False, True): "←"}
    signs = []
    for gap, (left, right) in enumerate(pairwise(letters + "A")):
        arrow = arrows.get(((left, right) in allowed, (right, left) in allowed))
        if arrow and right == "A":
            signs += [(gap + 0.36, arrow, right), (-0.36, arrow, left)]
        elif arrow:
            signs.append((gap + 0.5, arrow, ""))
    return signs
