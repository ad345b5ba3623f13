"""How a screen with a board is divided. The board keeps its place whether or not a strip is under it."""

from functools import lru_cache
from typing import NamedTuple

from hanoi.ui.box import Box, clamp

_MARGIN, _BAND, _STRIP = 22, 90, 44
_NARROWEST_PANEL, _NARROWEST_BOARD = 340, 290


class Layout(NamedTuple):
    header: Box
    board: Box
    line: Box
    strip: Box  # for a timeline
    footer: Box
    panel: Box | None


@lru_cache(maxsize=8)
def layout(area: Box, panel_share: float | None = None, strip: bool = False, footer: bool = True) -> Layout:
    inner = area.inset(_MARGIN, 18)
    header, body = inner.cut_top(48, 12)
    buttons, above = body.cut_bottom(44, 8)
    body = above if footer else body
    band, board = body.cut_bottom(_BAND if panel_share is None else _BAND + 18)  # A narrower line wraps more.
    timeline, line = band.cut_bottom(_STRIP)
    width, panel = area.w, None
    if panel_share is not None:
        wide = clamp(area.w * panel_share, _NARROWEST_PANEL, area.w - _NARROWEST_BOARD)
        panel = Box(inner.right - wide, body.y, wide, body.h - (_STRIP + 6 if strip else 4))
        width = panel.x - 8
    line = Box(_MARGIN, line.y, width - 2 * _MARGIN, line.h if strip else line.h + 24)
    return Layout(header, Box(0, board.y, width, board.h), line, timeline, buttons, panel)
