"""Divides the window into the places where a view's parts go."""

from functools import lru_cache
from typing import NamedTuple

from hanoi.ui.board.geometry import STAND_SHARE
from hanoi.ui.kit.box import Box, clamp

_MARGIN = 24
_BAR = 44  # the header and the footer
_BAND, _BAND_AREA = 54, 40_000  # A narrower line of words wraps more, and so needs more height.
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


def goal_card(board: Box, tallest: int) -> Box:
    """Return the place of the goal's picture: across the top of the board, as wide as the toy's stand.

    `tallest` counts the rings in the goal's tallest stack.
    """
    height = clamp(board.h * 0.1 + tallest * clamp(board.h * 0.042, 13, 22), 84, max(84, board.h * 0.36))
    return board.inset(board.w * (1 - STAND_SHARE) / 2, 10).cut_top(height)[0]
