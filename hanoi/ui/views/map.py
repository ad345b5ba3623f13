"""The Map tab: every position as a point of the Sierpiński triangle, or with many rings the part around this one."""

import math
from functools import lru_cache
from itertools import accumulate, pairwise, product

import pygame
from pygame import Surface

from hanoi.core.rules import Position, Rules
from hanoi.core.solution import Call, Solution
from hanoi.core.words import counted, ring_span
from hanoi.play.hand import Point
from hanoi.ui import sprites
from hanoi.ui.box import Box, around
from hanoi.ui.cache import sprite
from hanoi.ui.frame import Frame
from hanoi.ui.theme import Colour
from hanoi.ui.views.subject import Subject
from hanoi.ui.views.thumbnail import draw_thumbnail

_HEIGHT = math.sqrt(3) / 2
_MARGIN = 6  # pixels round the drawn triangle


def draw_map(frame: Frame, box: Box, subject: Subject) -> str | None:
    puzzle, position, spot, theme = subject.puzzle, subject.position, subject.spot, frame.theme
    if puzzle.rules.pegs != 3:
        return "The map is a triangle, with a corner for each of three pegs. More pegs make no flat picture."
    legend, box = box.cut_bottom(20, 4)
    top, box = box.cut_top(20, 2)
    frame.text("Each point is a position, and each line a move.", top.centre, 15, theme.muted, width=top.w)
    side = min(box.w - 16, (box.h - 52) / _HEIGHT)
    area = around(box.centre, side, side * _HEIGHT)
    depth = min(puzzle.rings, 5 if side >= 330 else 4)
    larger = position[depth:]

    def place(small: Position) -> Point:
        x, y = _points(depth)[small]
        return area.x + x * area.w, area.y + y * area.h

    frame.put(_triangle(puzzle.rules, depth, *frame.pixels(area)[2:], theme.faint), area.centre)
    steps = dict.fromkeys(pairwise(_stretch(spot.solution, spot.done, depth, ahead=True)), theme.good)
    if subject.trail is None:
        steps |= dict.fromkeys(pairwise(_stretch(spot.solution, spot.done, depth, ahead=False)), theme.accent)
    for before, after, slipped in sorted(subject.trail or [], key=lambda step: step[2]):
        edge = before[:depth], after[:depth]
        if before[depth:] == larger == after[depth:] and math.dist(*map(place, edge)) < 1.1 * side / (2**depth - 1):
            steps.pop(edge, None)
            steps[edge] = theme.bad if slipped else theme.accent
    for (a, b), colour in steps.items():
        frame.line(place(a), place(b), 2 if colour == theme.good else 4, colour)
    if puzzle.goal[depth:] == larger:
        frame.icon("star", place(puzzle.goal[:depth]), 20, theme.accent)
    frame.dot(place(position[:depth]), 17, theme.panel)
    frame.dot(place(position[:depth]), 12, theme.text)

    who = ring_span(1, depth) if larger else "all"
    frame.text(f"{who} on A", (area.x - 4, area.bottom + 18), 14, theme.muted, align="left")
    frame.text(f"{who} on B", (area.cx, area.y - 18), 14, theme.muted)
    frame.text(f"{who} on C", (area.right + 4, area.bottom + 18), 14, theme.muted, align="right")
    for cell, label, colour, width in zip(
        legend.inset(legend.w / 10, 0).columns(2),
        ("trail", "shortest way on"),
        (theme.accent, theme.good),
        (4, 2),
        strict=True,
    ):
        frame.line((cell.x, cell.cy), (cell.x + 16, cell.cy), width, colour)
        frame.text(label, (cell.x + 24, cell.cy), 14, theme.muted, align="left", width=cell.w - 16)
    if (pointer := frame.attention.pointer) and area.inset(-10, -10).holds(pointer):
        nearest = min(_points(depth), key=lambda small: math.dist(place(small), pointer))
        frame.outline(around(place(nearest), 14, 14), 7, theme.text)
        card = Box(box.x, area.y, side * 0.33, side * 0.25)
        frame.box(card, 8, theme.well)
        caption, picture = card.inset(5, 4).cut_bottom(16)
        draw_thumbnail(frame, picture, puzzle.rules, nearest + larger)
        away = counted(puzzle.distance(nearest + larger), "move", brief=True)
        frame.text(f"{away} to go", caption.centre, 14, theme.muted, width=caption.w)
    return None


@lru_cache
def _points(depth: int) -> dict[Position, Point]:
    """In a unit square. Each ring, largest first, picks a corner; inside it, the other two change places."""
    points = {}
    for pegs in product("ABC", repeat=depth):
        corners, x, y = {"A": (0, 1), "B": (0.5, 0), "C": (1, 1)}, 0.0, 0.0
        for ring, peg in reversed(list(enumerate(pegs))):
            x, y = x + corners[peg][0] * 2**ring, y + corners[peg][1] * 2**ring
            one, other = "ABC".replace(peg, "")[0], "ABC".replace(peg, "")[1]
            corners[one], corners[other] = corners[other], corners[one]
        points["".join(pegs)] = x / (2**depth - 1), y / (2**depth - 1)
    return points


@sprite
def _triangle(rules: Rules, depth: int, width: int, height: int, colour: Colour) -> Surface:
    def draw(large: Surface, zoom: int) -> None:
        at = {p: ((x * width + _MARGIN) * zoom, (y * height + _MARGIN) * zoom) for p, (x, y) in _points(depth).items()}
        for position, point in at.items():
            for _, neighbour in rules.options(position):
                sprites.stroke(large, colour, point, at[neighbour], zoom * max(1, width / 450))
            pygame.draw.circle(large, colour, point, zoom * min(_MARGIN - 1, max(1.5, width / 2**depth / 7)))

    return sprites.smooth(width + 2 * _MARGIN, height + 2 * _MARGIN, colour, draw)


def _stretch(solution: Solution, done: int, depth: int, ahead: bool) -> list[Position]:
    """The small rings' positions from here on, or up to here, for as long as no larger ring moves."""
    index = done if ahead else done - 1
    if not 0 <= index < solution.length:
        return []
    path, outer = solution.path_to(index), solution.root.last - depth
    if len(path) <= outer:
        return []
    positions = _positions(solution.rules, solution.calls_on(path)[outer])
    here = done - (solution.moves_before(path[:outer]) if outer else 0)
    return positions[here:] if ahead else positions[: here + 1]


@lru_cache(maxsize=32)
def _positions(rules: Rules, call: Call) -> list[Position]:
    moves = Solution(rules, call, "recursion").moves()
    return list(accumulate(moves, lambda position, move: rules.after(position, *move), initial=call.start))
