"""The menu's tabs, and which page is open."""

from collections.abc import Hashable
from functools import partial

from hanoi.game.path import Chapter
from hanoi.language import tr
from hanoi.ui.kit.box import around
from hanoi.ui.kit.buttons import Button, draw_button
from hanoi.ui.kit.commands import Command, Reply, by_id
from hanoi.ui.kit.frame import Frame
from hanoi.ui.kit.widgets import draw_tabs
from hanoi.ui.screens.menu.home import OTHER_RULES, HomePage
from hanoi.ui.screens.menu.records import RecordsPage
from hanoi.ui.screens.menu.settings import draw_settings
from hanoi.ui.screens.shared.chrome import draw_header
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import GoBack
from hanoi.ui.screens.shared.layout import layout
from hanoi.ui.screens.shared.screen import Screen, commands_everywhere

_TABS = ("play", "records", "settings")


class MenuScreen(Screen):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._page: Chapter | str = "play"
        self._home = HomePage(context, self._turn_to)
        self._records = RecordsPage(context)

    @property
    def scene(self) -> Hashable:
        return self._page, self._records.listed, self._records.page

    def commands(self) -> list[Command]:
        tabs = zip(_TABS, (tr("Play"), tr("Records"), tr("Settings")), "123", strict=True)
        return [
            *(Command(page, label, partial(self._turn_to, page), (key,)) for page, label, key in tabs),
            self._home.continuing()._replace(enabled=self._page == "play"),
            Command("close", tr("Back"), self._back, ("esc", "p"), "close" if self._page in _TABS else "left"),
        ]

    def draw(self, frame: Frame) -> None:
        places, page = layout(frame.area), self._page
        commands = by_id(self.commands() + commands_everywhere(self.context))
        header, top = places.header, places.header.bottom + 18
        body = header._replace(y=top, h=places.footer.bottom - top)
        if isinstance(page, Chapter):
            draw_header(frame, header, commands["close"], tr(page.name))
            self._home.draw_chapter(frame, body, page)
        elif page == OTHER_RULES:
            draw_header(frame, header, commands["close"], tr("Other rules"))
            self._home.draw_other_rules(frame, body)
        else:
            draw_header(frame, header, commands["close"], "Hanoi")
            draw_tabs(frame, around(header.centre, 400, 42), [commands[tab] for tab in _TABS], page, 19)
            draw_button(frame, header.cut_right(header.h)[0], Button(commands["help"]))
            pages = {"play": self._home.draw, "records": self._records.draw}
            pages.get(page, partial(draw_settings, context=self.context))(frame, body)

    def _turn_to(self, page: Chapter | str) -> None:
        self._page = page

    def _back(self) -> Reply:
        if self._page in _TABS:
            return GoBack()
        self._page = "play"
        return None
