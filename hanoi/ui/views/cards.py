"""The menu's pages of puzzles, each with a small picture."""

from functools import partial
from itertools import groupby
from typing import TYPE_CHECKING

from hanoi.core.puzzle import Puzzle
from hanoi.core.rules import Rules
from hanoi.play.catalogue import Offer
from hanoi.ui.box import Box, around, clamp
from hanoi.ui.frame import Action, Control, Frame
from hanoi.ui.views.thumbnail import draw_thumbnail
from hanoi.ui.views.win import draw_stars
from hanoi.ui.widgets import plate

if TYPE_CHECKING:
    from hanoi.ui.app import App

_ACROSS = 5


def draw_offers(frame: Frame, box: Box, app: "App", offers: list[Offer], open_course: Action) -> None:
    session, theme = app.session, frame.theme
    won, levels = sum(session.stars.values()), len(session.course)
    course = Offer(
        "The course", f"{won} of {3 * levels} stars" if won else f"{levels} levels", session.course[3].puzzle
    )
    own = Offer("Set up your own", "Any start, any goal", Puzzle(Rules(), "CBABA", ""))
    cards: list[tuple[Offer, Action]] = [
        (course, open_course),
        *((each, partial(app.play, each.puzzle, each.name)) for each in offers),
        (own, app.set_up),
    ]
    rows = -(-len(cards) // _ACROSS)
    grid = around(box.centre, box.w, min(box.h, rows * (box.w / _ACROSS + 36)))
    cells = [cell for row in grid.rows(rows, 14) for cell in row.columns(_ACROSS, 14)]
    for (offer, action), cell in zip(cards, cells, strict=False):
        plate(frame, Control(offer.heading, cell, action), theme.panel, 16)
        words, picture = cell.inset(12, 12).cut_bottom(52)
        if offer is course:
            draw_stars(frame, picture.centre, picture.w / 4.2, 3)
        else:
            _draw_picture(frame, picture.inset(picture.w / 24, picture.h / 7), offer.puzzle)
        frame.text(offer.heading, (words.cx, words.y + 12), 19, theme.text, "Semibold", width=words.w)
        frame.text(offer.caption, (words.cx, words.y + 37), 15, theme.muted, width=words.w)


def draw_course(frame: Frame, box: Box, app: "App") -> None:
    session, theme = app.session, frame.theme
    chapters = [(name, list(levels)) for name, levels in groupby(session.course, lambda level: level.chapter)]
    across = max(len(levels) for _, levels in chapters)
    for (chapter, levels), row in zip(chapters, box.rows(len(chapters), 6), strict=True):
        heading, row = row.cut_top(22, 2)
        frame.text(chapter, (heading.x + 4, heading.cy), 16, theme.accent, "Semibold", "left")
        for level, cell in zip(levels, row.columns(across, 8), strict=False):
            plate(frame, Control(level.name, cell, partial(app.play, level.puzzle, level.name)), theme.panel)
            words, picture = cell.inset(6, 6).cut_bottom(clamp(cell.h * 0.42, 34, 42))
            _draw_picture(
                frame, around(picture.centre, min(picture.w - 12, picture.h * 2.8), picture.h - 2), level.puzzle
            )
            frame.text(level.name, (words.cx, words.y + words.h * 0.32), 16, theme.text, "Semibold", width=words.w)
            draw_stars(frame, (words.cx, words.bottom - 6), 14, session.stars.get(level.name, 0))


def _draw_picture(frame: Frame, box: Box, puzzle: Puzzle) -> None:
    draw_thumbnail(frame, box, puzzle.rules, puzzle.start, puzzle.goal)
