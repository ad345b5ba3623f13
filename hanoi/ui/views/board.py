"""The pegs and the rings. It is told what to point out, and knows no rules."""

from collections.abc import Mapping
from typing import NamedTuple

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Move, Peg, Position, is_tower, stack
from hanoi.play.commentary import Tone
from hanoi.play.hand import Point
from hanoi.ui import sprites
from hanoi.ui.box import Box, around, clamp
from hanoi.ui.frame import Frame
from hanoi.ui.geometry import Geometry
from hanoi.ui.motion import along, length
from hanoi.ui.theme import ink_on, mix
from hanoi.ui.views.thumbnail import draw_sign, draw_thumbnail, signposts

_THINNEST_NUMBERED = 13


class Landing(NamedTuple):
    peg: Peg
    allowed: bool


class Look(NamedTuple):
    airborne: Mapping[int, Point] = {}
    held: int = 0
    tilt: int = 0  # of the held ring, in degrees
    landing: Landing | None = None
    cursor: Peg | None = None  # of the arrow keys
    routes: tuple[tuple[Move, Tone], ...] = ()
    roles: Mapping[Peg, str] | None = None  # in the current call
    in_play: range | None = None  # Rings outside it fade.
    chosen: int = 0
    plain: bool = False  # with no labels and no goal


def draw_board(frame: Frame, board: Geometry, puzzle: Puzzle, position: Position, look: Look) -> None:
    _draw_stand(frame, board, puzzle, look)
    if not (look.plain or is_tower(puzzle.goal) or position == puzzle.goal):
        _draw_outlines(frame, board, puzzle.goal, position)
        _draw_goal_card(frame, board, puzzle)
    tops = {}
    below = dict.fromkeys(puzzle.rules.letters, 0)
    for ring in range(len(position), 0, -1):
        if ring not in look.airborne:
            peg = position[ring - 1]
            faded = look.in_play is not None and ring not in look.in_play
            frame.reuse(_draw_ring, board, ring, board.level(peg, below[peg]), faded, ring == look.chosen)
            below[peg], tops[peg] = below[peg] + 1, ring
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
        _draw_ring(frame, board, ring, point, False, ring == look.chosen, look.tilt if ring == look.held else 0)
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
            role = look.roles.get(peg) if look.roles else None
            wanted = "goal" if goal else ""
            if not (role or is_tower(puzzle.goal)) and 0 < len(rings := stack(puzzle.goal, peg)) <= 4:
                wanted = f"goal {', '.join(map(str, rings))}"
            colour = theme.accent if wanted else theme.text if role == "dest" else theme.muted
            label = around((column.cx, floor + 35), min(column.w, 110), 30)
            frame.text(
                " · ".join(filter(None, (peg, role, wanted))),
                label.centre,
                18,
                colour,
                "Semibold",
                width=column.w,
            )
            if look.cursor == peg:
                frame.outline(label, 15, theme.text)
    base = Box(board.box.x + 12, floor, board.box.w - 24, 13)
    frame.put(sprites.shaded(*frame.pixels(base)[2:], mix(theme.peg, theme.ground, 0.3), False), base.centre)
    for share, sign in signposts(puzzle.rules):
        x = clamp(board.box.x + share * board.box.w, base.x + 20, base.right - 20)
        frame.box(around((x, floor + 11), 42, 22), 11, theme.accent)
        draw_sign(frame, (x, floor + 11), sign, 18, theme.on_accent)


def _draw_ring(
    frame: Frame, board: Geometry, ring: int, centre: Point, faded: bool, chosen: bool, tilt: int = 0
) -> None:
    theme, width = frame.theme, board.width(ring)
    colour = theme.faded(ring) if faded else theme.ring(ring)
    size = frame.px(width), frame.px(board.thickness)
    frame.put(
        sprites.tilted(*size, colour, tilt) if tilt else sprites.ring(*size, colour),
        centre,
    )
    if board.thickness >= _THINNEST_NUMBERED:
        frame.text(
            str(ring),
            centre,
            min(20, board.thickness * 0.82),
            theme.text if faded else ink_on(colour),
            "Regular" if faded else "Bold",
        )
    if chosen:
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
    x, y = board.slot(position, move.ring)
    end = board.level(move.dest, position.count(move.dest))
    tip = end[0] + aside, end[1] - board.thickness / 2 - 14
    route = board.route((x + aside, y - board.thickness / 2 - 10), tip)
    dots = max(2, int(length(route) / 15))
    for dot in range(dots):
        frame.dot(along(route, dot / dots), 6, colour)
    frame.icon("down", tip, 22, colour)
    if ghost:
        _draw_ghost(frame, board, move.ring, end, tone == "good")


def _draw_outlines(frame: Frame, board: Geometry, goal: Position, position: Position) -> None:
    """Each ring's place in the goal, until it is there."""
    for ring, peg in enumerate(goal, 1):
        if (centre := board.slot(goal, ring)) != board.slot(position, ring):
            place, colour = around(centre, board.width(ring), board.thickness), frame.theme.ring(ring)
            frame.box(place, board.thickness, mix(colour, frame.theme.ground, 0.86))
            frame.outline(place, board.thickness, colour, 2, 7)
            if board.thickness >= _THINNEST_NUMBERED and goal.count(peg, ring) >= position.count(peg):
                frame.text(str(ring), centre, min(20, board.thickness * 0.82), frame.theme.muted)


def _draw_goal_card(frame: Frame, board: Geometry, puzzle: Puzzle) -> None:
    """Rings can hide outlines, so the whole pattern is also shown small."""
    height = clamp(board.hover - board.thickness / 2 - board.box.y - 8, 44, 76)
    card = Box(board.box.right - 22 - 52 - height * 2.4, board.box.y, 52 + height * 2.4, height)
    frame.box(card, 12, frame.theme.panel)
    frame.text("goal", (card.x + 12, card.cy), 15, frame.theme.accent, "Semibold", "left")
    draw_thumbnail(frame, Box(card.x + 50, card.y + 7, card.w - 60, height - 14), puzzle.rules, puzzle.goal)
