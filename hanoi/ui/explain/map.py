"""The Map tab: every position as a point of the Sierpiński triangle, or with many rings the part around this one."""

import math
from functools import lru_cache
from itertools import accumulate, pairwise, product

import pygame
from pygame import Surface

from hanoi.core.rules import Position, Rules, lanes, span
from hanoi.core.solve.tree import Call, Solution
from hanoi.language import short, tr
from hanoi.text import watching
from hanoi.ui.board.picture import draw_thumbnail
from hanoi.ui.explain.explained import Explained
from hanoi.ui.kit import shapes
from hanoi.ui.kit.box import Box, Point, around
from hanoi.ui.kit.cache import sprite
from hanoi.ui.kit.colour import Colour, mix
from hanoi.ui.kit.frame import Frame

Edge = tuple[Position, Position]

_HEIGHT = math.sqrt(3) / 2  # of a triangle, over its side
_MARGIN = 8  # pixels round the drawn triangle


def draw_map(frame: Frame, box: Box, explained: Explained) -> None:
    puzzle, position, theme = explained.puzzle, explained.position, frame.theme
    legend, box = box.cut_bottom(20, 4)
    top, box = box.cut_top(20, 2)
    frame.text(tr("Each point is a position, and each line a move."), top.centre, 15, theme.quiet, width=top.w)
    side = max(40, min(box.w - 16, (box.h - 52) / _HEIGHT))
    area = around(box.centre, side, side * _HEIGHT)
    most = 5 if side >= 330 else 4
    depth = min(puzzle.rings, most - 1 if _has_one_way_lanes(puzzle.rules) else most)  # Arrowheads need room.
    larger = position[depth:]
    frame.put(_triangle(puzzle.rules, depth, frame.px(area.w), frame.px(area.h), theme.faint), area.centre)
    for edge, colour in _coloured_edges(frame, explained, depth).items():
        frame.reuse(_draw_edge, area, edge, colour)
    if puzzle.goal[depth:] == larger:
        frame.icon("star", _place(area, puzzle.goal[:depth]), 22, theme.gold)
    frame.dot(_place(area, position[:depth]), 17, theme.panel)
    frame.dot(_place(area, position[:depth]), 12, theme.ink)
    frame.reuse(_draw_key, area, legend, span(1, depth) if larger else None)
    pointer = frame.attention.pointer
    if pointer and area.inset(-10, -10).holds(pointer):
        nearest = min(_points(depth), key=lambda small: math.dist(_place(area, small), pointer))
        frame.outline(around(_place(area, nearest), 14, 14), 7, theme.ink)
        _draw_position(frame, Box(box.x, area.y, side * 0.33, side * 0.25), explained, nearest + larger)


def _coloured_edges(frame: Frame, explained: Explained, depth: int) -> dict[Edge, Colour]:
    """Return the colours of the edges on the trail so far and on the shortest way ahead, in the order to draw them."""
    theme, cursor, puzzle = frame.theme, explained.cursor, explained.puzzle
    done = cursor.solution.length - puzzle.distance(explained.position)
    edges = dict.fromkeys(pairwise(_stretch(cursor.solution, done, depth, ahead=True)), theme.accent)
    if explained.trail is None:
        return edges | dict.fromkeys(pairwise(_stretch(cursor.solution, done, depth, ahead=False)), theme.gold)
    for before, after, slipped in sorted(explained.trail, key=lambda stride: stride.slipped):
        if after[depth:] != explained.position[depth:]:
            continue  # It ended on another part of the map.
        is_one_move = after in dict(puzzle.rules.options(before)).values()
        if is_one_move:
            way = [before[:depth], after[:depth]] if before[depth:] == after[depth:] else []
        else:  # The solver made several moves at once.
            solution = puzzle.solution(before)
            way = _stretch(solution, solution.length - puzzle.distance(after), depth, ahead=False)
        for edge in pairwise(way):
            edges.pop(edge, None)  # so that it is drawn last
            edges[edge] = theme.bad if slipped else theme.gold
    return edges


def _draw_edge(frame: Frame, area: Box, edge: Edge, colour: Colour) -> None:
    frame.line([_place(area, end) for end in edge], 2.2 if colour == frame.theme.accent else 4.4, colour)


def _draw_key(frame: Frame, area: Box, legend: Box, rings: range | None) -> None:
    theme = frame.theme
    frame.text(watching.map_corner(rings, "A"), (area.x - 4, area.bottom + 20), 14, theme.quiet, align="left")
    frame.text(watching.map_corner(rings, "B"), (area.cx, area.y - 20), 14, theme.quiet)
    frame.text(watching.map_corner(rings, "C"), (area.right + 4, area.bottom + 20), 14, theme.quiet, align="right")
    entries = (tr("trail"), theme.gold, 4.4), (tr("shortest way on"), theme.accent, 2.2)
    for cell, (label, colour, width) in zip(legend.inset(legend.w / 10, 0).columns(2), entries, strict=True):
        frame.line([(cell.x, cell.cy), (cell.x + 16, cell.cy)], width, colour)
        frame.text(label, (cell.x + 24, cell.cy), 14, theme.quiet, align="left", width=cell.w - 16)


def _draw_position(frame: Frame, card: Box, explained: Explained, position: Position) -> None:
    frame.box(card, 8, mix(frame.theme.panel, frame.theme.ink, 0.05))
    caption, picture = card.inset(5, 4).cut_bottom(16)
    if picture.h > 12:
        draw_thumbnail(frame, picture, explained.puzzle._replace(goal=""), position)
    frame.text(
        tr("{moves} to go", moves=short(explained.puzzle.distance(position))),
        caption.centre,
        14,
        frame.theme.quiet,
        width=caption.w,
    )


def _place(area: Box, position: Position) -> Point:
    x, y = _points(len(position))[position]
    return area.x + x * area.w, area.y + y * area.h


@lru_cache
def _points(depth: int) -> dict[Position, Point]:
    """Return a point in the unit square for every position of `depth` rings.

    Each ring, the largest first, picks one corner of the triangle. Inside that corner, the other two pegs swap corners,
    which puts positions that are one move apart next to each other.
    """
    points = {}
    for pegs in product("ABC", repeat=depth):
        corners = {"A": (0, 1), "B": (0.5, 0), "C": (1, 1)}
        x = y = 0.0
        for ring, peg in reversed(list(enumerate(pegs))):
            x += corners[peg][0] * 2**ring
            y += corners[peg][1] * 2**ring
            one, other = sorted(set("ABC") - {peg})
            corners[one], corners[other] = corners[other], corners[one]
        points["".join(pegs)] = x / (2**depth - 1), y / (2**depth - 1)
    return points


def _has_one_way_lanes(rules: Rules) -> bool:
    return any((dest, source) not in lanes(rules) for source, dest in lanes(rules))


@sprite
def _triangle(rules: Rules, depth: int, width: int, height: int, colour: Colour) -> Surface:
    """Return a picture of every position of `depth` rings, and of the moves between them."""

    def draw(large: Surface, zoom: int) -> None:
        area = Box(_MARGIN * zoom, _MARGIN * zoom, width * zoom, height * zoom)
        gap = area.w / (2**depth - 1)
        for position in _points(depth):
            here = _place(area, position)
            for move, neighbour in rules.options(position):
                there = _place(area, neighbour)
                shapes.stroke(large, colour, [here, there], zoom * max(1, width / 450))
                if (move.dest, move.source) not in lanes(rules):
                    pygame.draw.polygon(large, colour, _dart(here, there, min(gap * 0.34, area.w / 28)))
            pygame.draw.circle(large, colour, here, min((_MARGIN - 2) * zoom, max(1.5 * zoom, gap / 9)))

    return shapes.smooth((width + 2 * _MARGIN, height + 2 * _MARGIN), colour, draw)


def _dart(start: Point, end: Point, length: float) -> list[Point]:
    """Return the corners of a solid arrowhead, half way along a line."""
    middle = (start[0] + end[0]) / 2, (start[1] + end[1]) / 2
    heading = math.atan2(end[1] - start[1], end[0] - start[0])
    corners = (heading, heading + 2.4, heading - 2.4)
    return [
        (middle[0] + length * 0.62 * math.cos(angle), middle[1] + length * 0.62 * math.sin(angle)) for angle in corners
    ]


def _stretch(solution: Solution, done: int, depth: int, ahead: bool) -> list[Position]:
    """Return the positions that the `depth` smallest rings pass through while no larger ring moves.

    They start after `done` moves if `ahead` is true, and otherwise they end there.
    """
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
    """Return every position that a call passes through, from its start to its goal."""
    moves = Solution(rules, call, "recursion").moves()
    return list(accumulate(moves, lambda position, move: rules.after(position, *move), initial=call.start))
