"""Divides the window into the places where a view's parts go."""

from functools import lru_cache
from typing import NamedTuple

from hanoi.ui.kit.box import Box, clamp

_MARGIN = 24
_BAR = 44  # the header and the footer
_BAND, _BAND_AREA = 54, 40_000  # A narrower line of words wraps more, and so needs more height.
_BESIDE_THE_GOAL = 250  # the least room on each side of a goal that stands in the header
_NARROWEST_GOAL = 72  # for each peg
_NARROWEST_PANEL, _NARROWEST_BOARD, _NARROWEST_HEADER = 340, 300, 600
_TALL = 1.1  # A window this much taller than wide has its panel under the board.


class Layout(NamedTuple):
    header: Box
    board: Box
    band: Box  # for a line of words
    strip: Box  # for a timeline
    footer: Box
    panel: Box | None

    @property
    def page(self) -> Box:
        """All the room between the header and the footer, for a screen that has no toy."""
        return self.header._replace(y=self.board.y, h=self.band.bottom - self.board.y)


def width_for_shares(area: Box) -> float:
    """Return the width that a panel's share is taken of. A small window counts as wider, to keep the panel legible."""
    return clamp(1400, area.w, area.w * 1.4)


@lru_cache(maxsize=8)
def layout(area: Box, panel_share: float | None = None, strip: float = 0, footer: bool = True) -> Layout:
    body = area.inset(_MARGIN, 22)
    buttons, above = body.cut_bottom(_BAR, 10)
    if footer:
        body = above
    timeline, above = body.cut_bottom(strip, 8)
    if strip:
        body = above
    header, under_header = body.cut_top(_BAR, 2)
    panel, right = None, area.w
    if panel_share is None:
        body = under_header
    elif area.h > area.w * _TALL:
        panel, body = under_header.cut_bottom(body.h * 0.46, 4)
    else:
        width = clamp(width_for_shares(area) * panel_share, _NARROWEST_PANEL, body.w - _NARROWEST_BOARD)
        panel, beside = body.cut_right(width, _MARGIN)
        if beside.w >= _NARROWEST_HEADER:
            header = header._replace(w=beside.w)
        else:
            panel = panel.cut_top(_BAR, 6)[1]
        body, right = under_header._replace(w=beside.w), panel.x
    band, board = body.cut_bottom(clamp(_BAND_AREA / body.w, _BAND, 2 * _BAND), 12)
    return Layout(header, Box(0, board.y, right, board.h), band, timeline, buttons, panel)


def goal_card(places: Layout, pegs: int, tallest: int, title_end: float) -> Box:
    """Return the place of the goal's picture: at the top, and between the title and the count if there is room.

    `tallest` counts the rings in the goal's tallest stack. `title_end` is the x that the title must be able to reach.
    """
    board = places.board
    usual_height = clamp(board.h * 0.335, 96, 180)
    height = min(usual_height + 13 * clamp(tallest - 3, 0, 3), max(96, board.h * 0.43))
    width = min(usual_height * 0.73 * pegs, board.w - 2 * _MARGIN)
    between = board.w - 2 * max(_BESIDE_THE_GOAL, title_end)
    if between >= _NARROWEST_GOAL * pegs:
        width = min(width, between)
        return Box(board.cx - width / 2, places.header.y - 6, width, height)
    return Box(board.cx - width / 2, board.y + 4, width, height)
