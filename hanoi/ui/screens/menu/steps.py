"""The menu's page of the path's steps, chapter by chapter. None is locked."""

import math
from functools import partial

from hanoi.game.path import PathStep, steps_of
from hanoi.language import tr
from hanoi.ui.board.picture import draw_thumbnail
from hanoi.ui.kit.box import Box
from hanoi.ui.kit.buttons import draw_card
from hanoi.ui.kit.colour import ink_on
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.kit.paragraph import draw_wrapped
from hanoi.ui.screens.shared.chrome import draw_stars
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import OpenStep

_GAP, _NAME = 12, 36  # points


def draw_steps(context: Context, frame: Frame, box: Box) -> None:
    across = 3 if box.h > box.w else 5
    chapters = {step.chapter: steps_of(context.path, step.chapter) for step in context.path}
    rows = sum(math.ceil(len(steps) / across) for steps in chapters.values())
    box = box.at_most(240 * across, 200 * rows + _NAME * len(chapters))
    pitch = (box.h + _GAP - _NAME * len(chapters)) / rows
    for chapter, steps in chapters.items():
        name, box = box.cut_top(_NAME)
        frame.text(tr(chapter.name), (name.x + 4, name.cy - 3), 21, frame.theme.ink, "heading", "left", name.w)
        down = math.ceil(len(steps) / across)
        grid, box = box.cut_top(pitch * down - _GAP, _GAP)
        cards = [card for row in grid.rows(down, _GAP) for card in row.columns(across, _GAP)]
        for number, (step, card) in enumerate(zip(steps, cards, strict=False), 1):
            _draw_step(context, frame, card, step, number)


def _draw_step(context: Context, frame: Frame, card: Box, step: PathStep, number: int) -> None:
    theme, badge = frame.theme, (card.x + 20, card.y + 20)
    draw_card(frame, card, 16, Control(step.id, card, partial(OpenStep, step)))
    name, picture = card.inset(8, 5).cut_bottom(42, 2)
    draw_thumbnail(frame, picture.inset(8, 0).cut_top(picture.h * 0.26)[1], step.puzzle)
    draw_wrapped(frame, name, tr(step.name), 17, "strong")
    is_passed = context.achievements.passes(step)
    frame.dot(badge, 26, theme.gold if is_passed else theme.wash())
    if is_passed:
        frame.icon("tick", badge, 16, ink_on(theme.gold))
        frame.describe(card, tr("passed"))
    else:
        frame.text(str(number), badge, 15, theme.quiet, "strong")
    if step == context.next_step:
        frame.outline(card, 16, theme.accent, 2)
    if step.kind == "game":
        draw_stars(frame, (card.right - 36, card.y + 17), 16, context.achievements.stars(step.puzzle))
