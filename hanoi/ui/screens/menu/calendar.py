"""The calendar of daily puzzles: a month of days with their stars. Any day up to today can be played."""

from datetime import date
from functools import partial

from hanoi.game.daily import DAY, first_of_month, last_seven_days
from hanoi.language import tr
from hanoi.storage.puzzles import FIRST_DAY
from hanoi.text import hearing, numbers, playing
from hanoi.ui.kit.box import Box
from hanoi.ui.kit.buttons import Button, draw_button, draw_card, plate
from hanoi.ui.kit.commands import Command
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.screens.shared.chrome import draw_stars, draw_under_way
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import OpenDaily

_WEEKS = 6  # A month can touch this many.


class Calendar:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.month = first_of_month(context.today)

    def draw(self, frame: Frame, card: Box) -> None:
        theme, today = frame.theme, self._context.today
        draw_card(frame, card)
        top, body = card.inset(16, 14).cut_top(40, 6)
        self._draw_month(frame, top)
        foot, body = body.cut_bottom(50, 2)
        initials, grid = body.cut_top(26, 2)
        for day in last_seven_days(today):
            with frame.read_as(initials, ""):
                frame.text(
                    numbers.weekday(day), initials.columns(7, 4)[day.weekday()].centre, 15, theme.quiet, "strong"
                )
        cells = [
            cell for week in grid._replace(h=min(grid.h, grid.w * 1.1)).rows(_WEEKS, 5) for cell in week.columns(7, 4)
        ]
        for days_in, cell in enumerate(cells[self.month.weekday() :]):
            if (day := self.month + DAY * days_in).month == self.month.month:
                self._draw_day(frame, cell, day)
        if days := self._context.achievements.streak(today):
            frame.text(playing.streak(days), (foot.cx, foot.y + 12), 19, theme.ink, "strong", width=foot.w)
        frame.text(
            tr("A late day earns stars, but adds nothing to the streak"),
            (foot.cx, foot.y + 38),
            15,
            theme.quiet,
            width=foot.w,
        )

    def _draw_month(self, frame: Frame, row: Box) -> None:
        """Draw the month's name, between a button for the month before and one for the month after."""
        earlier, row = row.cut_left(row.h)
        later, row = row.cut_right(row.h)
        with frame.news():
            frame.text(numbers.month_and_year(self.month), row.centre, 23, frame.theme.ink, "heading", width=row.w - 8)
        can_go_back, can_go_on = self.month > FIRST_DAY, self.month < first_of_month(self._context.today)
        back = Command("month before", tr("Earlier month"), partial(self._turn, -1), icon="left", enabled=can_go_back)
        on = Command("month after", tr("Later month"), partial(self._turn, 1), icon="right", enabled=can_go_on)
        draw_button(frame, earlier, Button(back))
        draw_button(frame, later, Button(on))

    def _draw_day(self, frame: Frame, cell: Box, day: date) -> None:
        theme, today, number = frame.theme, self._context.today, (cell.cx, cell.cy - 7)
        if day > today or (day < FIRST_DAY and day != today):
            with frame.read_as(cell, ""):
                frame.text(str(day.day), number, 16, theme.quiet, width=cell.w)
            return
        stars = self._context.achievements.stars_on(day)
        is_under_way = self._context.daily_under_way(day) is not None
        named = tr("Today") if day == today else numbers.name_of_weekday(day)
        words = named, numbers.day_and_month(day), hearing.stars(stars), tr("under way") if is_under_way else ""
        plate(frame, Control(f"day {day}", cell, partial(OpenDaily, day), name=", ".join(filter(None, words))), 10)
        if day == today:
            frame.outline(cell, 10, theme.accent, 1.8)
        frame.text(str(day.day), number, 17, theme.ink, "strong", width=cell.w)
        if is_under_way:
            draw_under_way(frame, (cell.right - 9, cell.y + 9) if stars else (cell.cx, cell.cy + 13))
        if stars:
            draw_stars(frame, (cell.cx, cell.cy + 13), min(16, cell.w / 3.3), stars)

    def _turn(self, months: int) -> None:
        self.month = first_of_month(self.month, months)
