"""The menu's page of settings."""

from functools import partial

from hanoi.text import menus
from hanoi.text.language import tr
from hanoi.ui.kit.box import Box, around
from hanoi.ui.kit.buttons import draw_card
from hanoi.ui.kit.commands import Command
from hanoi.ui.kit.frame import Control, Frame
from hanoi.ui.kit.theme import load_theme, theme_ids
from hanoi.ui.kit.widgets import draw_tabs
from hanoi.ui.screens.shared.context import Context
from hanoi.ui.screens.shared.intents import ChangeSettings, ToggleFullScreen

_STORED_AS_OPPOSITE = ("muted", "calm")  # "Sound: on" is plainer than "Mute: off".


def draw_settings(frame: Frame, box: Box, context: Context) -> None:
    theme, settings = frame.theme, context.settings
    first, *rows, last = box.at_most(720, 490).rows(len(menus.SWITCHES) + 2, 10)
    draw_card(frame, first, 14)
    frame.text(menus.THEME, (first.x + 20, first.cy), 19, theme.ink, "strong", "left")
    themes = [
        Command(each, load_theme(each).label, partial(ChangeSettings, settings._replace(theme=each)))
        for each in theme_ids()
    ]
    draw_tabs(frame, Box(first.right - 376, first.cy - 20, 360, 40), themes, theme.id)
    for (name, (label, meaning)), row in zip(menus.SWITCHES.items(), rows, strict=True):
        stored = getattr(settings, name)
        switched = settings._replace(**{name: not stored})  # type: ignore[arg-type]
        on = not stored if name in _STORED_AS_OPPOSITE else stored
        _draw_switch(frame, Control(name, row, partial(ChangeSettings, switched)), label, meaning, on)
    words = tr("Full screen"), tr("The F11 key turns it on and off anywhere.")
    _draw_switch(frame, Control("full screen", last, ToggleFullScreen), *words, context.full_screen)


def _draw_switch(frame: Frame, control: Control, label: str, meaning: str, on: bool) -> None:
    theme, row = frame.theme, control.box
    draw_card(frame, row, 14, control)
    frame.text(label, (row.x + 20, row.cy - 11), 19, theme.ink, "strong", "left")
    frame.text(meaning, (row.x + 20, row.cy + 14), 15, theme.quiet, align="left")
    track = around((row.right - 46, row.cy), 52, 28)
    frame.text(menus.ON if on else menus.OFF, (track.x - 12, track.cy), 16, theme.quiet, "strong", "right")
    frame.box(track, 14, theme.accent if on else theme.faint)
    frame.dot((track.right - 14 if on else track.x + 14, track.cy), 20, theme.on_accent if on else theme.panel)
