"""Draws what a player has won: the ending with its stars, the towers mastered, and the days of the week."""

from collections.abc import Sequence
from datetime import date
from functools import partial

from hanoi.game.catalogue import MOST_SHOWN_RINGS, tower
from hanoi.game.daily import last_seven_days
from hanoi.game.records import FIRST_TOWER, Achievements
from hanoi.language import tr, trn
from hanoi.text import hearing, numbers
from hanoi.text.playing import Outcome, Star
from hanoi.ui.kit.box import Box, around, clamp
from hanoi.ui.kit.buttons import plate
from hanoi.ui.kit.colour import ink_on
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.screens.shared.intents import OpenGame

ROOM_FOR_STARS, ROOM_FOR_WORDS = 192, 110  # points


def room_for(outcome: Outcome) -> float:
    """Return the height, in points, that the toy must leave free for an ending."""
    return ROOM_FOR_STARS if outcome.stars else ROOM_FOR_WORDS


def draw_outcome(frame: Frame, box: Box, outcome: Outcome) -> None:
    theme, box = frame.theme, box.inset(16, 0)
    with frame.read_as(box._replace(h=56), tr("{words}.", words=outcome.headline)):
        frame.text(outcome.headline, (box.cx, box.y + 28), min(48, box.w / 10), theme.ink, "heading", width=box.w)
    if outcome.stars:
        draw_named_stars(frame, Box(box.x, box.y + 66, box.w, 112).at_most(540, 112), outcome.stars)
    else:
        frame.text(outcome.line, (box.cx, box.y + 76), 21, theme.quiet, width=box.w)


def draw_named_stars(frame: Frame, box: Box, stars: Sequence[Star]) -> None:
    """Draw each star over its name and caption. One that was not earned is smaller as well as paler."""
    theme = frame.theme
    for (name, earned, caption), cell in zip(stars, box.columns(len(stars), 8), strict=True):
        frame.icon("star", (cell.cx, cell.y + 28), 54 if earned else 44, theme.gold if earned else theme.wash(2.4))
        with frame.read_as(cell, hearing.named_star(name, earned, caption)):
            frame.text(name, (cell.cx, cell.y + 74), 19, theme.ink if earned else theme.quiet, "strong", width=cell.w)
            frame.text(caption, (cell.cx, cell.y + 99), 16, theme.quiet, width=cell.w)


def draw_mastery(achievements: Achievements, frame: Frame, box: Box) -> None:
    """Draw a row of tower sizes, with the mastered ones in gold. Each is a button that opens that tower."""
    theme, coming = frame.theme, achievements.next_tower()
    label, box = box.at_most(620, 29).cut_left(min(190, box.w * 0.3), 14)
    frame.text(tr("Towers mastered"), (label.right, label.cy), 16, theme.quiet, align="right", width=label.w)
    shown = 8
    first = int(clamp(coming - shown + 2, FIRST_TOWER, MOST_SHOWN_RINGS - shown + 1))
    for rings, cell in enumerate(box.columns(shown, min(7, box.w / 50)), first):
        mastered = rings in achievements.mastered
        control = Control(
            f"tower {rings}",
            cell,
            partial(OpenGame, tower(rings)),
            tip=(trn("Tower of {n}", "Tower of {n}", rings), ""),
            tab_stop=False,
            name=hearing.tower_size(rings, mastered),
        )
        plate(frame, control, cell.h / 2, solid=theme.gold if mastered else None)
        if rings == coming:
            frame.outline(cell, cell.h / 2, theme.accent, 1.8)
        if mastered and cell.w > 44:  # so that colour is not the only sign
            frame.icon("tick", (cell.right - 13, cell.cy), 12, ink_on(theme.gold))
        x = cell.cx - 5 if mastered and cell.w > 44 else cell.cx
        frame.text(
            str(rings), (x, cell.cy), 15, ink_on(theme.gold) if mastered else theme.quiet, "strong", width=cell.w - 4
        )


def draw_week(frame: Frame, box: Box, achievements: Achievements, today: date) -> None:
    theme = frame.theme
    for day, cell in zip(last_seven_days(today), box.columns(7), strict=True):
        size, won = min(cell.h, cell.w - 4), achievements.stars_on(day) > 0
        if won:  # a star, so that colour is not the only sign
            frame.icon("star", (cell.cx, cell.cy - 1), size * 1.3, theme.gold)
        else:
            frame.dot(cell.centre, size, theme.wash())
        if day == today and not won:
            frame.outline(around(cell.centre, size, size), size, theme.accent, 1.8)
        frame.text(numbers.weekday(day), cell.centre, size * 0.46, ink_on(theme.gold) if won else theme.quiet, "strong")
