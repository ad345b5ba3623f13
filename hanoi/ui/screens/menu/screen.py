"""The menu: its tabs, and which of its pages is open."""

from functools import partial

from hanoi.language import tr
from hanoi.ui.kit.box import Box, around
from hanoi.ui.kit.buttons import Button, draw_button
from hanoi.ui.kit.commands import Action, Command
from hanoi.ui.kit.frame import Frame
from hanoi.ui.kit.widgets import draw_tabs
from hanoi.ui.screens.menu.calendar import Calendar
from hanoi.ui.screens.menu.home import CALENDAR, HomePage
from hanoi.ui.screens.menu.records import RecordsPage
from hanoi.ui.screens.menu.settings import draw_settings
from hanoi.ui.screens.menu.steps import draw_steps
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import GoBack
from hanoi.ui.screens.shared.screen import Screen, help_command
from hanoi.ui.screens.shared.view import Drawing, Heading, View, back_button

_TABS = ("play", "records", "settings")


class MenuScreen(Screen):
    def __init__(self, context: Context, at_the_calendar: bool = False) -> None:
        self._context = context
        self._page = self._first_page = CALENDAR if at_the_calendar else "play"
        self._home = HomePage(context, self._turn_to)
        self._records = RecordsPage(context)
        self._calendar = Calendar(context)

    def view(self) -> View:
        labels = tr("Play"), tr("Records"), tr("Settings")
        tabs = [
            Command(page, label, partial(self._turn_to, page), (key,))
            for page, label, key in zip(_TABS, labels, "123", strict=True)
        ]
        title, draw = self._title_and_drawing()
        if self._page in _TABS:
            leave: Action = GoBack
            heading = Heading(back_button(leave), title, extra=partial(self._draw_tabs, tabs))
        else:
            leave = GoBack if self._page == self._first_page else partial(self._turn_to, "play")
            heading = Heading(back_button(leave, "left"), title)
        onward = [self._home.main_command(), self._home.path_command()] if self._page == "play" else []
        return View(
            self._context.game_title,
            heading,
            lambda frame, page: draw(frame, page.cut_top(16)[1]),
            [*tabs, *onward, Command("close", tr("Back"), leave, ("p",))],
            leave,
            scene=(self._page, self._records.listed, self._records.page),
        )

    def _title_and_drawing(self) -> tuple[str, Drawing]:
        match self._page:
            case "play":
                return tr("Hanoi"), self._home.draw
            case "records":
                return tr("Hanoi"), self._records.draw
            case "calendar":
                return tr("Daily puzzles"), lambda frame, page: self._calendar.draw(frame, page.at_most(520, 620))
            case "settings":
                return tr("Hanoi"), partial(draw_settings, self._context)
        return tr("Learn the trick"), partial(draw_steps, self._context)

    def _draw_tabs(self, tabs: list[Command], frame: Frame, header: Box) -> None:
        draw_tabs(frame, around(header.centre, 400, 42), tabs, self._page, 19)
        draw_button(frame, header.cut_right(header.h)[0], Button(help_command()))

    def _turn_to(self, page: str) -> None:
        self._page = page
