"""The menu's tabs, which page is open, and the page of settings."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any

from hanoi.game.path import Chapter
from hanoi.language import LANGUAGES, tr
from hanoi.ui.kit import fonts
from hanoi.ui.kit.box import Box, around
from hanoi.ui.kit.buttons import Button, draw_button, draw_card
from hanoi.ui.kit.commands import Action, Command, Reply, by_id
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.kit.widgets import draw_tabs
from hanoi.ui.screens.menu.home import OTHER_RULES, HomePage
from hanoi.ui.screens.menu.records import RecordsPage
from hanoi.ui.screens.shared.chrome import draw_header
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import ChangeSettings, GoBack, ToggleFullScreen
from hanoi.ui.screens.shared.layout import layout
from hanoi.ui.screens.shared.screen import Screen, commands_everywhere
from hanoi.ui.themes import load_theme, theme_ids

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


def draw_settings(frame: Frame, box: Box, context: Context) -> None:
    settings = context.settings

    def change(**changed: Any) -> Action:
        return partial(ChangeSettings, settings._replace(**changed))

    languages = [Command(code, name, change(language=code)) for code, name in LANGUAGES.items() if fonts.can_draw(name)]
    themes = [Command(each, tr(load_theme(each).label), change(theme=each)) for each in theme_ids()]
    switches = {
        "sound": (
            tr("Sound"),
            tr("The M key turns it on and off anywhere."),
            not settings.muted,
            change(muted=not settings.muted),
        ),
        "clock": (
            tr("Clock and moves to go"),
            tr("Shown beside your count as you play."),
            not settings.calm,
            change(calm=not settings.calm),
        ),
        "large text": (
            tr("Larger text"),
            tr("For small screens and far seats."),
            settings.large_text,
            change(large_text=not settings.large_text),
        ),
        "reduced motion": (
            tr("Reduced motion"),
            tr("Short, plain moves, and fades in place of glides."),
            settings.reduced_motion,
            change(reduced_motion=not settings.reduced_motion),
        ),
        "full screen": (
            tr("Full screen"),
            tr("The F11 key turns it on and off anywhere."),
            context.full_screen,
            ToggleFullScreen,
        ),
    }
    first, second, *rows = box.at_most(800, 560).rows(2 + len(switches), 8)
    _draw_choices(frame, first, tr("Language"), languages, context.language)
    _draw_choices(frame, second, tr("Theme"), themes, frame.theme.id)
    for (name, (label, meaning, on, action)), row in zip(switches.items(), rows, strict=True):
        _draw_switch(frame, Control(name, row, action), label, meaning, on)


def _draw_choices(frame: Frame, row: Box, label: str, choices: Sequence[Command], chosen: str) -> None:
    draw_card(frame, row, 14)
    name, tabs = row.inset(20, 0).cut_left(110, 8)
    frame.text(label, (name.x, name.cy), 19, frame.theme.ink, "strong", "left", name.w)
    draw_tabs(frame, tabs.at_most(tabs.w, 40), choices, chosen)


def _draw_switch(frame: Frame, control: Control, label: str, meaning: str, on: bool) -> None:
    theme, row = frame.theme, control.box
    draw_card(frame, row, 14, control)
    frame.text(label, (row.x + 20, row.cy - 11), 19, theme.ink, "strong", "left")
    frame.text(meaning, (row.x + 20, row.cy + 14), 15, theme.quiet, align="left", width=row.w - 180)
    track = around((row.right - 46, row.cy), 52, 28)
    frame.text(tr("On") if on else tr("Off"), (track.x - 12, track.cy), 16, theme.quiet, "strong", "right")
    frame.box(track, 14, theme.accent if on else theme.faint)
    frame.dot((track.right - 14 if on else track.x + 14, track.cy), 20, theme.on_accent if on else theme.panel)
