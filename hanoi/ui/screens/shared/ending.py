"""The words and stars that end a game. No card covers the toy: it makes room for them above its pegs."""

from collections.abc import Sequence

from hanoi.text.playing import Star
from hanoi.ui.kit.box import Box
from hanoi.ui.kit.frame import Frame

ROOM_FOR_STARS, ROOM_FOR_WORDS = 192, 110  # points


def draw_ending(frame: Frame, box: Box, headline: str, stars: Sequence[Star], line: str) -> None:
    theme, box = frame.theme, box.inset(16, 0)
    frame.text(headline, (box.cx, box.y + 28), min(48, box.w / 10), theme.ink, "heading", width=box.w)
    if stars:
        draw_named_stars(frame, Box(box.x, box.y + 66, box.w, 112).at_most(540, 112), stars)
    else:
        frame.text(line, (box.cx, box.y + 76), 21, theme.quiet, width=box.w)


def draw_named_stars(frame: Frame, box: Box, stars: Sequence[Star]) -> None:
    """One that was not earned is smaller as well as paler."""
    theme = frame.theme
    for (name, earned, caption), cell in zip(stars, box.columns(len(stars), 8), strict=True):
        frame.icon("star", (cell.cx, cell.y + 28), 54 if earned else 44, theme.gold if earned else theme.wash(2.4))
        frame.text(name, (cell.cx, cell.y + 74), 19, theme.ink if earned else theme.quiet, "strong", width=cell.w)
        frame.text(caption, (cell.cx, cell.y + 99), 16, theme.quiet, width=cell.w)
