"""The pegs and the rings. It is told what to point out, and knows no rules."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Move, Peg, Position, Rules, is_tower, steps, top_ring
from hanoi.play.commentary import Tone
from hanoi.play.hand import Point
from hanoi.ui import sprites
from hanoi.ui.box import Box, around, clamp
from hanoi.ui.frame import Frame
from hanoi.ui.geometry import Geometry
from hanoi.ui.motion import along, length
from hanoi.ui.theme import ink_on, mix
from hanoi.ui.views.thumbnail import draw_thumbnail

_THINNEST_NUMBERED = 13


class Landing(NamedTuple):
    peg: Peg
    allowed: bool


class Look(NamedTuple):
    airborne: Mapping[int, Point] = {}
    held: int = 0
    landing: Landing | None = None
    cursor: Peg | None = None  # of the arrow keys
    routes: tuple[tuple[Move, Tone], ...] = ()
    roles: Mapping[Peg, str] | None = None  # in the current call
    in_play: range | None = None  # Rings outside it fade.
    chosen: int = 0
    plain: bool = False  # with no labels and no goal


def draw_board(frame: Frame, board: Geometry, puzzle: Puzzle, position: Position, look: Look) -> None:
    _draw_stand(frame, board, puzzle, look)
    tops = {}
    below = dict.fromkeys(puzzle.rules.letters, 0)
    for ring in range(len(position), 0, -1):
        if ring not in look.airborne:
            peg = position[ring - 1]
            _draw_ring(frame, board, ring, board.level(peg, below[peg]), look)
            below[peg], tops[peg] = below[peg] + 1, ring
    if not look.plain and not is_tower(puzzle.goal):
        _draw_pattern(frame, board, puzzle, position)
    if look.landing:
        _draw_ghost(
            frame, board, look.held, board.level(look.landing.peg, below[look.landing.peg]), look.landing.allowed
        )
    for lane, (move, tone) in enumerate(look.routes):
        _draw_route(frame, board, position, move, tone, lane - (len(look.routes) - 1) / 2, ghost=not look.landing)
    if board.thickness < _THINNEST_NUMBERED:
        for ring in {*tops.values(), look.chosen} - {0, *look.airborne}:
            _draw_tag(frame, board, ring, board.slot(position, ring))
    for ring, point in look.airborne.items():
        if ring == look.held:
            size = frame.px(board.width(ring)), frame.px(board.thickness), frame.px(6)
            frame.put(sprites.shadow(*size), (point[0], point[1] + 9))
        _draw_ring(frame, board, ring, point, look)
        if board.thickness < _THINNEST_NUMBERED:
            _draw_tag(frame, board, ring, point)


def _draw_stand(frame: Frame, board: Geometry, puzzle: Puzzle, look: Look) -> None:
    theme, floor = frame.theme, board.floor
    for peg in puzzle.rules.letters:
        column = board.column(peg).inset(8, 0)
        column = column._replace(h=floor + 52 - column.y)
        if look.landing and look.landing.peg == peg:
            frame.box(column, 22, mix(theme.ground, theme.good if look.landing.allowed else theme.bad, 0.07))
        width = clamp(board.narrowest * 0.22, 4, 12)
        rod = around((board.x(peg), (board.top + floor + 8) / 2), width, floor + 8 - board.top)
        frame.put(sprites.shaded(*frame.pixels(rod)[2:], theme.peg, True), rod.centre)
        if not look.plain:
            goal = peg * puzzle.rings == puzzle.goal
            role = look.roles.get(peg, "") if look.roles else "goal" * goal
            colour = theme.accent if role in ("goal", "dest") else theme.muted
            label = around((column.cx, floor + 35), min(column.w, 110), 30)
            frame.text(f"{peg} · {role}" if role else peg, label.centre, 18, colour, "Semibold", width=column.w)
            if look.cursor == peg:
                frame.outline(label, 15, theme.text)
    base = Box(board.box.x + 12, floor, board.box.w - 24, 13)
    frame.put(sprites.shaded(*frame.pixels(base)[2:], mix(theme.peg, theme.ground, 0.3), False), base.centre)
    for share, sign in signposts(puzzle.rules):
        x = clamp(board.box.x + share * board.box.w, base.x + 18, base.right - 18)
        frame.box(around((x, floor + 9), 38, 18), 9, theme.accent)
        frame.text(sign, (x, floor + 9), 15, theme.on_accent, "Bold", width=32)


@lru_cache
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


def _draw_ring(frame: Frame, board: Geometry, ring: int, centre: Point, look: Look) -> None:
    theme, width = frame.theme, board.width(ring)
    colour = theme.ring(ring)
    if look.in_play is not None and ring not in look.in_play and ring not in look.airborne:
        colour = mix(colour, theme.ground, 0.66)
    frame.put(sprites.ring(frame.px(width), frame.px(board.thickness), colour), centre)
    if board.thickness >= _THINNEST_NUMBERED:
        frame.text(str(ring), centre, min(20, board.thickness * 0.82), ink_on(colour), "Bold")
    if ring == look.chosen:
        frame.outline(around(centre, width + 6, board.thickness + 6), board.thickness, theme.text, 3)


def _draw_tag(frame: Frame, board: Geometry, ring: int, centre: Point) -> None:
    """The number of a ring that is too thin to carry it."""
    colour, place = frame.theme.ring(ring), (centre[0], centre[1] - board.thickness / 2 - 11)
    frame.box(around(place, 26, 18), 9, colour)
    frame.text(str(ring), place, 14, ink_on(colour), "Bold")


def _draw_ghost(frame: Frame, board: Geometry, ring: int, centre: Point, allowed: bool) -> None:
    colour = frame.theme.good if allowed else frame.theme.bad
    frame.outline(around(centre, board.width(ring), max(4, board.thickness - 2)), board.thickness, colour, 2, 7)
    if not allowed:
        frame.dot(centre, 26, colour)
        frame.icon("close", centre, 18, ink_on(colour))


def _draw_route(
    frame: Frame, board: Geometry, position: Position, move: Move, tone: Tone, lane: float, ghost: bool
) -> None:
    """A dotted way from the top of one stack to the top of another."""
    colour, aside = frame.theme.tone(tone), lane * 26
    x, y = board.slot(position, top_ring(position, move.source))
    end = board.level(move.dest, position.count(move.dest))
    tip = end[0] + aside, end[1] - board.thickness / 2 - 14
    route = board.route((x + aside, y - board.thickness / 2 - 10), tip)
    dots = max(2, int(length(route) / 15))
    for dot in range(dots):
        frame.dot(along(route, dot / dots), 6, colour)
    frame.icon("down", tip, 22, colour)
    if ghost:
        _draw_ghost(frame, board, top_ring(position, move.source), end, tone == "good")


def _draw_pattern(frame: Frame, board: Geometry, puzzle: Puzzle, position: Position) -> None:
    """Each ring's place as an outline, until it is there. Rings can hide outlines, so the whole goal is shown small."""
    theme = frame.theme
    for ring in range(1, puzzle.rings + 1):
        centre = board.slot(puzzle.goal, ring)
        if centre != board.slot(position, ring):
            width = board.width(ring)
            frame.outline(around(centre, width, board.thickness), board.thickness, theme.ring(ring), 2, 7)
            peg = puzzle.goal[ring - 1]
            if board.thickness >= _THINNEST_NUMBERED and puzzle.goal.count(peg, ring) >= position.count(peg):
                frame.text(
                    str(ring),
                    (centre[0] + width / 4 + 2, centre[1]),
                    min(17, board.thickness * 0.7),
                    theme.muted,
                    "Semibold",
                )
    if position != puzzle.goal:
        card = Box(board.box.right - 186, board.box.y, 164, 52)
        frame.box(card, 12, theme.panel)
        frame.text("goal", (card.x + 12, card.cy), 15, theme.accent, "Semibold", "left")
        draw_thumbnail(frame, Box(card.x + 48, card.y + 6, 108, 40), puzzle.rules, puzzle.goal)
