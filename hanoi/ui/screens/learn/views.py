"""The lesson's own pieces of picture."""

from collections.abc import Sequence

from hanoi.game.lesson import Exercise
from hanoi.storage.programs import LANGUAGES, listing
from hanoi.text import lessons
from hanoi.ui.board.board import Board
from hanoi.ui.board.geometry import Geometry
from hanoi.ui.explain.code import draw_source, source_rows
from hanoi.ui.kit.box import Box, Point, around
from hanoi.ui.kit.buttons import draw_card
from hanoi.ui.kit.frame import Frame
from hanoi.ui.kit.paragraph import draw_paragraph


def draw_steps(frame: Frame, box: Box, steps: Sequence[str], done: int) -> None:
    """Aside, across and on top, ticked off."""
    theme = frame.theme
    cells = box.at_most(620, box.h).columns(len(steps), 8)
    if box.w < 480:
        cells = box._replace(h=84).rows(len(steps))
    for number, (words, cell) in enumerate(zip(steps, cells, strict=True)):
        _draw_badge(frame, (cell.x + 13, cell.cy), number, done)
        ink, current = theme.ink if number <= done else theme.quiet, number == done
        frame.text(words, (cell.x + 34, cell.cy), 18, ink, "strong" if current else "regular", "left", cell.w - 34)


def draw_carried_tag(frame: Frame, board: Board) -> None:
    if board.hold is None or len(board.hold.load.rings) == 1:
        return
    rings, toy = board.hold.load.rings, board.toy
    words, (x, y) = lessons.as_one(len(rings)), toy.centre(board.hold.place)
    width = frame.measure(words, 16, "strong") + 26
    aside = toy.radius(rings[-1]) * 0.75 + width / 2 + 8
    tag = around((x + aside if x < toy.box.cx + 1 else x - aside, y - (len(rings) - 0.8) * toy.thickness), width, 32)
    frame.box(tag, 16, frame.theme.accent)
    frame.text(words, tag.centre, 16, frame.theme.on_accent, "strong")


def draw_tally(frame: Frame, toy: Geometry, exercise: Exercise, below: float) -> None:
    """What the gestures stood for, above where the rings fly if there is room."""
    y = max(below + 34, toy.floor - toy.clear(toy.rings) - 2 * toy.thickness - 56)
    words = lessons.tally(exercise.gestures, exercise.game.solved)
    frame.text(words, (toy.box.cx, y), 36, frame.theme.ink, "heading", width=toy.stand_width)


def draw_program(frame: Frame, panel: Box, done: int) -> None:
    """With the line for the step under way lit."""
    draw_card(frame, panel)
    heading, body = panel.inset(14, 12).at_most(panel.w, 430).cut_top(40, 8)
    key, body = body.cut_bottom(56, 8)
    frame.text(lessons.PROGRAM_TITLE, heading.centre, 22, frame.theme.ink, "heading", width=heading.w)
    source = listing(LANGUAGES["Python"])
    rows = source_rows(frame, body, source)
    draw_source(frame, rows, source, source.three_steps[done] if done < len(source.three_steps) else None)
    for number, line in enumerate(source.three_steps):
        _draw_badge(frame, (rows[line].x + 26, rows[line].cy), number, number if number == done else -1)
    draw_paragraph(frame, key._replace(y=rows[-1].bottom + 22), lessons.PROGRAM_KEY, 17)


def _draw_badge(frame: Frame, centre: Point, number: int, done: int) -> None:
    theme = frame.theme
    frame.dot(centre, 25, theme.accent if number <= done else theme.wash(1.2))
    if number < done:
        frame.icon("tick", centre, 15, theme.on_accent)
    else:
        frame.text(str(number + 1), centre, 14, theme.on_accent if number == done else theme.quiet, "strong")
