"""The Plan tab: the recursion as an outline, in plain words."""

from functools import partial

from hanoi.core.solve.plan import plan_of
from hanoi.core.solve.tree import Call, size
from hanoi.game.outline import Progress, Row, outline_at, rings_of
from hanoi.language import short, tr
from hanoi.text import hearing, plans, watching
from hanoi.ui.board.picture import draw_emblem
from hanoi.ui.explain.explained import Explained
from hanoi.ui.kit.box import Box, around, clamp
from hanoi.ui.kit.colour import mix, seen_through
from hanoi.ui.kit.frame import Control, Frame

_SHORTEST_ROW, _TALLEST_ROW = 33, 50


def draw_plan(frame: Frame, box: Box, explained: Explained) -> str | None:
    """Draw the Plan tab, or return a sentence that says why there is nothing to show."""
    solution, rings = explained.cursor.solution, explained.puzzle.rings
    if solution.length == 0:
        return tr("Every ring is in its place.")
    if solution.method == "search":
        return _draw_milestones(frame, box, explained)
    outline = outline_at(explained.chapter, int(box.h / _SHORTEST_ROW) - 1)
    note, box = box.cut_bottom(24)
    if outline.folded or explained.perform:
        words = watching.outer_calls(outline.folded) if outline.folded else tr("Click a line to see it done in one go")
        frame.text(words, note.centre, 15, frame.theme.quiet, width=note.w)
    pitch = min(box.h / max(len(outline.rows), min(3 * rings - 2, 10)), _TALLEST_ROW)
    indent = min(26, box.w * 0.28 / max(1, *(row.depth for row in outline.rows)))
    for number, row in enumerate(outline.rows):
        line = Box(box.x, box.y + number * pitch, box.w, pitch)
        with frame.read_as(line, hearing.line_of_plan(row) if frame.heard else "", item=True):
            frame.reuse(_draw_row, line, indent, row._replace(cursor=None), rings)
        if explained.perform and row.cursor:
            face = line.cut_left(row.depth * indent)[1]
            control = Control(f"line {number}", face, partial(explained.perform, row.cursor), tab_stop=False)
            frame.add(control)
            if frame.hovered(control):
                frame.box(face.inset(0, 2), 10, frame.theme.wash(0.7))
    return None


def _draw_row(frame: Frame, line: Box, indent: float, row: Row, rings: int) -> None:
    theme, size_of_type = frame.theme, clamp(min(line.h * 0.5, line.w / 19), 16, 24)
    for depth in range(row.depth):
        frame.fill(Box(line.x + depth * indent + indent * 0.6, line.y, 2, line.h + 0.5), _guide_colour(frame))
    face = line.cut_left(row.depth * indent)[1]
    if row.progress is Progress.LIT:
        frame.box(face.inset(0, 2), 10, seen_through(theme.accent, 0.12))
        frame.outline(face.inset(0, 2), 10, theme.accent, 1.6)
    draw_emblem(frame, around((face.x + 20, face.cy), 26, min(26, face.h - 10)), rings_of(row.part), rings)
    count = 0.0
    if row.progress is Progress.DONE:
        frame.icon("tick", (face.right - 18, face.cy), 20, theme.accent)
    elif isinstance(row.part, Call) and size(row.part) > 1:
        count = frame.text(
            short(size(row.part)), (face.right - 10, face.cy), size_of_type * 0.85, theme.quiet, align="right"
        ).w
    ink = theme.ink if row.progress in (Progress.OPEN, Progress.LIT) else theme.quiet
    words, room = watching.outline_row(row.part, row.role), face.w - 56 - max(count, 22)
    frame.text(
        words,
        (face.x + 42, face.cy),
        size_of_type,
        ink,
        "strong" if row.progress is Progress.LIT else "regular",
        "left",
        room,
    )


def _guide_colour(frame: Frame) -> tuple[int, ...]:
    return mix(frame.theme.panel, frame.theme.faint, 0.5)


def _draw_milestones(frame: Frame, box: Box, explained: Explained) -> str | None:
    """Draw the plan of a solution that was found by search. It has no calls, so the plan is read off its moves."""
    cursor, puzzle = explained.cursor, explained.puzzle
    if not cursor.path:
        return tr("Every ring is in its place.")
    chain = plans.links(plan_of(cursor.solution, cursor.done), puzzle.rules.pegs)
    pitch = min(box.h / len(chain), _TALLEST_ROW)
    for number, link in enumerate(chain):
        x, y = box.x + 10 * number, box.y + (number + 0.5) * pitch
        draw_emblem(frame, around((x + 20, y), 26, min(26, pitch - 8)), link.rings, puzzle.rings)
        ink = frame.theme.accent_ink if link is chain[-1] else frame.theme.ink
        with frame.read_as(around((box.cx, y), box.w, pitch), item=True):
            frame.text(link.words, (x + 42, y), clamp(box.w / 20, 16, 23), ink, align="left", width=box.right - x - 46)
    return None
