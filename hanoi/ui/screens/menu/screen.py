"""The menu's tabs, and which page is open."""

import os
from functools import partial

from hanoi.game import catalogue
from hanoi.game.records import MOST_STARS
from hanoi.text import labels, menus
from hanoi.ui.kit.box import around
from hanoi.ui.kit.buttons import Button, draw_button
from hanoi.ui.kit.commands import Command, Reply, by_id
from hanoi.ui.kit.frame import Frame
from hanoi.ui.kit.widgets import draw_tabs
from hanoi.ui.screens.menu.course import draw_course
from hanoi.ui.screens.menu.home import draw_home
from hanoi.ui.screens.menu.records import RecordsPage
from hanoi.ui.screens.menu.settings import draw_settings
from hanoi.ui.screens.shared.chrome import draw_header
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import GoBack
from hanoi.ui.screens.shared.layout import layout
from hanoi.ui.screens.shared.screen import Screen, commands_everywhere


class MenuScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.page = "play"
        self._kinds = catalogue.kinds(os.urandom(6).hex())
        self._records = RecordsPage(context)

    @property
    def scene(self) -> str:
        return self.page

    def commands(self) -> list[Command]:
        tabs = enumerate(menus.PAGES.items(), 1)
        return [
            *(Command(page, label, partial(self._turn_to, page), (str(number),)) for number, (page, label) in tabs),
            Command("all levels", menus.ALL_LEVELS, partial(self._turn_to, "course"), ("l",)),
            Command("close", labels.BACK, self._back, ("esc", "p"), "left" if self.page == "course" else "close"),
        ]

    def draw(self, frame: Frame) -> None:
        context, places = self.context, layout(frame.area)
        commands = by_id(self.commands() + commands_everywhere(context))
        header, top = places.header, places.header.bottom + 18
        body = header._replace(y=top, h=places.footer.bottom - top)
        if self.page == "course":
            won = sum(context.achievements.stars(level.puzzle) for level in context.course)
            count = str(won), menus.of_stars(MOST_STARS * len(context.course))
            draw_header(frame, header, commands["close"], menus.COURSE, count=count)
            draw_course(frame, body, context)
            return
        draw_header(frame, header, commands["close"], menus.NAME)
        draw_tabs(frame, around(header.centre, 340, 42), [commands[page] for page in menus.PAGES], self.page, 19)
        draw_button(frame, header.cut_right(header.h)[0], Button(commands["help"]))
        if self.page == "play":
            draw_home(frame, body, context, self._kinds, commands["all levels"])
        elif self.page == "records":
            self._records.draw(frame, body)
        else:
            draw_settings(frame, body, context)

    def _turn_to(self, page: str) -> None:
        self.page = page

    def _back(self) -> Reply:
        if self.page == "course":
            self.page = "play"
            return None
        return GoBack()
