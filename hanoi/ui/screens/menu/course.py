"""The menu's page of all the levels."""

from functools import partial
from itertools import groupby

from hanoi.ui.board.picture import draw_thumbnail
from hanoi.ui.kit.box import Box, clamp
from hanoi.ui.kit.buttons import draw_card
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.screens.shared.chrome import draw_stars
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import OpenGame


def draw_course(frame: Frame, box: Box, context: Context) -> None:
    theme, coming = frame.theme, context.achievements.next_level(context.course)
    chapters = [(name, list(levels)) for name, levels in groupby(context.course, lambda level: level.chapter)]
    across = max(len(levels) for _, levels in chapters)
    for (chapter, levels), row in zip(chapters, box.at_most(1180, 680).rows(len(chapters), 6), strict=True):
        heading, row = row.cut_top(22, 2)
        frame.text(chapter, (heading.x + 4, heading.cy), 17, theme.ink, "heading", "left")
        for level, cell in zip(levels, row.columns(across, 8), strict=False):
            draw_card(frame, cell, 12, Control(level.name, cell, partial(OpenGame, level.puzzle, level.name)))
            if level == coming:
                frame.outline(cell, 12, theme.accent, 1.8)
            words, picture = cell.inset(8, 6).cut_bottom(clamp(cell.h * 0.38, 33, 42), 2)
            draw_thumbnail(frame, picture, level.puzzle)
            frame.text(level.name, (words.cx, words.y + words.h * 0.3), 16, theme.ink, "strong", width=words.w + 8)
            draw_stars(frame, (words.cx, words.bottom - 6), 15, context.achievements.stars(level.puzzle))
